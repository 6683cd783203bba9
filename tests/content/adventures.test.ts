import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cleanCounters } from "../../src/rules/day-stack/counters";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { dayOf, PERIODS, usualEncountersBy } from "../../src/rules/core/slots";
import { readAmount } from "../../src/rules/place/amount";
import { Game } from "../rules/support/game";
import { count, strings, word, written } from "./library";

const switches = v.optional(v.array(v.object({ place: v.string(), entry: v.string() })), []);
const Prepared = v.object({
  party: strings,
  places: strings,
  cast: strings,
  deadline: v.number(),
  weekday: v.number(),
  earliest: v.optional(v.number(), 1),
  encounters: v.number(),
  events: v.array(v.object({ at: v.number(), clock: word(""), switches })),
  clocks: v.array(v.object({ id: v.string() })),
});
const period = v.picklist(PERIODS);
const Location = v.object({
  closedDays: v.optional(v.array(v.number()), []),
  entries: v.array(
    v.object({
      id: v.string(),
      from: period,
      to: period,
      npcs: strings,
      amount: word(""),
      text: word(""),
      opening: word("any"),
      clock: word(""),
      closed: v.optional(v.boolean()),
      unnamed: v.optional(v.boolean()),
    }),
  ),
  eatery: v.optional(v.object({ price: count })),
  lodging: v.optional(v.object({ minClass: count, maxClass: count })),
  lender: v.optional(v.object({ tiers: v.array(v.object({ upToClass: count })) })),
});

function adventure(slug: string) {
  const folder = `adventures/${slug}`;
  const [cover] = written(`${folder}/items/adventure.yaml`, { system: Prepared });
  if (!cover) throw new Error(`${folder} has no items/adventure.yaml`);
  const others = written(`${folder}/items/`, {}).filter(({ uuid }) => uuid !== cover.uuid);
  const journals = written(`${folder}/journal/`, { pages: v.array(v.object({ markdown: word("") })) });
  return {
    name: cover.name,
    start: cover.system,
    places: others.flatMap(({ file }) => written(file.replace("packs/", ""), { system: Location })),
    actors: written(`${folder}/actors/`, { copyOf: v.optional(v.string()) }),
    guide: journals.flatMap(({ pages }) => pages.map(({ markdown }) => markdown.replaceAll("\n", " "))).join(" "),
  };
}

const summer = adventure("the-admiral-is-missing");
const city = adventure("high-water-at-candlewick");
const sequels = ["the-breakneck-derby", "the-last-low-tide"].map(adventure);
const outlook = { next: 1, party: [cleanCounters()], curfew: true };

describe.each([summer, city, ...sequels])("$name", ({ start, places, actors, guide }) => {
  const wanted = start.encounters;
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
    const times = start.events.map(({ at }) => at);
    expect(Math.min(...times)).toBe(1);
    expect(Math.max(...times)).toBeLessThanOrEqual(start.deadline);
    expect(start.clocks.length).toBeGreaterThanOrEqual(2);
  });

  test("starts with its ready characters, and puts every other at some place", () => {
    const uuids = (ready: boolean) => actors.filter(({ copyOf }) => !!copyOf === ready).map(({ uuid }) => uuid);
    const met = new Set(places.flatMap(({ system }) => system.entries.flatMap(({ npcs }) => npcs)));
    expect(start.party.toSorted()).toEqual(uuids(true).toSorted());
    expect([...met].toSorted()).toEqual(uuids(false).toSorted());
  });

  test("lists all its places and people, and names no clock or entry that it lacks", () => {
    expect(start.places.toSorted()).toEqual(places.map(({ uuid }) => uuid).toSorted());
    expect([...start.cast, ...start.party].toSorted()).toEqual(actors.map(({ uuid }) => uuid).toSorted());
    const entries = places.flatMap(({ uuid, system }) => system.entries.map((entry) => ({ ...entry, place: uuid })));
    const clocks = ["", ...start.clocks.map(({ id }) => id)];
    expect([...entries, ...start.events].filter(({ clock }) => !clocks.includes(clock))).toEqual([]);
    const thrown = start.events.flatMap((event) => event.switches);
    expect(thrown.length).toBeGreaterThan(0);
    expect(
      thrown.filter((each) => !entries.some(({ place, id }) => place === each.place && id === each.entry)),
    ).toEqual([]);
  });

  test("has nobody behind the counter on a closed day, and names no stranger", () => {
    const shut = places.filter(({ system }) => system.closedDays.length > 0).map(({ system }) => system.entries);
    expect(shut.length).toBeGreaterThan(0);
    expect(shut.flat().filter(({ npcs, closed, opening }) => npcs.length > 0 && !closed && opening === "any")).toEqual(
      [],
    );
    expect(shut.filter((entries) => !entries.some(({ opening }) => opening === "closed"))).toEqual([]);
    const strangers = places
      .flatMap(({ system }) => system.entries)
      .filter(({ text }) => /Some(one|body) (in a|is sitting)/.test(text));
    expect(strangers.filter(({ npcs, unnamed }) => npcs.length > 0 && !unnamed)).toEqual([]);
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
  expect(summer.start.party).toHaveLength(4);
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

test("the sequels are for the players' own kids, and the last ends on the last day of the holidays", () => {
  expect(sequels.map(({ start }) => start.party)).toEqual([[], []]);
  const game = new Game();
  for (const { name, start } of [summer, ...sequels]) {
    game.play("start", { name, weekday: start.weekday, earliest: start.earliest, at: start.deadline });
    game.play("end", {});
  }
  expect(game.summer.adventures.at(-1)?.to).toBe(game.summer.lastDay);
});
