import type { Counters } from "../rules/day/counters";
import { SCENE_KINDS } from "../rules/day/slots";
import { type Adventure, BEDS, type Clock, type Member, type Pin, type Stack, type Step } from "../rules/day/stack";
import { LIMITS } from "../rules/limits";
import {
  bag,
  choice,
  count,
  type Field,
  flag,
  list,
  maybeChoice,
  maybeCount,
  record,
  type Schema,
  text,
} from "./fields";
import { stampsField } from "./shared-fields";
import { StoredModel } from "./stored";

export const STACK_PARTS = ["stack", "plan", "clocks", "pins"] as const;

function sceneField(): Field {
  return count(1, { min: 1 });
}

function stackField(): Field {
  const counters = record<Counters>({
    encounters: count(),
    sleeps: count(),
    rough: flag(),
    wait: count(),
    justAte: flag(),
    credits: record<Counters["credits"]>({ meal: count(), sleep: count() }),
    meals: count(),
    hadNight: flag(),
  });
  const room = record<Member["room"]>({ place: text(), until: count() });
  return record<Stack>({
    name: text(),
    first: sceneField(),
    next: sceneField(),
    chips: list(choice(SCENE_KINDS)),
    deadline: maybeCount(),
    deadlineHidden: flag(),
    weekday: count(),
    folder: text(),
    members: list(record<Member>({ id: text(), counters, place: text(), bed: maybeChoice(BEDS), room })),
  });
}

/** An adventure: a Combat that belongs to no scene, stays at round 0 and has no combatants. */
export class DayStackModel extends StoredModel<Combat.Implementation> implements Adventure {
  declare stack: Stack;
  declare plan: Step[];
  declare clocks: Clock[];
  declare pins: Pin[];
  declare kept: Adventure["kept"];
  /** The story so far: each day's passages as JSON, under the day's number. */
  declare story: Record<string, string>;
  declare stamps: Record<(typeof STACK_PARTS)[number], string>;

  static override ROWS = ["clocks", "pins"];

  static override defineSchema(): Schema {
    const size = count(4, { min: 1, max: LIMITS.clock });
    return {
      ...super.defineSchema(),
      stack: stackField(),
      plan: list(record<Step>({ at: sceneField(), kind: choice(SCENE_KINDS), place: text() })),
      clocks: list(record<Clock>({ id: text(), name: text(), size, ticks: count(), hidden: flag() })),
      pins: list(record<Pin>({ id: text(), at: sceneField(), text: text() })),
      kept: bag(),
      story: bag(),
      stamps: stampsField(STACK_PARTS),
    };
  }
}
