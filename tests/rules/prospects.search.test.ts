import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PERIODS } from "../../src/rules/core/slots.ts";
import { canGather } from "../../src/rules/day-stack/gathering.ts";
import { isSure, prospectsOf } from "../../src/rules/day-stack/prospects.ts";
import { entryViewsAt } from "../../src/rules/day-stack/visits.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { entry, Game, place } from "./support/game.ts";

const lead = (id: string, more = {}) => ({ id, text: id, question: "who", ...more });
const outlook = (game: Game, groups = 2) => prospectsOf(RULEBOOK, game.state, Object.keys(game.state.places), groups);

describe("against brute force", () => {
  const PLACES = ["pier", "shop", "yard"];
  const some = fc.constantFrom;
  const anyEntry = (id: string) =>
    fc.record({
      id: some(id),
      from: some(...PERIODS),
      to: some(...PERIODS),
      npcs: fc.subarray(["dee"]),
      firstDay: some(0, 0, 2),
      weekdays: some([], [], [1]),
      opening: some("any", "any", "open", "closed"),
      off: some(false, false, true),
      clock: some("", "", "tide"),
      until: some(true),
    });
  const anyPlace = fc.record({ closedDays: some([], [0]), entries: fc.tuple(anyEntry("a"), anyEntry("b")) });
  const onEntry = { place: some(...PLACES), entry: some("a", "b") };
  const by = fc.integer({ min: 1, max: 2 });
  const anyLead = fc.oneof(
    { arbitrary: fc.record({ ...onEntry, by }), weight: 5 },
    fc.record({ person: some("dee"), by }),
  );
  const anyEvent = fc.record({
    at: fc.integer({ min: 12, max: 15 }),
    clock: some("", "tide"),
    switches: fc.tuple(fc.record({ ...onEntry, on: fc.boolean() })),
  });
  const anyTown = fc.record({
    places: fc.tuple(anyPlace, anyPlace, anyPlace),
    leads: fc.array(anyLead, { minLength: 3, maxLength: 7 }),
    pins: fc.array(anyEvent, { maxLength: 3 }),
    deadline: fc.integer({ min: 12, max: 14 }),
    size: fc.integer({ min: 2, max: 7 }),
  });

  /** Really plays every scene, and notes which leads the stage would offer at each place. */
  function played(game: Game) {
    const scenes = [];
    while (game.stack.next <= game.stack.deadline!) {
      const { next } = game.stack;
      game.play("scene", { kind: "rest" });
      const leadsAt = (where: string) =>
        game.adventure.leads!.filter((each) =>
          entryViewsAt(game.state, where, next).some(
            ({ applies, entry: { id, npcs } }) =>
              applies && (npcs.includes(each.person) || (each.place === where && each.entry === id)),
          ),
        );
      scenes.push({ at: next, found: PLACES.map(leadsAt) });
    }
    return scenes;
  }

  /** Tries every route. */
  function most([choice, ...later], had = []) {
    if (!choice) return [...new Set(had)].reduce((total, each) => total + each.by, 0);
    return Math.max(...choice.map((bundle) => most(later, [...had, ...bundle])));
  }

  it("finds the same places, times and verdict as playing every route", () => {
    const seen = new Set();
    const holds = fc.property(anyTown, ({ places, leads, pins, deadline, size }) => {
      const built = places.map((each, n) => [PLACES[n], place({ ...each, entries: each.entries.map(entry) })]);
      const game = new Game({ places: Object.fromEntries(built) }).with([], {
        at: 12,
        deadline,
        clocks: [
          { id: "who", name: "Who?", size },
          { id: "tide", name: "Tide", size: 1 },
        ],
        leads: leads.map((each, n) => lead(`l${n}`, each)),
        pins: pins.map((each, n) => ({ id: `e${n}`, ...each })),
      });
      const told = outlook(game);
      const scenes = played(game);
      const had = scenes.flatMap((scene) =>
        scene.found.flatMap((found, n) => found.map(({ id }) => `${id} ${PLACES[n]} ${scene.at}`)),
      );
      const foretold = [...told.leads].flatMap(([id, all]) =>
        all.filter(isSure).map((each) => `${id} ${each.place} ${each.at}`),
      );
      expect(foretold.toSorted()).toEqual(had.toSorted());

      const together = scenes.map(({ found }) => found);
      const apart = together.flatMap((found) => [found, found]);
      const splitOrShort = most(apart) >= size ? "split" : "short";
      expect(told.verdicts.get("who")).toBe(most(together) >= size ? "enough" : splitOrShort);
      seen.add(told.verdicts.get("who"));
    });
    fc.assert(holds, { numRuns: 300, seed: 22 });
    expect(seen).toEqual(new Set(["enough", "split", "short"]));
  });

  it("gathers just as much as the best of all routes", () => {
    const things = [1, 1, 1, 2, 2, 3, 0, 1].map((worth, n) => ({ id: `t${n}`, by: worth }));
    const anyChoice = fc.array(fc.subarray(things, { maxLength: 3 }), { minLength: 1, maxLength: 3 });
    const holds = fc.property(fc.array(anyChoice, { maxLength: 3 }), (once) => {
      const choices = [...once, ...once];
      const best = most(choices);
      expect([canGather(choices, best), canGather(choices, best + 1)]).toEqual([true, false]);
    });
    fc.assert(holds, { numRuns: 300, seed: 22 });
  });
});
