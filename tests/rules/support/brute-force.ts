import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import { OPTIMAL_DAY, SCENE_KINDS, type SceneKind } from "../../../src/rules/core/slots";
import { decide } from "../../../src/rules/core/decide";
import { eventsOf, type GameEvent } from "../../../src/rules/core/events";
import type { State } from "../../../src/rules/core/state";
import { Game, kindsOf, lettersOf } from "./game";

/** One or two well-stocked heroes who set out at scene `at` and each played their own letters. */
export function partyAfter(at: number, ...histories: string[]): State {
  return partyOn(lettersOf([...OPTIMAL_DAY]), at, ...histories);
}

/** The same, in an adventure whose usual day is these letters. */
export function partyOn(day: string, at: number, ...histories: string[]): State {
  const members = ["rook", "vex"].slice(0, histories.length);
  const game = new Game({ rook: { provisions: 999 }, vex: { provisions: 999 } }).with(members, {
    at,
    day: kindsOf(day),
  });
  for (const index of kindsOf(histories[0]!).keys()) {
    const each = members.map((member, which) => ({ member, kind: kindsOf(histories[which]!)[index] }));
    game.play("scene", { each, overrule: true });
  }
  return game.state;
}

/** A kid under curfew who set out at scene `at` and played these letters. */
export function kidAfter(at: number, history: string, day = lettersOf([...OPTIMAL_DAY])): State {
  const game = new Game({ options: { curfew: "on" } }).with(["ada"], { at, day: kindsOf(day) });
  for (const kind of kindsOf(history)) game.play("scene", { kind, overrule: true, waive: true });
  return game.state;
}

export function outlookOf({ adventure, options }: State) {
  const { next, members, day } = adventure!.stack;
  return { next, day, party: members.map(({ counters }) => counters), curfew: options.curfew === "on" };
}

/** A way through some scenes, judged by what the real `scene` command did. */
export interface Way {
  state: State;
  costly: number;
  shortDays: number;
  encounters: number;
  /** Since the last usual night ended. */
  meals?: number;
}

/** What a rested day has, and the slot that it ends with, read from the letters of the usual day. */
function restedDay({ adventure }: State) {
  const letters = lettersOf(adventure!.stack.day);
  const night = letters.repeat(2).indexOf("SSS");
  return {
    ends: night < 0 ? 12 : ((night + 2) % 12) + 1,
    night: night >= 0,
    meals: Math.min(2, letters.split("M").length - 1),
  };
}

/** Null when the scene is forbidden or tiring. A day that began before scene `from` is not asked for its Meals. */
export function walk(way: Way, kind: SceneKind, from: number, deadline: number): Way | null {
  const { next: at, members } = way.state.adventure!.stack;
  const decision = decide(RULEBOOK, way.state, { type: "scene", kind });
  if (!decision.ok) return null;
  const told = (type: GameEvent["type"]) => eventsOf(decision.events, type);
  if (told("fatigue").length > 0) return null;
  const rested = restedDay(way.state);
  const endsDay = (at - rested.ends) % 12 === 0;
  const meals = (way.meals ?? 0) + Number(kind === "meal");
  const short = members.some(({ id, counters }) => {
    const slept = counters.hadNight || eventsOf(decision.events, "fullNight").some(({ who }) => who === id);
    return (rested.night && !slept) || (at - 11 >= from && meals < rested.meals);
  });
  return {
    // A kid's Hours are put back, so that no way is cut short by their going home.
    state: { ...decision.state, kids: way.state.kids },
    costly: way.costly + Number(told("missed").length > 0 || told("called").length > 0),
    shortDays: way.shortDays + Number(endsDay && short),
    meals: endsDay ? 0 : Math.min(2, meals),
    encounters: way.encounters + Number(kind === "encounter" && at <= deadline),
  };
}

/** Tries every scene in every slot, merging only those ways that leave the very same counters. */
export function bruteForce(state: State, deadline: number, pace: "rested" | "free"): Way {
  const rested = pace === "rested";
  const order = (a: Way, b: Way) =>
    a.costly - b.costly || (rested ? a.shortDays - b.shortDays : 0) || b.encounters - a.encounters;
  const from = outlookOf(state).next;
  let ways: Way[] = [{ state, costly: 0, shortDays: 0, encounters: 0 }];
  const { ends } = restedDay(state);
  for (let at = from; at <= (rested ? Math.ceil((deadline - ends) / 12) * 12 + ends : deadline); at++) {
    const all = ways.flatMap((way) => SCENE_KINDS.flatMap((kind) => walk(way, kind, from, deadline) ?? []));
    const worstFirst = all.toSorted(order).toReversed();
    ways = [
      ...new Map(worstFirst.map((way) => [JSON.stringify([outlookOf(way.state).party, way.meals]), way])).values(),
    ];
  }
  return ways.toSorted(order)[0]!;
}
