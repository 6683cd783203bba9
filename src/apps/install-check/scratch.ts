import { marked } from "../../commands/marks";
import { type Adventure, newSeat } from "../../rules/day-stack/stack";
import type { Trial } from "./trial";

export function scratchActor(trial: Trial, type: Actor.SubType): Promise<Actor.Implementation> {
  return trial.make<Actor.Implementation>(game.actors, (_id, options) =>
    Actor.implementation.create({ _id, name: trial.name, type }, { ...options, ...marked({}) }),
  );
}

export function scratchItem(trial: Trial, type: Item.SubType): Promise<Item.Implementation> {
  return trial.make<Item.Implementation>(game.items, (_id, options) =>
    Item.implementation.create({ _id, name: trial.name, type }, options),
  );
}

export function adventureFor({ name }: Trial, members: string[]): Adventure {
  const terms = {
    name,
    first: 1,
    next: 1,
    deadline: null,
    deadlineHidden: false,
    weekday: 0,
    folder: "",
    source: "",
    findBeds: false,
    daysBefore: 0,
  };
  return { stack: { ...terms, chips: [], members: members.map(newSeat) }, plan: [], clocks: [], pins: [], kept: {} };
}

/** It is not made active, and is younger than any running adventure, so that one stays the Day Stack. */
export function scratchCombat(trial: Trial, adventure: Adventure): Promise<Combat.Implementation> {
  const data = { type: "dayStack" as const, scene: null, system: structuredClone({ ...adventure, story: {} }) };
  return trial.make<Combat.Implementation>(game.combats, (_id, options) =>
    Combat.implementation.create({ _id, ...data }, options),
  );
}

/** A document's `system` as it is saved. */
export function storedIn(document: { toObject(): object }, path: string): unknown {
  return foundry.utils.getProperty(document.toObject(), `system.${path}`);
}
