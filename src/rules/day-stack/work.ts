// Work. A member who is spending an Encounter at a place may take one of its jobs, and is paid at once. Their dice are
// saved in the adventure's `kept`, so that undoing the work and doing it again finds the same ones.
import type { Dice } from "../core/dice";
import type { Draft } from "../core/draft";
import { LIMITS, sum } from "../core/limits";
import { type RefusalCode, refuse } from "../core/refusals";
import { rule } from "../core/rule";
import type { State } from "../core/state";
import { amountOf, rangeOf, type Term } from "../place/amount";
import type { Entry } from "../place/place";
import { type Pay, payOf, type Wages, wagesFor } from "../place/wages";
import { changeMoney, kindOf, mustFind } from "./member";
import { entriesOpenAt } from "./opening";
import { currentScene, editStack, reachAdventure, seatOf } from "./stack";
import { noteIfByHand, openTrade, tradeFields } from "./trade";

/** An entry that offers work. */
export interface Opening {
  entry: Entry;
  pay: Pay;
  wages: Wages;
}

function openingOf(entry: Entry): Opening | undefined {
  const pay = payOf(entry);
  return pay && { entry, pay, wages: wagesFor(pay) };
}

/** The jobs at a place in scene `at`, the best paid first. */
export function jobsAt(state: State, place: string, at: number): Opening[] {
  const jobs = entriesOpenAt(state, place, at).flatMap((entry) => openingOf(entry) ?? []);
  return jobs.toSorted((a, b) => b.wages.usual - a.wages.usual);
}

/** Why a member cannot work in the scene that is in play. Null if they can. */
export function barToWork(state: State, who: string): RefusalCode | null {
  const { stack, worked = [] } = state.adventure ?? refuse("noAdventure");
  // Any other kind of scene puts the count of Encounters in a row back to 0.
  if (!seatOf(state, who)?.counters.encounters) return "noEncounter";
  return worked.some(({ id, at }) => id === who && at === currentScene(stack)) ? "hasWorked" : null;
}

/** The faces that are saved under `key`. If more dice are wanted than last time, only the extra ones are thrown. */
function savedThrow(draft: Draft, key: string, dice: Dice): number[] {
  const adventure = reachAdventure(draft);
  const saved = adventure.kept[key];
  const faces = typeof saved === "string" ? saved.split(" ").map(Number) : [];
  if (faces.length < dice.count) {
    faces.push(...draft.throw({ ...dice, count: dice.count - faces.length }));
    adventure.kept = { ...adventure.kept, [key]: faces.join(" ") };
  }
  return faces.slice(0, dice.count);
}

/** Rolls for what a job pays this time. A partial success is paid halfway, and a critical the most that it can be. */
function rollWage(draft: Draft, who: string, at: number, { entry, pay }: Opening): number {
  // The key leaves the job out, so that taking another one instead is no way to new dice. It has no dot, which Foundry
  // reads as a path.
  const keyFor = (use: string): string => ["work", at, who, use].join("-").replaceAll(".", "_");
  const rollAmount = (terms: readonly Term[]): number =>
    amountOf(terms, (term) => {
      const { count, sides } = term;
      return sum(savedThrow(draft, keyFor(`${terms.indexOf(term)}d${sides}`), { count, sides, keep: "all" }));
    });
  if (!pay.failed) return rollAmount(pay.full);

  switch (kindOf(draft, who).testAtWork(draft, who, entry, (dice) => savedThrow(draft, keyFor("test"), dice))) {
    case "bad":
      return rollAmount(pay.failed);
    case "partial":
      return Math.ceil((rollAmount(pay.failed) + rollAmount(pay.full)) / 2);
    case "full":
      return rollAmount(pay.full);
    case "critical":
      return rangeOf(pay.full).most;
  }
}

function takeJob(draft: Draft, who: string, job: Opening, isForecast: boolean = false): void {
  const adventure = reachAdventure(draft);
  const at = currentScene(adventure.stack);
  const { least, usual, most } = job.wages;
  adventure.worked = [...(adventure.worked ?? []).filter(({ id }) => id !== who), { id: who, at }];
  draft.tell({ type: "hired", who, job: job.entry.job, least, most });
  const money = isForecast ? usual : rollWage(draft, who, at, job);
  // Money that is counted by hand is Infinity, and has no limit.
  const room = LIMITS.money - mustFind(draft, who).money;
  if (!isForecast && Number.isFinite(room) && room < most) refuse("cannotCarry", { who, most: LIMITS.money });
  changeMoney(draft, who, money);
  if (least < most && !isForecast) draft.tell({ type: "earned", who, money });
  noteIfByHand(draft, who);
}

/** Each member who can takes the best job where they are. A forecast throws no dice, and pays the usual wage. */
export function setAllToWork(draft: Draft, { isForecast }: { isForecast: boolean }): void {
  const stack = editStack(draft);
  for (const { id: who, place } of stack.members.filter(({ id }) => !barToWork(draft.state, id))) {
    const [best] = jobsAt(draft.state, place, currentScene(stack));
    if (best) takeJob(draft, who, best, isForecast);
    else draft.tell({ type: "noWork", who });
  }
}

/** Takes the job on one of a place's entries, and pays its wage. A member can work once in each Encounter that they spend there. */
const work = rule(tradeFields, (draft, command) => {
  const { entry, members } = openTrade(draft, command);
  const job = openingOf(entry) ?? refuse("notOnOffer");
  const free = members.filter((who) => !barToWork(draft.state, who));
  // If nobody can work, the first is tried all the same, so that the refusal says why.
  for (const who of free.length > 0 ? free : members) {
    const bar = barToWork(draft.state, who);
    if (bar) refuse(bar, { who });
    takeJob(draft, who, job);
  }
});

export const WORK_RULES = { work };
