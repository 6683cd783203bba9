// A consequence is settled by taking it, by resisting it, or by a friend who takes it over. The last two may come before
// the GM has chosen one, and then settle the next that the roll brings.
import * as v from "valibot";
import { append, byId, Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { type Checked, flag, id, integer, maybeId, optionalText, rule } from "../core/rule";
import type { State } from "../core/state";
import { setTicks } from "../day-stack/board";
import { isAway } from "../day-stack/member";
import { editClocks } from "../day-stack/stack";
import { markCare } from "./cares";
import type { KidLine, RollStamp } from "./events";
import { markHarm } from "./harm";
import { mustNotBeRetired, pay } from "./hours";
import { type Aftermath, type Consequence, CONSEQUENCES, editKid, isKid, type Kid, ownKid } from "./kid";

/** A kid remembers only their latest rolls, since the cards of older ones have scrolled out of sight. */
const AFTERMATHS_KEPT = 30;

function editAftermath(kid: Kid, roll: string): Aftermath {
  const found = kid.aftermaths.find(({ id }) => id === roll);
  if (found) return found;
  const fresh = { id: roll, resisted: false, protector: "" };
  kid.aftermaths = [...kid.aftermaths, fresh].slice(-AFTERMATHS_KEPT);
  return fresh;
}

/** Whether the GM has yet to give this kid a consequence of the roll, and nobody has answered in advance. */
export function isUnanswered({ aftermaths }: Kid, roll: string): boolean {
  return !aftermaths.some(({ id }) => id === roll);
}

/** Whether resisting this roll, or protecting the kid from it, would settle anything. */
export function isUnsettled(kid: Kid, roll: string): boolean {
  return isUnanswered(kid, roll) || kid.consequences.some((each) => each.roll === roll);
}

/** Dates a roll's event by how many adventures have ended, so that `isCurrent` can tell an old one. Empty for none. */
export function rollStamp({ summer }: State): RollStamp {
  const adventuresEnded = summer?.adventures.length;
  return adventuresEnded ? { adventuresEnded } : {};
}

/** An adventure's end drops its consequences, so nothing more comes of a roll that was made before it. */
export function isCurrent(state: State, { adventuresEnded }: RollStamp): boolean {
  return adventuresEnded === rollStamp(state).adventuresEnded;
}

/** The fields by which resisting and protecting say what they are about. */
export const aboutFields = {
  /** The waiting consequence to settle. With neither this nor `roll`, it is the newest. */
  consequence: maybeId,
  /** The roll whose consequence to settle, even one that the GM has yet to give. */
  roll: maybeId,
  /** It answers something that the GM only said aloud, and settles no waiting consequence. */
  unlisted: flag,
};
type About = Checked<typeof aboutFields>;

/**
 * Removes and returns the waiting consequence that an answer is about: the one named, or else the named roll's, or else
 * the newest. It returns nothing if none waits, and refuses if the named roll's consequence has already been settled.
 */
function takeWaiting(
  draft: Draft,
  who: string,
  { consequence, roll, unlisted }: Partial<About>,
): Consequence | undefined {
  const kid = editKid(draft, who);
  const waiting = kid.consequences;
  let found: Consequence | undefined;
  if (consequence) found = byId(waiting, consequence);
  else if (roll) found = waiting.find((each) => each.roll === roll);
  else if (!unlisted) found = waiting.at(-1);
  if (!found) {
    if (roll && !isUnanswered(kid, roll)) refuse("settled");
    return undefined;
  }
  kid.consequences = without(waiting, found.id);
  if (found.private) draft.tell({ type: "inPrivate", who });
  return found;
}

function lineAbout(state: State, type: "looms" | "befell" | "averted", who: string, consequence: Consequence): KidLine {
  const clock = state.adventure?.clocks.find(({ id, hidden }) => id === consequence.clock && !hidden);
  return { type, who, consequence, ...(clock && { clockName: clock.name }) };
}

/** Settles what a resistance roll is about. It returns its event untold, because that goes after the roll's own. */
export function resistWhatWaits(draft: Draft, who: string, about: About): KidLine[] {
  const consequence = takeWaiting(draft, who, about);
  if (consequence) return [lineAbout(draft.state, "averted", who, consequence)];
  if (!about.roll) return [];
  editAftermath(editKid(draft, who), about.roll).resisted = true;
  return [{ type: "braced", who, follows: about.roll }];
}

/** How a roll's consequence was answered before the GM chose it. Such an answer settles only one, so it is cleared. */
function takeEarlyAnswer(kid: Kid, roll: string): Omit<Aftermath, "id"> {
  if (!roll) return { resisted: false, protector: "" };
  const aftermath = editAftermath(kid, roll);
  const { resisted, protector } = aftermath;
  aftermath.resisted = false;
  aftermath.protector = "";
  return { resisted, protector };
}

/** Leaves a consequence waiting on a kid, unless they have already resisted it, or a friend in play protects them. */
function giveConsequence(draft: Draft, who: string, consequence: Consequence): void {
  const kid = editKid(draft, who);
  const { resisted, protector } = takeEarlyAnswer(kid, consequence.roll);
  if (consequence.private) draft.tell({ type: "inPrivate", who });
  if (isKid(draft.state, protector) && !isAway(draft.rulebook, draft.state, protector)) {
    draft.tell({ type: "protects", who: protector, friend: who });
    giveConsequence(draft, protector, consequence);
  } else if (resisted) {
    draft.tell(lineAbout(draft.state, "averted", who, consequence));
  } else {
    append(kid.consequences, consequence);
    draft.tell(lineAbout(draft.state, "looms", who, consequence));
  }
}

/** Moves what a friend faces onto the kid who protects them. */
export function moveConsequence(draft: Draft, who: string, friend: string, about: About): void {
  const waiting = takeWaiting(draft, friend, about);
  const follows = waiting ? "" : about.roll;
  draft.tell({ type: "protects", who, friend, ...(follows && { follows }) });
  if (waiting) giveConsequence(draft, who, { ...waiting, id: draft.id });
  else if (follows) editAftermath(editKid(draft, friend), follows).protector = who;
}

/** Gives a kid a consequence, which waits until they take it or resist it. */
const consequence = rule(
  {
    kid: id,
    kind: v.picklist(CONSEQUENCES),
    /** The level of harm, or so many Hours, ticks or Bucks. */
    amount: v.optional(integer(1, LIMITS.hours), 1),
    /** A `complication` needs it. */
    text: optionalText(LIMITS.line),
    /** A consequence of the kind `clock` needs it. */
    clock: maybeId,
    /** The roll or group action that it comes from. */
    roll: maybeId,
    /** Only the GMs and the kid's players are told. */
    private: flag,
  },
  (draft, { kid: who, ...given }) => {
    draft.gmOnly();
    mustNotBeRetired(editKid(draft, who), who);
    if (!given.text && given.kind === "complication") refuse("blank", { field: "text" });
    if (given.kind === "clock") byId(draft.state.adventure?.clocks ?? [], given.clock);
    giveConsequence(draft, who, { ...given, id: draft.id });
  },
);

/** Takes a complication, lost Bucks or ticks on a clock. The clock may have gone since the consequence was given. */
function takeSetback(draft: Draft, who: string, taken: Consequence): void {
  const { kind, amount } = taken;
  draft.tell(lineAbout(draft.state, "befell", who, taken));
  if (kind === "bucks") {
    const kid = editKid(draft, who);
    kid.bucks = Math.max(0, kid.bucks - amount);
  } else if (kind === "clock" && draft.state.adventure) {
    const clock = editClocks(draft).clocks.find((each) => each.id === taken.clock);
    if (clock) draft.tell(...setTicks(clock, clock.ticks + amount));
  }
}

/** Accepts a waiting consequence, and marks whatever it costs. */
const takeConsequence = rule(
  { kid: id, consequence: id, care: flag },
  (draft, { kid: who, consequence: which, care }) => {
    ownKid(draft, who);
    const taken = takeWaiting(draft, who, { consequence: which }) ?? refuse("gone");
    const { kind, amount, text } = taken;
    if (kind === "harm") markHarm(draft, who, amount, text);
    else if (kind === "hours") pay(draft, who, amount, "charge", care);
    else if (kind === "care") markCare(draft, who);
    else takeSetback(draft, who, taken);
  },
);

export const CONSEQUENCE_RULES = { consequence, takeConsequence };
