import * as v from "valibot";
import { LIMITS } from "../core/limits";
import { recordOf } from "../core/records";
import { refuse } from "../core/refusals";
import { flag, id, integer, listOf, maybeId, requiredText, rule } from "../core/rule";
import { PERIODS } from "../core/slots";
import { readPlaces } from "../place/text-reader";

const word = requiredText(LIMITS.name);

/** Reads places written as text. Macros call `api.importPlaces`, which fills these fields in. */
const importPlaces = rule(
  {
    text: v.pipe(v.string(), v.maxLength(LIMITS.paste)),
    /** The words of the sender's language, since the rules know none. */
    words: v.strictObject({
      periods: v.strictObject(recordOf(PERIODS, () => word)),
      through: listOf(word),
      weekdays: v.record(word, integer(0, LIMITS.list)),
    }),
    /** The prepared adventure that they join. */
    adventure: maybeId,
    /** The table that each name in the text stands for. */
    tables: v.optional(v.record(word, id), {}),
    /** The text is what the players may read, and not the GM's notes. */
    forPlayers: flag,
  },
  (draft, { text, words: vocabulary, ...chosen }) => {
    draft.gmOnly();
    const reading = readPlaces(text, vocabulary);
    const { places, people } = reading;
    if (places.length === 0) refuse("noPlaces");
    if (places.some(({ name }) => !name)) refuse("noHeading");
    const lists = [places, people, ...places.flatMap(({ entries, tiers }) => [entries, tiers])];
    if (lists.some(({ length }) => length > LIMITS.list)) refuse("listFull", { most: LIMITS.list });
    if (places.some(({ name }) => name.length > LIMITS.name)) refuse("tooLong", { field: "name", most: LIMITS.name });
    draft.tell({ type: "placesRead", reading, ...chosen });
  },
);

export const PASTING_RULES = { importPlaces };
