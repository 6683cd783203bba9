import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cleanCounters } from "../../src/rules/day-stack/counters";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { prospectsOf } from "../../src/rules/day-stack/prospects";
import { travelFor } from "../../src/rules/day-stack/travel";
import { dayOf, PERIODS } from "../../src/rules/core/slots";
import { readAmount } from "../../src/rules/place/amount";
import { covers } from "../../src/rules/place/place";
import { Game } from "../rules/support/game";
import { written } from "./library";
import { Table, usualEncounters } from "./playing";
import { contents, sample } from "./samples";

const starter = sample("the-last-laugh");
const summer = sample("the-admiral-is-missing");
const city = sample("high-water-at-candlewick");
const sequels = ["the-breakneck-derby", "the-last-low-tide"].map(sample);

describe.each([starter, summer, city, ...sequels])("$name", ({ start, places, laid, actors, guide }) => {
  const outlook = { next: start.first, party: [cleanCounters()], curfew: true };
  const wanted = start.encounters + travelFor(places.map(({ system }) => system));
  const fit = mostEncounters(outlook, start.deadline, "rested");

  test("can be finished on full nights, at no cost", () => {
    expect(fit.encounters).toBeGreaterThanOrEqual(wanted);
    expect(fit).toMatchObject({ losses: 0, fatigue: 0 });
  });

  test("has a deadline between the planner's tight and standard proposals", () => {
    expect(proposeDeadline(outlook, wanted, "tight")?.deadline).toBeLessThanOrEqual(start.deadline);
    expect(proposeDeadline(outlook, wanted, "standard")?.deadline).toBeGreaterThanOrEqual(start.deadline);
  });

  test("opens on a timed event, has none after the deadline, and has clocks", () => {
    const times = start.events.flatMap(({ at }) => at ?? []);
    expect(Math.min(...times)).toBe(start.first);
    expect(Math.max(...times)).toBeLessThanOrEqual(start.deadline);
    expect(start.clocks.length).toBeGreaterThanOrEqual(2);
  });

  test("starts with its ready characters, and puts every other at some place", () => {
    const uuids = (ready: boolean) => actors.filter(({ copyOf }) => !!copyOf === ready).map(({ uuid }) => uuid);
    const met = new Set(laid.flatMap(({ system }) => system.entries.flatMap(({ npcs }) => npcs)));
    expect(start.party.toSorted()).toEqual(uuids(true).toSorted());
    expect([...uuids(false), ...start.roles.map(({ person }) => person)].filter((uuid) => !met.has(uuid))).toEqual([]);
  });

  test("lists all its places and people, and names no clock or entry that it lacks", () => {
    expect(start.places.toSorted()).toEqual(places.map(({ uuid }) => uuid).toSorted());
    expect([...start.cast, ...start.party].toSorted()).toEqual(actors.map(({ uuid }) => uuid).toSorted());
    const entries = laid.flatMap(({ uuid, system }) => system.entries.map((entry) => ({ ...entry, place: uuid })));
    const clocks = ["", ...start.clocks.map(({ id }) => id)];
    expect([...entries, ...start.events].filter(({ clock }) => !clocks.includes(clock))).toEqual([]);
    const thrown = start.events.flatMap((event) => event.switches);
    expect(
      thrown.filter((each) => !entries.some(({ place, id }) => place === each.place && id === each.entry)),
    ).toEqual([]);
  });

  test("has nobody behind the counter on a closed day, and names no stranger", () => {
    const shut = laid.filter(({ system }) => system.closedDays.length > 0).map(({ system }) => system.entries);
    expect(shut.length).toBeGreaterThan(0);
    expect(shut.flat().filter(({ npcs, closed, opening }) => npcs.length > 0 && !closed && opening === "any")).toEqual(
      [],
    );
    expect(shut.filter((entries) => !entries.some(({ opening }) => opening === "closed"))).toEqual([]);
    const strangers = laid
      .flatMap(({ system }) => system.entries)
      .filter(({ text }) => /Some(one|body) (in a|is sitting)/.test(text));
    expect(strangers.filter(({ npcs, unnamed }) => npcs.length > 0 && !unnamed)).toEqual([]);
  });

  test("links its guide to every place and character", () => {
    const own = [...places, ...actors].map(({ uuid }) => uuid);
    const borrowed = [...start.entries.map(({ place }) => place), ...start.roles.map(({ person }) => person)];
    expect([...new Set([...own, ...borrowed])].filter((uuid) => !guide.includes(`@UUID[${uuid}]`))).toEqual([]);
  });

  test.each(laid)("$name has something in every period, and changes through the day", ({ system: { entries } }) => {
    const sights = PERIODS.map((period) => entries.flatMap((each) => (covers(each, period) ? each.id : [])).join());
    expect(sights).not.toContain("");
    expect(new Set(sights).size).toBeGreaterThanOrEqual(3);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    expect(entries.filter(({ amount }) => amount && !readAmount(amount).ok)).toEqual([]);
  });
});

// The first adventure's guide is one page, and counts in pennies.
test.each([summer, city, ...sequels])(
  "$name tells the GM how many Encounters it takes, and how many the Optimal Day gives",
  ({ start: { encounters, first, deadline }, guide }) => {
    expect(guide).toContain(
      `That makes ${encounters}, and the usual days hold ${usualEncounters(first, deadline).length} before`,
    );
  },
);

test.each([starter, summer, city, ...sequels])("$name starts with no question that is short of leads", (each) => {
  const { rulebook, state } = new Table(each).game;
  const { verdicts } = prospectsOf(rulebook, state, Object.keys(state.places), 1);
  expect(verdicts.size).toBeGreaterThan(1);
  expect([...verdicts].filter(([, verdict]) => verdict === "short")).toEqual([]);
});

/** Ways of asking the GM for what a lead or an event does by itself. */
const BOOKKEEPING = [
  /\bswitch(es|ed|ing)?\b[^.]*\b(on|off)\b/i,
  /\b(tick|ticks|fill|fills|rub out|rubs)\b[^.]*(\b[1-9]\b|\bclocks?\b|\b(Who|Where)\b)/i,
  /\bremove\b[^.]*\b(events?|any that|napkin)\b/i,
  /\bshow\b[^.]*\bclocks?\b|\blook at\b[^.]*\bclock\b/i,
];

function asksForBookkeeping(sentence: string) {
  return BOOKKEEPING.some((pattern) => pattern.test(sentence));
}

test.each([
  "Then switch this off.",
  "Tick the Who or Where clock 1 for a lead.",
  "Remove any that the kids have overtaken.",
  "Look at Mr Sleet's clock.",
])("%s is bookkeeping", (sentence) => {
  expect(asksForBookkeeping(sentence)).toBe(true);
});

test.each([starter, summer, city, ...sequels])("$name asks the GM for no bookkeeping", ({ passages }) => {
  expect(passages.flatMap((passage) => passage.split(/(?<=\.) /)).filter(asksForBookkeeping)).toEqual([]);
});

test("the summer mystery takes four kids three days, among eight places or more, with somewhere to eat", () => {
  expect(summer.start.party).toHaveLength(4);
  expect(dayOf(summer.start.deadline)).toBe(3);
  expect(summer.laid.length).toBeGreaterThanOrEqual(8);
  expect(summer.laid.some(({ system }) => system.eatery)).toBe(true);
});

test("the city is shorter, and has food, a bed and credit for each of the three heroes", () => {
  const heroes = written("heroes/", { system: v.object({ state: v.object({ socialClass: v.number() }) }) });
  const places = city.places.map(({ system }) => system);
  expect(city.start.deadline).toBeLessThan(summer.start.deadline);
  expect(city.actors.flatMap(({ copyOf }) => copyOf ?? [])).toEqual(heroes.map(({ uuid }) => uuid));
  expect(heroes).toHaveLength(3);
  expect(places.some(({ eatery }) => eatery)).toBe(true);
  for (const rank of heroes.map(({ system }) => system.state.socialClass)) {
    expect(places.some(({ lodging }) => lodging && lodging.minClass <= rank && rank <= lodging.maxClass)).toBe(true);
    expect(places.some(({ lender }) => lender?.tiers.some(({ upToClass }) => rank <= upToClass))).toBe(true);
  }
});

test("the sequels are for the players' own kids, and the last ends on the last day of the holidays", () => {
  expect(sequels.map(({ start }) => start.party)).toEqual([[], []]);
  const game = new Game();
  for (const { name, start } of [summer, ...sequels]) {
    game.play("start", { name, weekday: start.weekday, earliest: start.earliest, at: start.deadline });
    game.play("end", {});
  }
  expect(game.summer.adventures.at(-1)?.to).toBe(game.summer.lastDay);
});

test("no two samples last as many scenes, and the sequels copy nobody and nowhere from the town", () => {
  const all = [starter, summer, city, ...sequels];
  expect(new Set(all.map(({ start }) => start.deadline - start.first)).size).toBe(all.length);
  const town = contents("pebblecombe");
  const names = [town, ...sequels].flatMap(({ places, actors }) => [...places, ...actors].map(({ name }) => name));
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test.each([city, ...sequels])("$name starts with every lead in reach, and no question in doubt", (each) => {
  const { rulebook, state } = new Table(each).game;
  const { leads, verdicts } = prospectsOf(rulebook, state, Object.keys(state.places), 1);
  expect([...leads].flatMap(([lead, prospects]) => (prospects.length === 0 ? lead : []))).toEqual([]);
  expect(new Set(verdicts.values())).toEqual(new Set(["enough"]));
});
