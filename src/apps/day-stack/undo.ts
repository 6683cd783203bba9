import { documentAt } from "../../commands/read";
import { fail } from "../../commands/request";
import { lastUndoable, touches, type UndoGuard } from "../../commands/undo";
import type { HistoryEntry } from "../../data/chat/history";
import { runningStack } from "../../data/day-stack/model";
import type { Operation } from "../../data/shared/operations";
import { storage } from "../../installed";

const MILESTONES = ["scene", "start", "end"];
const ON_THE_STACK = /^system\.(stack|plan|clocks|pins|switched|kept|story)\b/;

/** What has happened since that an entry cannot be pulled out from under, though it changed other things. */
export const outlivedBy: UndoGuard = (entry, later, user) => {
  if (entry.type === "end" && runningStack()) return fail("adventureRunning");
  const isOnLostStack = (each: Operation): boolean =>
    each.action === "update" &&
    !each.incidental &&
    each.uuid.startsWith(`${storage().stackKind}.`) &&
    each.changes.some(({ path }) => ON_THE_STACK.test(path)) &&
    !documentAt(each.uuid);
  if (entry.operations.some(isOnLostStack)) return fail(runningStack() ? "earlierAdventure" : "noAdventure");
  // Business at a lender's stands on the visit.
  const loan = entry.type === "scene" && later.find(({ type }) => type === "borrow" || type === "repay");
  if (loan) return fail("inTheWay", { blocker: loan.id });
  // Scenes have been played on whatever had a card. A mere correction can always be put back.
  return entry.card && !user.isGM && later.some(({ type }) => MILESTONES.includes(type)) ? fail("earlierScene") : null;
};

export function lastOnStack(): HistoryEntry | undefined {
  const uuid = runningStack()?.parent.uuid;
  return uuid ? lastUndoable((entry) => touches(entry, uuid, "system.stack")) : undefined;
}
