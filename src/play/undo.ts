import { holds, modelAt, reversed, stampOn } from "./changes";
import type { Judgement } from "./judge";
import { type Entry, entryWith, first, standing } from "./ledger";
import { fail, type Failed } from "./order";
import { senderOf } from "./read";
import { storyWithout } from "./story";

/** Why `user` may not undo this entry, whatever has happened since. */
function rightTo(entry: Entry, user: User.Implementation): Failed | null {
  if (entry.undo === "nobody") return fail("noUndo");
  if (user.isGM) return null;
  if (entry.sender !== user.id) return fail("notYourCommand");
  if (entry.undo === "gm") return fail("diceUndo");
  return entry.who && modelAt(entry.who) && !senderOf(user).owns(entry.who)
    ? fail("notYours", { who: entry.who })
    : null;
}

/** What has happened since that the entry cannot be pulled out from under, though it changed other things. */
function outlivedBy(later: readonly Entry[], entry: Entry, user: User.Implementation): Failed | null {
  // Business at a lender's stands on the visit.
  const loan = later.find(({ type, combat }) => (type === "borrow" || type === "repay") && combat === entry.combat);
  if (entry.type === "scene" && loan) return fail("inTheWay", { blocker: loan.id });
  // Scenes have been played on whatever had a card. A mere correction can always be put back.
  const movedOn = later.some(({ type, begins, ends }) => type === "scene" || begins || ends);
  return movedOn && entry.card && !user.isGM ? fail("earlierScene") : null;
}

/** Why `user` cannot undo this standing entry now, or null if they can. Give `all` when asking about many. */
export function obstacleTo(
  entry: Entry,
  user: User.Implementation,
  all: readonly Entry[] = [...standing()],
): Failed | null {
  const later = all.filter(({ seq }) => seq > entry.seq);
  const denied = rightTo(entry, user) ?? outlivedBy(later, entry, user);
  if (denied) return denied;
  // An actor deleted since has nothing to put back. An adventure that has ended cannot be gone back into.
  const left = entry.changes.filter(({ uuid }) => modelAt(uuid));
  const ended = entry.changes.some(({ uuid }) => uuid === entry.combat && !modelAt(uuid));
  if (ended) return fail("noAdventure");
  if (left.length === 0 && entry.changes.length > 0) return fail("missing");
  const altered = left.find((change) => !holds(change));
  if (!altered) return null;
  const blocker = later.find(({ id }) => id === stampOn(altered));
  return blocker ? fail("inTheWay", { blocker: blocker.id }) : fail("changedByHand");
}

/** An undo puts back every "before". Subtracting would go wrong once Hours have spilled or a clock has filled. */
export function judgeUndo(blank: Entry, id: string, user: User.Implementation): Judgement {
  const entry = first(standing(), (each) => each.id === id);
  if (!entry) return fail(entryWith(id) ? "alreadyUndone" : "notInLedger");
  const obstacle = obstacleTo(entry, user);
  if (obstacle) return obstacle;
  const now = game.time.worldTime;
  const undoing: Entry = {
    ...blank,
    who: entry.who,
    undo: "nobody",
    undoes: id,
    changes: entry.changes.map(reversed),
    combat: entry.combat,
    story: storyWithout(entry),
    time: entry.time && { before: now, after: now - (entry.time.after - entry.time.before) },
    card: entry.card && { ...entry.card, receipt: null, rolls: [] },
  };
  return { ok: true, entry: undoing };
}

/** The newest command that passes `test` and that has an undo at all. */
export function lastUndoable(test: (entry: Entry) => boolean): Entry | undefined {
  const newest = first(standing(), (entry) => entry.type !== "look" && test(entry));
  return newest?.undo === "nobody" ? undefined : newest;
}

export function lastOnStack(): Entry | undefined {
  return lastUndoable(({ begins, ends, changes }) => !!begins || ends || changes.some(({ part }) => part === "stack"));
}
