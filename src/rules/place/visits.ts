import * as v from "valibot";
import { sceneNumber } from "../day/board";
import { byId } from "../draft";
import { LIMITS, sum } from "../limits";
import { refuse } from "../refusals";
import { id, listOf, maybeId, maybeWords, rule, words } from "../rule";
import { find, type State } from "../state";
import { amountOf, readAmount } from "./amount";
import { applies, entriesAt, type Entry, type Kept, keptKey } from "./place";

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

/** Rolls whatever a place has not rolled yet for this scene, and keeps it. Tables come already `drawn`. */
export const look = rule(
  {
    place: id,
    at: sceneNumber,
    drawn: listOf(v.strictObject({ entry: id, text: maybeWords(LIMITS.text), uuid: maybeId })),
  },
  (draft, { place: where, at, drawn }) => {
    draft.gmOnly();
    const adventure = draft.adventure();
    const place = find(draft.state.places, where) ?? refuse("gone");
    const fresh: Record<string, Kept> = {};
    const dice = (count: number, sides: number): number => sum(draft.throw({ count, sides, keep: "all" }));
    for (const entry of entriesAt(place, at)) {
      const keep = (what: "chance" | "table" | "amount", roll: () => Kept): void => {
        const key = keptKey(what, where, entry, at);
        if (!(key in adventure.kept)) fresh[key] = roll();
      };
      const amount = readAmount(entry.amount);
      const result = drawn.find((each) => each.entry === entry.id);
      if (entry.chance > 0) keep("chance", () => dice(1, 6));
      if (amount.ok) keep("amount", () => amountOf(amount.terms, ({ count, sides }) => dice(count, sides)));
      if (result) keep("table", () => ({ text: result.text, uuid: result.uuid }));
    }
    if (Object.keys(fresh).length > 0) adventure.kept = { ...adventure.kept, ...fresh };
  },
);

/** Shows the players one entry, or with none the `text` given. `names` are those who are there. */
export const reveal = rule(
  { place: id, entry: maybeId, text: maybeWords(LIMITS.text), names: listOf(words(LIMITS.text)) },
  (draft, command) => {
    draft.gmOnly();
    const { entries } = find(draft.state.places, command.place) ?? refuse("gone");
    const plain = { text: command.text, test: "", modifier: 0 };
    const { text, test, modifier } = command.entry ? byId(entries, command.entry) : plain;
    draft.tell({ type: "revealed", place: command.place, text, names: command.names, test, modifier });
  },
);
