import type { HistoryEntry } from "../data/chat/history";
import { actorAt } from "../data/shared/lookup";
import { type Change, type Operation, reverseOperations } from "../data/shared/operations";
import { modelOf } from "../data/shared/storage";
import { StoredModel } from "../data/shared/stored";
import { handEditIn, type MadeDocuments } from "./hand-edits";
import type { History } from "./history";
import { documentAt, senderOf } from "./read";
import { fail, type Failed } from "./request";
import { writePath } from "./write-path";

/** The command that undoes the entry with this id. `Undo#decide`, below, decides it. */
export function undoCommand(id: string): { type: "undo"; id: string } {
  return { type: "undo", id };
}

/** A feature's own reason why an entry cannot be pulled out from under those that came `later`, newest first. */
export type UndoGuard = (
  entry: HistoryEntry,
  later: readonly HistoryEntry[],
  user: User.Implementation,
) => Failed | null;

/** Whether it leaves anything to take back. A GM's look at a place does not. */
export function isReversible({ operations, card }: HistoryEntry): boolean {
  return !!card || operations.length === 0 || reverseOperations(operations).length > 0;
}

/** Why `user` may not undo this entry, whatever has happened since. */
function lackOfRight(entry: HistoryEntry, user: User.Implementation): Failed | null {
  const { undo, sender, subject: who } = entry;
  if (undo === "nobody" || !isReversible(entry)) return fail("noUndo");
  if (user.isGM) return null;
  if (sender !== user.id) return fail("notYourCommand");
  if (undo === "gm") return fail("diceUndo");
  return actorAt(who) && !senderOf(user).owns(who) ? fail("notYours", { who }) : null;
}

/** Names what a change stands on: its own value or row, and any group of fields that its model links it to. */
function groundsOf(uuid: string, { path, row }: Change): string[] {
  const model = modelOf(documentAt(uuid));
  const groups = model instanceof StoredModel ? model.constructor.LINKED : [];
  const linked = groups.filter((group) => group.some((field) => `${path}.`.startsWith(`system.${field}.`)));
  return [`${path} ${row?.key}`, ...linked.map((group) => group.join())];
}

/** The first of the changes in `theirs` that stands on the same ground as one of `ours`, in the document at `uuid`. */
export function clashAmong(uuid: string, ours: readonly Change[], theirs: readonly Change[]): Change | undefined {
  const grounds = new Set(ours.flatMap((change) => groundsOf(uuid, change)));
  return theirs.find((change) => groundsOf(uuid, change).some((ground) => grounds.has(ground)));
}

/** Whether undoing one of these operations would overwrite, or leave without sense, what the other wrote. */
export function collide(a: Operation, b: Operation): boolean {
  if (a.action === "advance" || b.action === "advance" || a.uuid !== b.uuid) return false;
  if (a.action !== "update" || b.action !== "update") return ![a, b].some((each) => "lasting" in each);
  return !!clashAmong(a.uuid, a.changes, b.changes);
}

/**
 * The world's time may have been moved by others, so it goes back by as much as it went on. If they have turned it back,
 * it goes no further than to where it was.
 */
function fromNow(operation: Operation): Operation {
  if (operation.action !== "advance") return operation;
  const before = game.time.worldTime;
  const isTurnedBack = operation.after < operation.before && before < operation.before;
  const after = isTurnedBack ? Math.min(before, operation.after) : before + operation.after - operation.before;
  return { ...operation, before, after };
}

/** Whether an entry changed this document, or anything in it, at or under `path`. */
export function touches({ operations }: Pick<HistoryEntry, "operations">, uuid: string, path: string = ""): boolean {
  return operations.some((each) => {
    if (each.action === "advance" || !each.uuid.startsWith(uuid)) return false;
    return each.action !== "update" || each.changes.some((change) => change.path.startsWith(path));
  });
}

/** Whether a command in the history can be undone, and what undoing it writes. */
export class Undo {
  readonly #history: History;
  readonly #guards: readonly UndoGuard[];
  /** A cache, since every card asks after every command whether it can still be undone. */
  readonly #made: MadeDocuments = new WeakMap();

  constructor(history: History, guards: readonly UndoGuard[]) {
    this.#history = history;
    this.#guards = guards;
  }

  /**
   * Why `user` cannot undo this standing entry now, or null if they can. When asking about many, give `all` the
   * standing entries. The oldest blocker is then named and not the newest, so that each new command does not reword
   * every row of the History.
   */
  obstacleTo(entry: HistoryEntry, user: User.Implementation, all?: readonly HistoryEntry[]): Failed | null {
    const standing = all ?? this.#history.standing();
    const place = standing.findIndex(({ id }) => id === entry.id);
    const later = standing.slice(0, place);
    const denied = lackOfRight(entry, user) ?? this.#guards.map((guard) => guard(entry, later, user)).find(Boolean);
    if (denied) return denied;
    // A document that has been deleted by hand has nothing to put back. One that a command took away can come back.
    const operations = entry.operations.filter((each) => each.action !== "update" || documentAt(each.uuid));
    const blocks = (theirs: Operation): boolean =>
      (theirs.action === "delete" ? entry.operations : operations).some((ours) => collide(ours, theirs));
    const blocker = (all ? later.toReversed() : later).find((other) => other.operations.some(blocks));
    if (blocker) return fail("inTheWay", { blocker: blocker.id });
    if (operations.length === 0 && entry.operations.length > 0) return fail("missing");
    const edit = handEditIn(this.#made, operations, () => this.#lastingSince(entry));
    return edit ? fail("changedByHand", edit) : null;
  }

  /** What later commands wrote for good, oldest first. It stays even where the command has been undone. */
  #lastingSince({ id }: HistoryEntry): Operation[] {
    const written = this.#history.written();
    const later = written.slice(
      0,
      written.findIndex((each) => each.id === id),
    );
    return later.toReversed().flatMap(({ operations }) => operations.filter((each) => "lasting" in each));
  }

  /** An undo puts back every "before". Subtracting would go wrong once Hours have spilled or a clock has filled. */
  decide(id: string, user: User.Implementation): { ok: true; details: Partial<HistoryEntry> } | Failed {
    const entry = this.#history.standing().find((each) => each.id === id);
    if (!entry) return fail(this.#history.entryWith(id) ? "alreadyUndone" : "notInLedger");
    const card = entry.card && { ...entry.card, rolls: [] };
    const details = {
      subject: entry.subject,
      undoes: id,
      operations: reverseOperations(entry.operations).map(fromNow),
      card,
    };
    return this.obstacleTo(entry, user) ?? { ok: true, details };
  }
}

export function obstacleTo(
  entry: HistoryEntry,
  user: User.Implementation,
  all?: readonly HistoryEntry[],
): Failed | null {
  return writePath().undo.obstacleTo(entry, user, all);
}

/** The newest command that passes `test`, if it has an undo at all. */
export function lastUndoable(test: (entry: HistoryEntry) => boolean): HistoryEntry | undefined {
  const { history } = writePath();
  const newest = history.standing().find((entry) => isReversible(entry) && test(entry));
  return newest?.undo === "nobody" ? undefined : newest;
}
