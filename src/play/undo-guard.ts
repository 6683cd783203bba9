import { documentAt } from "../commands/read";
import { fail } from "../commands/request";
import { lastUndoable, touches, type UndoGuard } from "../commands/undo";
import type { HistoryEntry } from "../data/chat/history";
import { runningStack } from "../data/day-stack/model";
import type { Operation } from "../data/shared/operations";
import { storage } from "../installed";
import { eventsOf } from "../rules/core/events";
import { dueAt } from "../rules/day-stack/timetable";

const SCENE_COMMANDS = ["scene", "skipTo"];
const MILESTONES = [...SCENE_COMMANDS, "start", "end"];
const BUSINESS = ["borrow", "repay", "work", "buy"];
const ON_THE_STACK =
  /^system\.(stack|plan|votes|asked|clocks|pins|fates|leads|leftOff|worked|sales|switched|kept|story|places|cast|present)\b/;

/** Whether it changed an adventure whose document has since gone. */
function isOnLostStack(operation: Operation): boolean {
  return (
    operation.action === "update" &&
    !operation.incidental &&
    operation.uuid.startsWith(`${storage().stackKind}.`) &&
    operation.changes.some(({ path }) => ON_THE_STACK.test(path)) &&
    !documentAt(operation.uuid)
  );
}

/** A later scene at which an event would have come, if this entry had not called it off. */
function sceneWithout(entry: HistoryEntry, later: readonly HistoryEntry[]): HistoryEntry | undefined {
  const ids = eventsOf(entry.events, "calledOff").map(({ pin }) => pin);
  if (ids.length === 0) return undefined;
  const calledOff = runningStack()?.pins.filter(({ id }) => ids.includes(id)) ?? [];
  return later.find(({ events }) => eventsOf(events, "scene").some(({ at }) => dueAt(calledOff, at).length > 0));
}

/** Refuses an undo that later play depends on, even though the two changed different values. */
export const guardStackUndo: UndoGuard = (entry, later, user) => {
  if (entry.type === "end" && runningStack()) return fail("adventureRunning");
  if (entry.operations.some(isOnLostStack)) return fail(runningStack() ? "earlierAdventure" : "noAdventure");

  // Business is done only at its place, so the scene that led there has to stay.
  const business = SCENE_COMMANDS.includes(entry.type) && later.find(({ type }) => BUSINESS.includes(type));
  if (business) return fail("inTheWay", { blocker: business.id });

  // A player may not undo what the table saw on a card once play has moved on. A correction has no card.
  const hasMovedOn = later.some(({ type }) => MILESTONES.includes(type));
  if (entry.card && !user.isGM && hasMovedOn) return fail("earlierScene");

  const scene = sceneWithout(entry, later);
  return scene ? fail("inTheWay", { blocker: scene.id }) : null;
};

/** The latest command that moved the running stack, if it has an undo. */
export function lastOnStack(): HistoryEntry | undefined {
  const uuid = runningStack()?.parent.uuid;
  return uuid ? lastUndoable((entry) => touches(entry, uuid, "system.stack")) : undefined;
}
