import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cleanCounters } from "../../src/rules/day-stack/counters";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { dayOf, PERIODS, usualEncountersBy } from "../../src/rules/core/slots";
import { readAmount } from "../../src/rules/place/amount";
import { count, strings, word, written } from "./library";

const Plan = v.object({
  start: v.object({
    members: strings,
    deadline: v.number(),
    pins: v.array(v.object({ at: v.number() })),
    clocks: v.array(v.unknown()),
  }),
  encounters: v.object({ needed: v.number(), extra: v.number() }),
});
const period = v.picklist(PERIODS);
const Location = v.object({
  entries: v.array(v.object({ id: v.string(), from: period, to: period, npcs: strings, amount: word("") })),
  eatery: v.optional(v.object({ price: count })),
  lodging: v.optional(v.object({ minClass: count, maxClass: count })),
  lender: v.optional(v.object({ tiers: v.array(v.object({ upToClass: count })) })),
});

function adventure(slug: string) {
  const folder = `adventures/${slug}`;
  const [cover] = written(`${folder}/adventure.yaml`, { flags: v.object({ "idle-hours": Plan }) });
  if (!cover) throw new Error(`${folder} has no adventure.yaml`);
  const journals = written(`${folder}/journal/`, { pages: v.array(v.object({ markdown: v.string() })) });
  return {
    name: cover.name,
    ...cover.flags["idle-hours"],
    places: written(`${folder}/items/`, { system: Location }),
    actors: written(`${folder}/actors/`, { copyOf: v.optional(v.string()) }),
    guide: journals.flatMap(({ pages }) => pages.map(({ markdown }) => markdown.replaceAll("\n", " "))).join(" "),
  };
}

const summer = adventure("the-admiral-is-missing");
const city = adventure("high-water-at-candlewick");
const outlook = { next: 1, party: [cleanCounters()] };

describe.each([summer, city])("$name", ({ start, encounters, places, actors, guide }) => {
  const wanted = encounters.needed + encounters.extra;
  const fit = mostEncounters(outlook, start.deadline, "rested");

  test("can be finished on full nights, at no cost", () => {
    expect(fit.encounters).toBeGreaterThanOrEqual(wanted);
    expect(fit).toMatchObject({ losses: 0, fatigue: 0 });
  });

  test("has a deadline between the planner's tight and standard proposals", () => {
    expect(proposeDeadline(outlook, wanted, "tight")?.deadline).toBeLessThanOrEqual(start.deadline);
    expect(proposeDeadline(outlook, wanted, "standard")?.deadline).toBeGreaterThanOrEqual(start.deadline);
  });

  test("tells the GM how many Encounters it takes, and how many the Optimal Day gives", () => {
    expect(guide).toContain(
      `That makes ${wanted}, and the usual days hold ${usualEncountersBy(start.deadline)} before`,
    );
  });

  test("opens on a timed event, has none after the deadline, and has clocks", () => {
    const times = start.pins.map(({ at }) => at);
    expect(Math.min(...times)).toBe(1);
    expect(Math.max(...times)).toBeLessThanOrEqual(start.deadline);
    expect(start.clocks.length).toBeGreaterThanOrEqual(2);
  });

  test("starts with its ready characters, and puts every other at some place", () => {
    const uuids = (ready: boolean) => actors.filter(({ copyOf }) => !!copyOf === ready).map(({ uuid }) => uuid);
    const met = new Set(places.flatMap(({ system }) => system.entries.flatMap(({ npcs }) => npcs)));
    expect(start.members.toSorted()).toEqual(uuids(true).toSorted());
    expect([...met].toSorted()).toEqual(uuids(false).toSorted());
  });

  test("links its guide to every place and character", () => {
    expect([...places, ...actors].filter(({ uuid }) => !guide.includes(`@UUID[${uuid}]`))).toEqual([]);
  });

  test.each(places)("$name has something in every period, and changes through the day", ({ system: { entries } }) => {
    const at = (now: number) =>
      entries.filter((each) => PERIODS.indexOf(each.from) <= now && now <= PERIODS.indexOf(each.to));
    const sights = PERIODS.map((_, now) =>
      at(now)
        .map(({ id }) => id)
        .join(),
    );
    expect(sights).not.toContain("");
    expect(new Set(sights).size).toBeGreaterThanOrEqual(3);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    expect(entries.filter(({ amount }) => amount && !readAmount(amount).ok)).toEqual([]);
  });
});

test("the summer mystery takes four kids three days, among eight places or more, with somewhere to eat", () => {
  expect(summer.start.members).toHaveLength(4);
  expect(dayOf(summer.start.deadline)).toBe(3);
  expect(summer.places.length).toBeGreaterThanOrEqual(8);
  expect(summer.places.some(({ system }) => system.eatery)).toBe(true);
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
