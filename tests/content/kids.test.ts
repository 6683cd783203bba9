import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ACTIONS, actionsOf, STARTING_DOTS } from "../../src/rules/kid/actions";
import { sum } from "../../src/rules/core/limits";
import { CHOICES } from "../../src/rules/idle-hours";
import { strings, written } from "./library";

const dots = v.record(v.picklist(ACTIONS), v.number());
const playbooks = written("playbooks/", {
  system: v.object({ question: v.string(), dots, abilities: strings, gear: strings }),
});
const kids = written("kids/", {
  system: v.object({ state: v.object({ dots, playbook: v.string(), perks: strings }) }),
});

function totals(given: v.InferOutput<typeof dots>) {
  return CHOICES.actionSet.map((set) => sum(actionsOf(set).map((action) => given[action] ?? 0)));
}

describe("playbooks", () => {
  test("there are six, and a ready kid for each", () => {
    expect(playbooks).toHaveLength(6);
    const played = kids.map(({ system }) => system.state.playbook);
    expect(played.toSorted()).toEqual(playbooks.map(({ uuid }) => uuid).toSorted());
  });

  test.each(playbooks)("$name has 3 dots in each set, a question, abilities and gear", ({ system }) => {
    expect(totals(system.dots)).toEqual([3, 3]);
    expect(system.question).toMatch(/\?$/);
    expect(system.abilities.length).toBeGreaterThanOrEqual(4);
    expect([2, 3]).toContain(system.gear.length);
  });

  test("every ability belongs to exactly one", () => {
    const abilities = written("abilities/", {}).map(({ uuid }) => uuid);
    expect(playbooks.flatMap(({ system }) => system.abilities).toSorted()).toEqual(abilities.toSorted());
  });
});

describe.each(kids)("$name", ({ system: { state } }) => {
  const playbook = playbooks.find(({ uuid }) => uuid === state.playbook)?.system;

  test("has a new kid's dots in both sets, the playbook's among them", () => {
    expect(totals(state.dots)).toEqual([STARTING_DOTS.total, STARTING_DOTS.total]);
    expect(Math.max(...Object.values(state.dots))).toBeLessThanOrEqual(STARTING_DOTS.each);
    expect(ACTIONS.filter((action) => (state.dots[action] ?? 0) < (playbook?.dots[action] ?? 0))).toEqual([]);
  });

  test("starts with the playbook's first ability and its gear", () => {
    expect(state.perks).toEqual([playbook?.abilities[0], ...(playbook?.gear ?? [])]);
  });
});

test("there is one Maturity of each kind", () => {
  const kinds = written("maturities/", { system: v.object({ kind: v.string() }) }).map(({ system }) => system.kind);
  expect(kinds.toSorted()).toEqual(["books", "compassionate", "embodied", "job", "reasoned", "responsible"]);
});

test("no two characters share a portrait", () => {
  const npcs = written("adventures/", { type: v.optional(v.string()), img: v.optional(v.string()) });
  const ready = ["kids/", "heroes/"].flatMap((folder) => written(folder, { img: v.string() }));
  // Townsfolk come back in later adventures.
  const people = new Map([...ready, ...npcs.filter(({ type }) => type === "npc")].map(({ name, img }) => [name, img]));
  const portraits = [...people.values()];
  expect(portraits.length).toBeGreaterThan(ready.length);
  expect([...new Set(portraits)]).toEqual(portraits);
});
