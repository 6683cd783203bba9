import { ALL_DAY } from "../core/slots";
import type { Conditions, Entry, Tier } from "./place";
import { type Clause, clauseReader, type Person } from "./text-clauses";
import { type Hours, outlinesOf, type Vocabulary } from "./text-lines";

// Places written as text, last step: from clauses to entries and people. Every word is kept, in the notes or in an entry.

export interface ReadEntry
  extends Hours, Pick<Entry, "text" | "closed" | "chance" | "test" | "modifier" | "amount" | "amountName"> {
  weekdays: number[];
  opening: Conditions["opening"];
  /** By name. */
  people: string[];
  table: string;
}

export interface ReadPlace {
  name: string;
  notes: string;
  closedDays: number[];
  tiers: Tier[];
  /** The price of each, if it is on offer. */
  meal: number | null;
  bed: number | null;
  entries: ReadEntry[];
  /** What was given no meaning, and is only text. */
  unread: string[];
}

export interface Reading {
  places: ReadPlace[];
  people: Person[];
}

type Details = Omit<ReadEntry, keyof Hours>;

function noDetails(): Details {
  const rolled = { chance: 0, test: "", modifier: 0, amount: "", amountName: "", table: "" };
  return { text: "", closed: false, weekdays: [], opening: "any", people: [], ...rolled };
}

function added(text: string, more: string): string {
  return `${text} ${more}`.trim();
}

/** Someone who is written twice is one person. What they said first stands. */
function addPerson(people: Person[], person: Person): Person {
  const known = people.find(({ name }) => name.toLowerCase() === person.name.toLowerCase());
  if (!known) {
    people.push(person);
    return person;
  }
  known.scores = { ...person.scores, ...known.scores };
  known.specials.push(...person.specials.filter(({ name }) => !known.specials.some((each) => each.name === name)));
  if (!known.notes.includes(person.notes)) known.notes = `${known.notes}\n${person.notes}`.trim();
  return known;
}

/** The words after a person are about them. Gives those that were given no meaning. */
function readAbout(person: Person, unread: readonly string[]): string[] {
  return unread.filter((words) => {
    const [, verb, what = words] = /^(wants|knows):? (.+)/i.exec(words) ?? [];
    const field = verb ? (verb.toLowerCase() === "wants" ? "wants" : "knows") : "notes";
    person[field] = `${person[field]}\n${what}`.trim();
    return !verb;
  });
}

/** One line's entries. A clause gets one of its own if it has its own chance or days, or a second of anything. */
function readLine(place: ReadPlace, people: Person[], clauses: readonly Clause[], isTimed: boolean): Details[] {
  const main = noDetails();
  const entries = [main];
  let about: Person | undefined;
  for (const { text, closedDays, tier, meal, bed, closed, chance, test, amount, table, person, unread } of clauses) {
    const weekdays = isTimed ? closedDays : undefined;
    const isSecond = (test && main.test) || (amount && main.amount) || (table && main.table);
    const entry = chance || weekdays || isSecond ? noDetails() : main;
    if (entry !== main) entries.push(entry);
    if (isTimed || entry !== main) entry.text = added(entry.text, text);
    Object.assign(entry, test, amount, chance && { chance }, table && { table });
    if (closed || weekdays) Object.assign(entry, { closed: true }, weekdays && { weekdays });

    if (!isTimed) place.closedDays = [...new Set([...place.closedDays, ...(closedDays ?? [])])];
    if (tier) place.tiers.push(tier);
    place.meal ??= meal ?? null;
    place.bed ??= bed ?? null;

    if (person) {
      about = addPerson(people, person);
      entry.people.push(about.name);
    } else if (entry !== main || test || table || closed) {
      about = undefined;
    }
    place.unread.push(...(about ? readAbout(about, unread) : unread));
  }
  const isEmpty = (entry: Details): boolean => JSON.stringify(entry) === JSON.stringify(noDetails());
  return entries.filter((entry) => !isEmpty(entry)).map((entry) => ({ ...entry, text: entry.text.replace(/;$/, "") }));
}

/** Reads places written as a heading, general notes, and then lines that start with their hours. */
export function readPlaces(text: string, vocabulary: Vocabulary): Reading {
  const clausesOf = clauseReader(vocabulary);
  // Every clause has `text` and `unread`. Any further key is something that was understood.
  const means = (line: string): boolean => clausesOf(line).some((clause) => Object.keys(clause).length > 2);
  const people: Person[] = [];
  const places = outlinesOf(text, vocabulary, means).map(({ name, notes, lines }) => {
    const place: ReadPlace = { name, notes, closedDays: [], tiers: [], meal: null, bed: null, entries: [], unread: [] };
    const allDay: Hours = ALL_DAY;
    for (const line of [{ hours: [], text: notes }, ...lines]) {
      const isTimed = line.hours.length > 0;
      for (const details of readLine(place, people, clausesOf(line.text), isTimed)) {
        place.entries.push(...(isTimed ? line.hours : [allDay]).map((hours) => ({ ...hours, ...details })));
      }
    }
    // Nobody is at the counter on a day when the place is closed.
    const closedHours = place.entries.filter(({ closed, chance }) => closed && chance === 0);
    for (const entry of place.closedDays.length > 0 ? place.entries : []) {
      const isAfterHours = closedHours.some(({ from, to }) => from === entry.from && to === entry.to);
      if (!isAfterHours && !entry.amount) entry.opening = "open";
    }
    return place;
  });
  return { places, people };
}
