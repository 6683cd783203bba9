// A consequence is settled by taking it, by resisting it, or by a friend who takes it over. The last two may come before
// the GM has chosen one, and then settle the next that the roll brings.
import * as v from "valibot";
import { append, byId, Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { type Checked, flag, id, maybeId, maybeWords, rule, whole } from "../core/rule";
import type { State } from "../core/state";
import { turnTo } from "../day-stack/board";
import { isAway } from "../day-stack/member";
import { editBoard } from "../day-stack/stack";
import { markCare } from "./cares";
import type { KidLine, RollStamp } from "./events";
import { suffer } from "./harm";
import { mustNotBeRetired, pay } from "./hours";
import { type Aftermath, type Consequence, CONSEQUENCES, editKid, isKid, type Kid, ownKid } from "./kid";

/** Older rolls have scrolled out of sight. */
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
  return isUnanswered(kid, roll) || !!kid.consequences.some((each) => each.roll === roll);
}

/** Goes on a roll's event, once any adventure has ended. */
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
  consequence: maybeId,
  roll: maybeId,
  /** It is about something that was only told, so whatever waits goes on waiting. */
  unlisted: flag,
};
type About = Checked<typeof aboutFields>;

/**
 * Takes the consequence that an answer is about off the kid: the one named, or else the named roll's, or else the newest.
 * It gives nothing if none waits. A roll must then be one whose consequence is still to come.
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
  if (!found && roll && !isUnanswered(kid, roll)) refuse("settled");
  if (!found) return undefined;
  kid.consequences = without(waiting, found.id);
  if (found.private) draft.tell({ type: "inPrivate", who });
  return found;
}

function lineAbout(state: State, type: "looms" | "befell" | "averted", who: string, consequence: Consequence): KidLine {
  const clock = state.adventure?.clocks.find(({ id, hidden }) => id === consequence.clock && !hidden);
  return { type, who, consequence, ...(clock && { clockName: clock.name }) };
}

/** Settles what a resistance roll is about, and gives the line to tell once its dice have been told. */
export function resistWhatWaits(draft: Draft, who: string, about: About): KidLine[] {
  const consequence = takeWaiting(draft, who, about);
  if (consequence) return [lineAbout(draft.state, "averted", who, consequence)];
  if (!about.roll) return [];
  editAftermath(editKid(draft, who), about.roll).resisted = true;
  return [{ type: "braced", who, follows: about.roll }];
}

/** Brings a consequence to a kid, or to whoever has answered for it in advance and is still there. */
function bring(draft: Draft, who: string, consequence: Consequence): void {
  const kid = editKid(draft, who);
  const aftermath = consequence.roll ? editAftermath(kid, consequence.roll) : undefined;
  const { resisted = false, protector = "" } = aftermath ?? {};
  if (aftermath) Object.assign(aftermath, { resisted: false, protector: "" });
  if (consequence.private) draft.tell({ type: "inPrivate", who });
  if (isKid(draft.state, protector) && !isAway(draft.rulebook, draft.state, protector)) {
    draft.tell({ type: "protects", who: protector, friend: who });
    bring(draft, protector, consequence);
  } else if (resisted) {
    draft.tell(lineAbout(draft.state, "averted", who, consequence));
  } else {
    append(kid.consequences, consequence);
    draft.tell(lineAbout(draft.state, "looms", who, consequence));
  }
}

/** Moves what a friend faces onto the kid who protects them. */
export function takeOver(draft: Draft, who: string, friend: string, about: About): void {
  const waiting = takeWaiting(draft, friend, about);
  const follows = waiting ? "" : about.roll;
  draft.tell({ type: "protects", who, friend, ...(follows && { follows }) });
  if (waiting) bring(draft, who, { ...waiting, id: draft.id });
  else if (follows) editAftermath(editKid(draft, friend), follows).protector = who;
}

/** Gives a kid a consequence, which waits until they take it or resist it. */
const consequence = rule(
  {
    kid: id,
    kind: v.picklist(CONSEQUENCES),
    amount: v.optional(whole(1, LIMITS.hours), 1),
    text: maybeWords(LIMITS.line),
    clock: maybeId,
    roll: maybeId,
    private: flag,
  },
  (draft, { kid: who, ...given }) => {
    draft.gmOnly();
    mustNotBeRetired(editKid(draft, who), who);
    if (!given.text && given.kind === "complication") refuse("blank", { field: "text" });
    if (given.kind === "clock") byId(draft.state.adventure?.clocks ?? [], given.clock);
    bring(draft, who, { ...given, id: draft.id });
  },
);

function befall(draft: Draft, who: string, taken: Consequence): void {
  const { kind, amount } = taken;
  draft.tell(lineAbout(draft.state, "befell", who, taken));
  const kid = editKid(draft, who);
  if (kind === "bucks") kid.bucks = Math.max(0, kid.bucks - amount);
  const clock =
    kind === "clock" && draft.state.adventure && editBoard(draft).clocks.find((each) => each.id === taken.clock);
  if (clock) draft.tell(...turnTo(clock, clock.ticks + amount));
}

/** Accepts a waiting consequence, and marks whatever it costs. */
const takeConsequence = rule(
  { kid: id, consequence: id, care: flag },
  (draft, { kid: who, consequence: which, care }) => {
    ownKid(draft, who);
    const taken = takeWaiting(draft, who, { consequence: which }) ?? refuse("gone");
    const { kind, amount, text } = taken;
    if (kind === "harm") suffer(draft, who, amount, text);
    else if (kind === "hours") pay(draft, who, amount, "charge", care);
    else if (kind === "care") markCare(draft, who);
    else befall(draft, who, taken);
  },
);

export const CONSEQUENCE_RULES = { consequence, takeConsequence };
