import { Commands } from "../../commands/builders";
import { type BeforeCommand, perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { linkName } from "../../data/shared/lookup";
import { rulebook } from "../../installed";
import { eventsOf } from "../../rules/core/events";
import { LIMITS } from "../../rules/core/limits";
import type { FieldsOf } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { stateFor } from "../../rules/day-stack/timetable";
import { type EntryView, entryViewsAt, resultsDrawn } from "../../rules/day-stack/visits";
import { readAmount } from "../../rules/place/amount";
import { drawFrom } from "../shared/tables";
import { Actions, runUiAction } from "../shared/ui-actions";

// Rolling what is left to chance at a place. None of it shows to the players.

export interface Visit {
  place: string;
  at: number;
}

function wantsDice({ entry, face, amount }: EntryView): boolean {
  return (entry.chance > 0 && face === undefined) || (readAmount(entry.amount).ok && amount === undefined);
}

/** A table is rolled only for an entry that applies, so that none of its results is used up unseen. */
function wantsTable({ entry, applies, drawn }: EntryView): boolean {
  return applies && !!entry.table && !drawn && linkName(entry.table) !== null;
}

export function isUnrolled(sight: EntryView): boolean {
  return wantsDice(sight) || wantsTable(sight);
}

export function sightsFor(state: State, { place, at }: Visit): EntryView[] {
  return entryViewsAt(stateFor(rulebook(), state, at), place, at);
}

async function drawTables(visit: Visit): Promise<FieldsOf<"look">["drawn"] & object> {
  const state = readState();
  const used = resultsDrawn(state);
  const drawn = [];
  for (const { entry } of sightsFor(state, visit).filter(wantsTable)) {
    const result = await drawFrom(entry.table, used);
    for (const each of result?.results ?? []) used.add(each);
    if (result) drawn.push({ entry: entry.id, ...result, text: result.text.slice(0, LIMITS.text) });
  }
  return drawn;
}

/** Rolls whatever can be rolled now. Gives whether anything was. */
async function rollAt(visit: Visit): Promise<boolean> {
  const drawn = await drawTables(visit);
  if (drawn.length === 0 && !sightsFor(readState(), visit).some(wantsDice)) return false;
  return (await perform(Commands.look({ ...visit, drawn }))).ok;
}

/** Rolls what the place has not rolled yet for this scene, and shows it to the GM. */
export async function lookAt({ place, at }: Visit, opener?: Element): Promise<void> {
  const visit = { place, at };
  // A chance that comes up may call for a table, which takes a second pass.
  if (await rollAt(visit)) await rollAt(visit);
  await runUiAction(Actions.visit(visit), opener);
}

/** However a scene is played, its places' chances are rolled first. */
export const rollChances: BeforeCommand = (events) => {
  const visits = eventsOf(events, "scene").flatMap(({ at, parties }) =>
    [...new Set(parties.map(({ place }) => place))].map((place) => ({ place, at })),
  );
  const isOpenQuestion = ({ entry, face }: EntryView): boolean => entry.chance > 0 && face === undefined;
  const looks = visits
    .filter((visit) => sightsFor(readState(), visit).some(isOpenQuestion))
    .map((visit) => perform(Commands.look(visit), { quiet: true }));
  return looks.length > 0 ? Promise.all(looks).then((all) => all.find((each) => !each.ok)) : undefined;
};
