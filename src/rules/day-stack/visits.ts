import * as v from "valibot";
import type { Dice } from "../core/dice";
import { byId } from "../core/draft";
import { LIMITS, sum } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, listOf, maybeId, maybeWords, rule, words } from "../core/rule";
import { find, type State } from "../core/state";
import { amountOf, readAmount, type Term } from "../place/amount";
import { entriesAt, type Entry, type Kept, keptKey } from "../place/place";
import { sceneNumber } from "./board";
import { applies } from "./opening";
import { editAdventure } from "./stack";

/** One entry, and what has been rolled for it. */
export interface Sight {
  entry: Entry;
  applies: boolean;
  face: number | undefined;
  amount: number | undefined;
  drawn: Exclude<Kept, number> | undefined;
}

/** All that bears on a place in scene `at`. */
export function sightsAt(state: State, id: string, at: number): Sight[] {
  const place = find(state.places, id);
  return (place ? entriesAt(place, at) : []).map((entry) => {
    const [face, amount, drawn] = (["chance", "amount", "table"] as const).map(
      (what) => state.adventure?.kept[keptKey(what, id, entry, at)],
    );
    return {
      entry,
      applies: applies(state, id, entry, at),
      face: typeof face === "number" ? face : undefined,
      amount: typeof amount === "number" ? amount : undefined,
      drawn: typeof drawn === "object" ? drawn : undefined,
    };
  });
}

const D6: Term = { count: 1, sides: 6, times: 1 };

function diceFor({ count, sides }: Term): Dice {
  return { count, sides, keep: "all" };
}

/** Rolls whatever a place has not rolled yet for this scene, and keeps it. Tables come already `drawn`. */
const look = rule(
  {
    place: id,
    at: sceneNumber,
    drawn: listOf(v.strictObject({ entry: id, text: maybeWords(LIMITS.text), uuid: maybeId })),
  },
  (draft, { place: where, at, drawn }) => {
    draft.gmOnly();
    const adventure = editAdventure(draft);
    const place = find(draft.state.places, where) ?? refuse("gone");
    const keyFor = (what: "chance" | "table" | "amount", entry: Entry): string[] =>
      [keptKey(what, where, entry, at)].filter((key) => !(key in adventure.kept));
    const entries = entriesAt(place, at);
    const rolls = entries.flatMap((entry) => {
      const amount = readAmount(entry.amount);
      return [
        ...(entry.chance > 0 ? keyFor("chance", entry).map((key) => ({ key, terms: [D6] })) : []),
        ...(amount.ok ? keyFor("amount", entry).map((key) => ({ key, terms: amount.terms })) : []),
      ];
    });
    draft.expect(rolls.flatMap(({ terms }) => terms.filter(({ sides }) => sides > 0).map(diceFor)));
    const fresh: Record<string, Kept> = {};
    for (const { key, terms } of rolls) fresh[key] = amountOf(terms, (term) => sum(draft.throw(diceFor(term))));
    for (const entry of entries) {
      const result = drawn.find((each) => each.entry === entry.id);
      if (result) for (const key of keyFor("table", entry)) fresh[key] = { text: result.text, uuid: result.uuid };
    }
    if (Object.keys(fresh).length > 0) adventure.kept = { ...adventure.kept, ...fresh };
  },
);

/** Shows the players one entry, or with none the `text` given. `names` are those who are there. */
const reveal = rule(
  { place: id, entry: maybeId, text: maybeWords(LIMITS.text), names: listOf(words(LIMITS.text)) },
  (draft, command) => {
    draft.gmOnly();
    const { entries } = find(draft.state.places, command.place) ?? refuse("gone");
    const plain = { text: command.text, test: "", modifier: 0 };
    const { text, test, modifier } = command.entry ? byId(entries, command.entry) : plain;
    draft.tell({ type: "revealed", place: command.place, text, names: command.names, test, modifier });
  },
);

export const VISITS_RULES = { look, reveal };
