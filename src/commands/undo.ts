import type { HistoryEntry } from "../data/chat/history";
import { modelOf } from "../data/shared/keeping";
import { actorAt } from "../data/shared/lookup";
import { type Change, type Operation, reversed } from "../data/shared/operations";
import { handEditIn } from "./hand-edits";
import { entryWith, standing } from "./history";
import { documentAt, senderOf } from "./read";
import { fail, type Failed } from "./request";

/** A feature's own reason why an entry cannot be pulled out from under those that came `later`, newest first. */
export type UndoGuard = (
  entry: HistoryEntry,
  later: readonly HistoryEntry[],
  user: User.Implementation,
) => Failed | null;

const guards: UndoGuard[] = [];

export function guardUndo(guard: UndoGuard): void {
  guards.push(guard);
}

/** Whether it leaves anything to take back. A GM's look at a place does not. */
export function isReversible({ operations, card }: HistoryEntry): boolean {
  return !!card || operations.length === 0 || reversed(operations).length > 0;
}

/** Why `user` may not undo this entry, whatever has happened since. */
function rightTo(entry: HistoryEntry, user: User.Implementation): Failed | null {
  const { undo, sender, subject: who } = entry;
  if (undo === "nobody" || !isReversible(entry)) return fail("noUndo");
  if (user.isGM) return null;
  if (sender !== user.id) return fail("notYourCommand");
  if (undo === "gm") return fail("diceUndo");
  return actorAt(who) && !senderOf(user).owns(who) ? fail("notYours", { who }) : null;
}

/** Names what a change stands on: its own value or row, and any group of fields that its model links it to. */
function groundsOf(uuid: string, { path, row }: Change): string[] {
  const Model: unknown = modelOf(documentAt(uuid))?.constructor;
  const groups: string[][] = Reflect.get(Object(Model), "LINKED") ?? [];
  const linked = groups.filter((group) => group.some((field) => `${path}.`.startsWith(`system.${field}.`)));
  return [`${path} ${row?.key}`, ...linked.map((group) => group.join())];
}

function collide(a: Operation, b: Operation): boolean {
  if (a.action === "advance" || b.action === "advance" || a.uuid !== b.uuid) return false;
  if (a.action !== "update" || b.action !== "update") return ![a, b].some((each) => "lasting" in each);
  const grounds = new Set(a.changes.flatMap((change) => groundsOf(a.uuid, change)));
  return b.changes.some((change) => groundsOf(b.uuid, change).some((ground) => grounds.has(ground)));
}

/**
 * Why `user` cannot undo this standing entry now, or null if they can. Give `all` when asking about many: the oldest
 * blocker is then named and not the newest, so that each new command does not reword every card in the log.
 */
export function obstacleTo(
  entry: HistoryEntry,
  user: User.Implementation,
  all?: readonly HistoryEntry[],
): Failed | null {
  const history = all ?? standing();
  const later = history.slice(
    0,
    history.findIndex(({ id }) => id === entry.id),
  );
  const denied = rightTo(entry, user) ?? guards.map((guard) => guard(entry, later, user)).find(Boolean);
  if (denied) return denied;
  // A document that has been deleted since has nothing to put back.
  const operations = entry.operations.filter((each) => each.action !== "update" || documentAt(each.uuid));
  if (operations.length === 0 && entry.operations.length > 0) return fail("missing");
  const blocker = (all ? later.toReversed() : later).find((other) =>
    other.operations.some((theirs) => operations.some((ours) => collide(ours, theirs))),
  );
  if (blocker) return fail("inTheWay", { blocker: blocker.id });
  const edit = handEditIn(
    operations,
    later.toReversed().flatMap((other) => other.operations),
  );
  return edit ? fail("changedByHand", edit) : null;
}

/** The world's time may have been moved by others, so it goes back by as much as it went on. */
function fromNow(operation: Operation): Operation {
  if (operation.action !== "advance") return operation;
  const before = game.time.worldTime;
  return { ...operation, before, after: before + operation.after - operation.before };
}

/** An undo puts back every "before". Subtracting would go wrong once Hours have spilled or a clock has filled. */
export function undoing(id: string, user: User.Implementation): { ok: true; details: Partial<HistoryEntry> } | Failed {
  const entry = standing().find((each) => each.id === id);
  if (!entry) return fail(entryWith(id) ? "alreadyUndone" : "notInLedger");
  const card = entry.card && { ...entry.card, rolls: [] };
  const details = { subject: entry.subject, undoes: id, operations: reversed(entry.operations).map(fromNow), card };
  return obstacleTo(entry, user) ?? { ok: true, details };
}

/** The newest command that passes `test`, if it has an undo at all. */
export function lastUndoable(test: (entry: HistoryEntry) => boolean): HistoryEntry | undefined {
  const newest = standing().find((entry) => isReversible(entry) && test(entry));
  return newest?.undo === "nobody" ? undefined : newest;
}

/** Whether an entry changed this document, or anything in it, at or under `path`. */
export function touches({ operations }: Pick<HistoryEntry, "operations">, uuid: string, path: string = ""): boolean {
  return operations.some((each) => {
    if (each.action === "advance" || !each.uuid.startsWith(uuid)) return false;
    return each.action !== "update" || each.changes.some((change) => change.path.startsWith(path));
  });
}
