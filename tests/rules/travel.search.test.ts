// What is foretold of a party that travels, against what really playing it brings.
import fc from "fast-check";
import { expect, it } from "vitest";
import { PERIODS, SCENE_KINDS } from "../../src/rules/core/slots";
import { decide } from "../../src/rules/core/decide";
import type { State } from "../../src/rules/core/state";
import { nextScene, NO_CHOICE } from "../../src/rules/day-stack/next-scene";
import { isInHours } from "../../src/rules/day-stack/opening";
import { planForecast, planWithVotes } from "../../src/rules/day-stack/plan";
import { prospectsOf } from "../../src/rules/day-stack/prospects";
import { RULEBOOK } from "../../src/rules/idle-hours";
import { entry, Game, place } from "./support/game";

const rook = { provisions: 50, gold: 50 };
const NAMES = ["shop", "tower", "wreck"];

it("the big button plays a plan with journeys in it as it was forecast", () => {
  const lodging = { on: true, price: 1, minClass: 0, maxClass: 8 };
  const places = { shop: place({}), tower: place({ distance: 1, lodging }), wreck: place({ distance: 2 }) };
  const step = fc.record({ kind: fc.constantFrom(...SCENE_KINDS), place: fc.constantFrom("", ...NAMES) });
  let journeys = 0;
  const property = fc.property(fc.integer({ min: 1, max: 12 }), fc.array(step, { maxLength: 5 }), (at, scenes) => {
    const game = new Game({ rook, places }).with(["rook"], { at });
    game.play("pencil", { scenes });
    const { steps, after } = planForecast(RULEBOOK, game.state, planWithVotes(game.state, game.adventure));
    while (game.stack.next < after.adventure!.stack.next) {
      const { type, ...fields } = nextScene(RULEBOOK, game.state, game.adventure, NO_CHOICE);
      // The forecast ends with the plan, where the big button would sleep on until morning.
      game.play(type, { ...fields, night: false });
    }
    expect([game.stack, game.state.heroes]).toEqual([after.adventure!.stack, after.heroes]);
    journeys += steps.filter(({ events }) => events.some(({ type }) => type === "travelled")).length;
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(journeys).toBeGreaterThan(100);
});

const leads = NAMES.map((id) => ({ id, text: id, question: "why", place: id, entry: "all" }));
const clocks = [{ id: "why", name: "Why?", size: 3 }];

function placesFrom(written) {
  return Object.fromEntries(
    written.map(({ distance, hours }, index) => [
      NAMES[index],
      place({ distance, entries: [entry(hours ? { from: hours, to: hours } : {})] }),
    ]),
  );
}

/** Whether a party that is sent from place to place, or waits, can be at each one in its entry's hours by the deadline. */
function canVisit(state: State, left: string[], deadline: number): boolean {
  if (left.length === 0) return true;
  if (state.adventure!.stack.next > deadline) return false;
  return [...left, ""].some((to) => {
    const played = decide(RULEBOOK, state, { type: "scene", kind: "encounter", place: to, waive: true });
    if (!played.ok) throw new Error(played.refusal.code);
    const { next, members } = played.state.adventure!.stack;
    const here = members[0]!.place;
    if (next - 1 > deadline) return false;
    const there = state.places[here];
    const isFound = (name: string) => name === here && isInHours(state, there!, there!.entries[0]!, next - 1);
    return canVisit(
      played.state,
      left.filter((name) => !isFound(name)),
      deadline,
    );
  });
}

it("leads at far places are enough just when some round of journeys really gets them all", () => {
  const period = fc.constantFrom(...PERIODS.slice(0, 3));
  const written = fc.record({ distance: fc.integer({ min: 0, max: 2 }), hours: fc.option(period) });
  const verdicts = new Set<unknown>();
  const property = fc.property(fc.tuple(written, written, written), fc.integer({ min: 5, max: 9 }), (all, deadline) => {
    const places = placesFrom(all);
    const { state } = new Game({ rook, places }).with(["rook"], { at: 2, deadline, clocks, leads });
    const verdict = prospectsOf(RULEBOOK, state, NAMES, 1).verdicts.get("why");
    expect(verdict).toBe(canVisit(state, NAMES, deadline) ? "enough" : "short");
    verdicts.add(verdict);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(verdicts.size).toBe(2);
});

it("two who split up can get the leads just when each can really make a round of their share", () => {
  const written = fc.record({
    distance: fc.integer({ min: 0, max: 2 }),
    hours: fc.option(fc.constantFrom(...PERIODS.slice(0, 2))),
  });
  const shares = [[], ...NAMES.map((name) => [name])];
  const verdicts = new Set<unknown>();
  const start = fc.constantFrom("", ...NAMES);
  const property = fc.property(fc.tuple(written, written, written), start, fc.nat(4), (all, first, more) => {
    const places = placesFrom(all);
    const deadline = 3 + more;
    const game = new Game({ rook, ada: {}, places }).with(["rook", "ada"], { at: 2, deadline, clocks, leads });
    // One of them may be a scene along a road already.
    const isFar = !!places[first]?.distance;
    game.play("scene", { oneScene: true, each: isFar ? [{ member: "rook", place: first }] : [] });
    const { state, adventure, stack } = game;
    const [his, hers] = stack.members.map((seat) => ({
      ...state,
      adventure: { ...adventure, stack: { ...stack, members: [seat] } },
    }));
    const canShare = (one: State, other: State, share: string[]) =>
      canVisit(one, share, deadline) &&
      canVisit(
        other,
        NAMES.filter((name) => !share.includes(name)),
        deadline,
      );
    const canSplit = shares.some((share) => canShare(his!, hers!, share) || canShare(hers!, his!, share));
    const verdict = prospectsOf(RULEBOOK, state, NAMES, 2).verdicts.get("why");
    expect(verdict !== "short").toBe(canSplit);
    verdicts.add(verdict);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(verdicts).toEqual(new Set(["enough", "split", "short"]));
});
