// Rolling what is left to chance at a place. None of it shows to the players.

import { Commands } from "../commands/builders";
import { type BeforeCommand, perform } from "../commands/perform";
import { readState } from "../commands/read";
import { linkName } from "../data/shared/lookup";
import { queue } from "../data/shared/queue";
import { rulebook } from "../installed";
import { eventsOf } from "../rules/core/events";
import { LIMITS } from "../rules/core/limits";
import type { FieldsOf } from "../rules/core/rulebook";
import { SCENES } from "../rules/core/slots";
import type { State } from "../rules/core/state";
import { stateBeforeScene } from "../rules/day-stack/timetable";
import { type EntryView, entryViewsAt, everydayViews, resultsDrawn } from "../rules/day-stack/visits";
import { readAmount } from "../rules/place/amount";
import { drawFrom } from "./tables";

/** A place in one scene. */
export interface Visit {
  place: string;
  at: number;
}

/** Stands for a visit's scene between adventures, when there is none and nothing is rolled. */
export const ANY_DAY = 0;

function wantsChance({ entry, face }: EntryView): boolean {
  return entry.chance > 0 && face === undefined;
}

function wantsDice(view: EntryView): boolean {
  return wantsChance(view) || (readAmount(view.entry.amount).ok && view.amount === undefined);
}

/** A table is rolled only for an entry that applies, so that none of its results is used up unseen. */
function wantsTable({ entry, applies, drawn }: EntryView): boolean {
  return applies && !!entry.table && !drawn && linkName(entry.table) !== null;
}

export function isUnrolled(view: EntryView): boolean {
  return wantsDice(view) || wantsTable(view);
}

export function entryViewsOn(state: State, { place, at }: Visit): EntryView[] {
  if (at === ANY_DAY) return everydayViews(state, place);
  return entryViewsAt(stateBeforeScene(rulebook(), state, at), place, at);
}

async function drawTables(visit: Visit): Promise<NonNullable<FieldsOf<"look">["drawn"]>> {
  const state = readState();
  const used = resultsDrawn(state);
  const drawn = [];
  for (const { entry } of entryViewsOn(state, visit).filter(wantsTable)) {
    const result = await drawFrom(entry.table, used);
    for (const each of result?.results ?? []) used.add(each);
    if (result) drawn.push({ entry: entry.id, ...result, text: result.text.slice(0, LIMITS.text) });
  }
  return drawn;
}

/** Rolls whatever can be rolled now. Gives whether anything was. */
async function rollOnce(visit: Visit): Promise<boolean> {
  const drawn = await drawTables(visit);
  if (drawn.length === 0 && !entryViewsOn(readState(), visit).some(wantsDice)) return false;
  return (await perform(Commands.look({ ...visit, drawn }))).ok;
}

/** Two rolls for one visit would have the second refused, so they take turns and each looks at what is left. */
const inTurn = queue();

/** Rolls all that the place has not rolled yet for this scene. */
export function rollVisit(visit: Visit): Promise<void> {
  return inTurn(async () => {
    // A chance that comes up may call for a table, which takes a second pass.
    if (await rollOnce(visit)) await rollOnce(visit);
  });
}

/** However a scene is played, its places' chances are rolled first. */
export const rollChances: BeforeCommand = (events) => {
  const scenes = eventsOf(events, "scene");
  const visits = scenes.flatMap(({ at, parties }) => {
    // Of the scenes that are passed over, a chance matters only to a Meal or a Sleep, whose place may prove closed.
    const looking = parties.filter(({ kind }) => at === scenes.at(-1)?.at || SCENES[kind].need);
    const places = new Set(looking.map(({ place }) => place));
    return [...places].map((place) => ({ place, at }));
  });
  const unrolled = (): Visit[] => visits.filter((visit) => entryViewsOn(readState(), visit).some(wantsChance));
  if (unrolled().length === 0) return undefined;
  return inTurn(async () => {
    const results = await Promise.all(unrolled().map((visit) => perform(Commands.look(visit), { quiet: true })));
    return results.find((result) => !result.ok);
  });
};
