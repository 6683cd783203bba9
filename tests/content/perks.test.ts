import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ACTIONS, actionsOf } from "../../src/rules/kid/actions";
import { CHOICES } from "../../src/rules/idle-hours";
import { count, strings, word, written } from "./library";

const Perk = v.object({
  description: v.string(),
  bonus: word("none"),
  actions: strings,
  gain: word("none"),
  bends: word("none"),
  amount: count,
  hours: count,
  cares: count,
  limit: word("none"),
  when: word("always"),
});
const abilities = written("abilities/", { system: Perk });
const gear = written("gear/", { system: Perk });

const PHRASES = {
  bonus: { die: /\+1d on/, effect: /\+1 effect on/ },
  limit: { day: /once a day/i, adventure: /once an adventure/i },
  when: {
    late: /while you are out late/i,
    tired: /while you have fatigue/i,
    morning: /in the morning/i,
    afternoon: /in the afternoon/i,
    evening: /in the evening/i,
    night: /at night/i,
  },
  bends: {
    flashback: /a flashback costs you (\d+) Hours? less/,
    stayOut: /when you stay out, mark (\d+) Midnight Hours? less/,
    rest: /a Rest clears (\d+) of your Idle Hours/,
    lead: /leading a group action costs you (\d+) Hours? less/,
    homecoming: /roll (\d+) more dic?e on your homecoming/,
    help: /helping a friend costs you (\d+) Hours? less/,
  },
  gain: {
    idle: /clear (\d+) Idle Hour/,
    midnight: /clear (\d+) Midnight Hour/,
    cares: /clear (\d+) Care/,
    clues: /gain (\d+) Clue/,
    snacks: /gain (\d+) snack/,
    bucks: /gain (\d+) Buck/,
    meal: /gain (\d+) spare Meal/,
    sleep: /gain (\d+) spare Sleep/,
    fatigue: /end your run of Encounters/,
  },
};

/** What a player would take a description's last paragraph to mean. */
function promised(description: string) {
  const rule = description.split("\n\n").at(-1) ?? "";
  const which = (phrases: Record<string, RegExp>) => Object.entries(phrases).find(([, phrase]) => phrase.test(rule));
  const number = (phrase: RegExp, otherwise = 0) => Number(phrase.exec(rule)?.[1] ?? otherwise);
  const [gain, bends] = [which(PHRASES.gain), which(PHRASES.bends)];
  const measured = gain ?? bends;
  return {
    description,
    bonus: which(PHRASES.bonus)?.[0] ?? "none",
    // The sheet lists them, in the action set that is in use.
    actions: rule.includes("the actions named") ? expect.arrayContaining([expect.toBeOneOf([...ACTIONS])]) : [],
    gain: gain?.[0] ?? "none",
    bends: bends?.[0] ?? "none",
    amount: measured ? number(measured[1], 1) : 0,
    hours: number(/spend (\d+) Hour/i),
    cares: number(/mark (\d+) Care/i),
    limit: which(PHRASES.limit)?.[0] ?? "none",
    when: which(PHRASES.when)?.[0] ?? "always",
  };
}

test("there are at least twenty pieces of gear", () => {
  expect(gear.length).toBeGreaterThanOrEqual(20);
});

describe.each([...abilities, ...gear])("$name", ({ system: perk }) => {
  test("does exactly what its description says", () => {
    expect(perk).toEqual(promised(perk.description));
  });

  test("has only one of a bonus, a gain and a bent rule, and is never free without end", () => {
    expect([perk.bonus, perk.gain, perk.bends].filter((does) => does !== "none").length).toBeLessThanOrEqual(1);
    const occasional = perk.bonus !== "none" && perk.when !== "always";
    // A rule is bent unasked, so nothing is ever paid for it.
    const paidFor = perk.gain === "none" && perk.bends === "none" && perk.hours + perk.cares > 0;
    expect(perk.limit !== "none" || occasional || paidFor).toBe(true);
  });

  test("works in either action set", () => {
    const [blades, sunlight] = CHOICES.actionSet.map((set) => actionsOf(set).some((one) => perk.actions.includes(one)));
    expect(blades).toBe(sunlight);
  });
});

test.each(abilities)("$name uses Hours, Cares or the Day Stack", ({ system: perk }) => {
  const ofTime = ["idle", "midnight", "cares", "fatigue", "meal", "sleep"].includes(perk.gain);
  expect(ofTime || perk.bends !== "none" || perk.hours + perk.cares > 0 || perk.when !== "always").toBe(true);
});

test("each playbook starts with an ability that bends a rule of its own", () => {
  const playbooks = written("playbooks/", { system: v.object({ abilities: strings }) });
  const bent = playbooks.map(({ system }) => abilities.find(({ uuid }) => uuid === system.abilities[0])?.system.bends);
  expect(bent).toHaveLength(6);
  expect(new Set(bent)).toEqual(new Set(Object.keys(PHRASES.bends)));
});
