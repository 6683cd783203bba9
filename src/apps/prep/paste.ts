// Making places from pasted text. The rules read the text (rules/place). This tells them the world's own words for days
// and periods, and settles what the text leaves open: the dialog asks the GM, and a macro is told what was guessed.
import { Commands } from "../../commands/builders";
import { perform, type Performed } from "../../commands/perform";
import type { Failed } from "../../commands/request";
import { pastedUuids } from "../../data/day-stack/pasted";
import { weekdays } from "../../data/day-stack/weekdays";
import { linkName } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { hoursOf, personName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { recordOf } from "../../rules/core/records";
import type { FieldsOf } from "../../rules/core/rulebook";
import { PERIODS } from "../../rules/core/slots";
import type { Person } from "../../rules/place/text-clauses";
import { type Reading, type ReadPlace, readPlaces } from "../../rules/place/text-reader";
import { conditionsOf, detailsOf, tierName, weekdayNames, weekdayOptions } from "../place/entries";
import { type DialogSpec, type Form, specFor } from "../shared/form";

/** The week of the world that the Day Stack was first written for. */
const TITAN_WEEK = ["Stormsday", "Moonsday", "Fireday", "Earthday", "Windsday", "Seaday", "Highday"];

const ENGLISH_WEEK = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

interface Choices {
  /** Which of this world's days a day of Titan's week is. */
  day(name: string, usual: number): number;
  table(name: string, usual: string): string;
}

function tableNamed(wanted: string): string {
  const bareName = (name: string): string =>
    name
      .trim()
      .toLowerCase()
      .replace(/ table$/, "");
  const matches = game.tables.filter(({ name }) => bareName(name) === wanted.toLowerCase());
  return matches.length === 1 ? (matches[0]?.uuid ?? "") : "";
}

function numbered(names: readonly string[]): Record<string, number> {
  return Object.fromEntries(names.map((name, day) => [name.toLowerCase(), day]));
}

/** Each word that the text may use for a weekday, with that day's number in this world's week. */
function weekdayWords(text: string, choose: Choices): Record<string, number> {
  const names = weekdays();
  const own = numbered(names);

  // The rules read English phrases, so English days are understood too, unless the GM has named the week.
  const isUsualWeek = names.length === ENGLISH_WEEK.length && !game.settings.get(PACKAGE, "weekdays");
  const english = isUsualWeek ? numbered(ENGLISH_WEEK) : {};

  const shortNames = numbered(names.map((name) => name.slice(0, 3)));
  const short = Object.keys(shortNames).length === names.length ? shortNames : {};

  const titan: Record<string, number> = {};
  for (const [day, name] of TITAN_WEEK.entries()) {
    const word = name.toLowerCase();
    if (text.toLowerCase().includes(word) && !(word in own))
      titan[name] = choose.day(name, Math.min(day, names.length - 1));
  }
  return { ...english, ...short, ...titan, ...own };
}

/** All that the rule needs beside the text. Whatever has to be guessed is put to `choose`. */
function readPasted(text: string, choose: Choices): { fields: FieldsOf<"importPlaces">; reading: Reading } {
  const periods = recordOf(PERIODS, (period) => t(`IDLE.Period.${period}`));
  const through = t("IDLE.Paste.through").split(/\s*[,、]\s*/);
  const words = { periods, through, weekdays: weekdayWords(text, choose) };
  const reading = readPlaces(text.length > LIMITS.paste ? "" : text, words);
  const wanted = new Set(reading.places.flatMap(({ entries }) => entries.flatMap(({ table }) => table || [])));
  const chosen = [...wanted].map((name) => [name, choose.table(name, tableNamed(name))]).filter(([, uuid]) => uuid);
  return { fields: { text, words, tables: Object.fromEntries(chosen) }, reading };
}

/** One of the `places` of the `idle-paste` partial. */
interface PastedPlaceView {
  name: string;
  facts: string[];
  entries: { hours: string; tags: string[] }[];
  /** The words that were not understood. */
  unread: string[];
}

function placeView(place: ReadPlace, people: readonly Person[]): PastedPlaceView {
  const { name, closedDays, tiers, meal, bed, unread } = place;
  const facts = [
    closedDays.length > 0 && t("IDLE.Place.closedOn", { days: weekdayNames(closedDays) }),
    meal !== null && t("IDLE.Place.eateryAt", { price: meal }),
    bed !== null && t("IDLE.Place.lodgingAt", { price: bed, least: 0, most: LIMITS.socialClass }),
    ...tiers.map(tierName),
  ];
  const entries = place.entries.map((entry) => ({
    hours: hoursOf(entry),
    tags: [
      ...(entry.closed ? [t("IDLE.Field.closed")] : []),
      ...people.filter((person) => entry.people.includes(person.name)).map(personName),
      ...(entry.table ? [t("IDLE.Paste.table", { name: entry.table })] : []),
      ...detailsOf(entry),
      ...conditionsOf(entry),
    ],
  }));
  return { name, facts: facts.filter((fact) => fact !== false), entries, unread };
}

export function pastePlaces(form: Form, { adventure = "" }: { adventure?: string }): DialogSpec {
  const text = form.text("placesText", "", { kind: "area", price: t("IDLE.Paste.hint") });
  const tables = [
    { value: "", label: t("IDLE.Paste.later") },
    ...game.tables.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const { fields, reading } = readPasted(text, {
    day(name, usual): number {
      const label = t("IDLE.Paste.day", { name });
      return Number(form.pick("select", `day ${name}`, weekdayOptions(), String(usual), { label }));
    },
    table: (name, usual) =>
      form.pick("select", `table ${name}`, tables, usual, { label: t("IDLE.Paste.table", { name }) }),
  });
  const forPlayers = form.check("forPlayers", false, { wide: true });
  const places = reading.places.map((place) => placeView(place, reading.people));
  return {
    ...specFor("", Commands.importPlaces({ ...fields, adventure, forPlayers }), t("IDLE.Paste.make")),
    width: 680,
    view: { partial: "idle-paste", places },
  };
}

interface ImportedPlaces {
  places: string[];
  npcs: string[];
  /** Sentences on what was guessed, left to choose or kept only as text. */
  remarks: string[];
}

/** For macros. */
export async function importPlaces(
  text: string,
  more: Pick<FieldsOf<"importPlaces">, "adventure" | "forPlayers"> = {},
): Promise<Failed | (Performed & ImportedPlaces)> {
  const remarks: string[] = [];
  const { fields, reading } = readPasted(text, {
    day(name, usual): number {
      remarks.push(t("IDLE.Paste.dayGuessed", { name, day: weekdayNames([usual]) }));
      return usual;
    },
    table(name, usual): string {
      remarks.push(
        usual
          ? t("IDLE.Paste.tableFound", { name, table: linkName(usual) ?? "" })
          : t("IDLE.Place.tableWanted", { name }),
      );
      return usual;
    },
  });
  for (const { name, unread } of reading.places)
    remarks.push(...unread.map((words) => t("IDLE.Paste.keptAt", { name, words })));
  const result = await perform(Commands.importPlaces({ ...fields, ...more }));
  if (!result.ok) return result;
  const { places, cast: npcs } = pastedUuids(reading, result.id);
  return { ...result, places, npcs, remarks };
}
