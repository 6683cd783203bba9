// Scratch documents of the system's own subtypes.

import { marked } from "../../commands/marks";
import { TRIAL_SOURCE } from "../../data/day-stack/trial";
import { OPTIMAL_DAY } from "../../rules/core/slots";
import { USUAL_RATES } from "../../rules/day-stack/rates";
import { type Adventure, newSeat } from "../../rules/day-stack/stack";
import { Trial } from "./trial";
export function scratchActor(trial: Trial, type: Actor.SubType): Promise<Actor.Implementation> {
  return trial.make<Actor.Implementation>(game.actors, (own, options) =>
    Actor.implementation.create({ ...own, name: trial.name, type }, { ...options, ...marked({}) }),
  );
}

export function scratchItem(trial: Trial, type: Item.SubType): Promise<Item.Implementation> {
  return trial.make<Item.Implementation>(game.items, (own, options) =>
    Item.implementation.create({ ...own, name: trial.name, type }, options),
  );
}

export function adventureFor({ name }: Trial, members: string[]): Adventure {
  const terms = {
    name,
    first: 1,
    next: 1,
    day: [...OPTIMAL_DAY],
    dayNames: [],
    goal: "",
    deadline: null,
    deadlineName: "",
    deadlineHidden: false,
    weekday: 0,
    folder: "",
    source: TRIAL_SOURCE,
    town: "",
    id: "",
    rates: USUAL_RATES,
    findBeds: false,
    curfew: false,
    left: [],
    daysBefore: 0,
    epoch: null,
  };
  return {
    stack: { ...terms, chips: [], members: members.map(newSeat) },
    plan: [],
    clocks: [],
    pins: [],
    switched: [],
    kept: {},
  };
}

/** It is younger than any running adventure, so that one stays the Day Stack. */
export function scratchCombat(trial: Trial, adventure: Adventure): Promise<Combat.Implementation> {
  const data = { type: "dayStack" as const, scene: null, system: structuredClone({ ...adventure, story: {} }) };
  return trial.make<Combat.Implementation>(game.combats, (own, options) =>
    Combat.implementation.create({ ...own, ...data }, options),
  );
}
