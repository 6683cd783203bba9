import { marked } from "../../commands/marks";
import { TRIAL_SOURCE } from "../../data/day-stack/trial";
import { type ContentDocument, type Saved, savedAt } from "../../data/shared/storage";
import { storage } from "../../installed";
import { type Adventure, newSeat } from "../../rules/day-stack/stack";
import type { Trial } from "./trial";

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
    deadline: null,
    deadlineHidden: false,
    weekday: 0,
    folder: "",
    source: TRIAL_SOURCE,
    id: "",
    findBeds: false,
    curfew: false,
    left: [],
    daysBefore: 0,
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

/** It is not made active, and is younger than any running adventure, so that one stays the Day Stack. */
export function scratchCombat(trial: Trial, adventure: Adventure): Promise<Combat.Implementation> {
  const data = { type: "dayStack" as const, scene: null, system: structuredClone({ ...adventure, story: {} }) };
  return trial.make<Combat.Implementation>(game.combats, (own, options) =>
    Combat.implementation.create({ ...own, ...data }, options),
  );
}

export function scratchEntry(trial: Trial, data: object = {}): Promise<JournalEntry.Implementation> {
  return trial.make<JournalEntry.Implementation>(game.journal, (own, options) => {
    const entry = { ...own, name: trial.name, ...data };
    return JournalEntry.implementation.create(
      { name: trial.name, ...storage().newData("JournalEntry", entry) },
      options,
    );
  });
}

/** A place or a prepared adventure, as this package keeps one. */
export function scratchContent(trial: Trial, type: "location" | "adventure"): Promise<ContentDocument> {
  return storage().contentKind === "Item" ? scratchItem(trial, type) : scratchEntry(trial, { type });
}

/** It has one result. */
export function scratchTable(trial: Trial): Promise<RollTable.Implementation> {
  const range: [number, number] = [1, 1];
  const results = [{ type: "text" as const, name: "1", description: "<p>2</p>", range }];
  return trial.make<RollTable.Implementation>(game.tables, (own, options) =>
    RollTable.implementation.create({ ...own, name: trial.name, formula: "1", results }, options),
  );
}

/** A document's `system` as it is saved. */
export function storedIn(document: Saved, path: string): unknown {
  return structuredClone(savedAt(document, `system.${path}`));
}
