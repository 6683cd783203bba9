// The sample adventures as they are written, each laid over its town.
import * as v from "valibot";
import { PERIODS } from "../../src/rules/core/slots";
import { OPENINGS } from "../../src/rules/place/place";
import { count, strings, word, written } from "./library";

const rows = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(v.array(v.looseObject(entries)), []);
const flag = v.optional(v.boolean(), false);
const period = v.picklist(PERIODS);
const atPlace = { place: v.string(), entry: v.string() };

const entryFields = {
  id: v.string(),
  from: period,
  to: period,
  npcs: strings,
  amount: word(""),
  text: word(""),
  gm: word(""),
  opening: v.optional(v.picklist(OPENINGS), "any"),
  clock: word(""),
  off: flag,
  closed: flag,
  unnamed: flag,
};

const Prepared = v.object({
  party: strings,
  places: strings,
  cast: strings,
  first: v.optional(v.number(), 1),
  deadline: v.number(),
  weekday: v.number(),
  earliest: v.optional(v.number(), 1),
  encounters: v.number(),
  curfew: flag,
  entries: rows({ ...entryFields, place: v.string() }),
  silenced: rows(atPlace),
  roles: rows({ person: v.string() }),
  clocks: rows({ id: v.string(), name: v.string(), size: v.number() }),
  leads: rows({
    id: v.string(),
    text: v.string(),
    question: v.string(),
    by: v.optional(v.number(), 1),
    place: word(""),
    entry: word(""),
    person: word(""),
  }),
  events: rows({
    id: v.string(),
    when: word("time"),
    at: v.optional(v.number()),
    clock: word(""),
    switches: rows(atPlace),
  }),
});

const Location = v.object({
  distance: v.optional(v.number(), 0),
  closedDays: v.optional(v.array(v.number()), []),
  entries: rows(entryFields),
  eatery: v.optional(v.object({ price: count })),
  lodging: v.optional(v.object({ minClass: count, maxClass: count })),
  lender: v.optional(v.object({ tiers: v.array(v.object({ upToClass: count })) })),
});

/** The fields that nobody reads as words. */
const MACHINERY = new Set(
  `_id id folder type img src color copyOf town map from to opening when place entry person question npcs table
   clock onClock onLead after callsOff shows handout party places cast handouts extras known`.split(/\s+/),
);

function wordsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.replaceAll(/@UUID\[[^\]]*\]/g, "").replaceAll(/\s+/g, " ")];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (MACHINERY.has(key) ? [] : wordsIn(inner)));
}

/** What is in one folder of the adventures' pack. */
export function contents(slug: string) {
  const folder = `adventures/${slug}/`;
  const anything = v.optional(v.unknown());
  const journals = written(`${folder}journal/`, { pages: v.array(v.object({ markdown: word("") })) });
  const documents = written(folder, {
    system: anything,
    pages: anything,
    results: anything,
    caption: anything,
    description: anything,
  });
  return {
    places: written(`${folder}items/`, { type: v.string() })
      .filter(({ type }) => type === "location")
      .flatMap(({ file }) => written(file.replace("packs/", ""), { system: Location })),
    actors: written(`${folder}actors/`, { copyOf: v.optional(v.string()) }),
    guide: journals.flatMap(({ pages }) => pages.map(({ markdown }) => markdown.replaceAll("\n", " "))).join(" "),
    /** Every passage that a GM or a player could read. */
    passages: documents.flatMap(({ file: _file, uuid: _uuid, ...document }) => wordsIn(document)),
  };
}

export function sample(slug: string) {
  const [cover] = written(`adventures/${slug}/adventure.yaml`, { town: word("") });
  const [item] = written(`adventures/${slug}/items/adventure.yaml`, { system: Prepared });
  if (!cover || !item) throw new Error(`${slug} has no adventure`);
  const start = item.system;
  const own = contents(slug);
  const laid = [...(cover.town ? contents(cover.town).places : []), ...own.places].map((place) => {
    const plotted = start.entries.filter((entry) => entry.place === place.uuid);
    const isSilenced = (id: string) => start.silenced.some((each) => each.place === place.uuid && each.entry === id);
    const everyday = place.system.entries
      .filter(({ id }) => !plotted.some((entry) => entry.id === id))
      .map((entry) => ({ ...entry, off: entry.off || isSilenced(entry.id) }));
    return { ...place, system: { ...place.system, entries: [...everyday, ...plotted] } };
  });
  return { ...own, name: item.name, start, laid };
}

export type Sample = ReturnType<typeof sample>;
