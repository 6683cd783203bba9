import { expect, test } from "vitest";
import { host } from "./support/host.ts";
import { expectEvents, LIDO, openWorld, WREN } from "./support/world.ts";

const theRules = async () => (await host()("gm")).api.rules;
const near = (chances) => Object.fromEntries(Object.entries(chances).map(([key, at]) => [key, expect.closeTo(at, 9)]));
const DAY = "meal encounter encounter rest encounter encounter meal encounter encounter sleep sleep sleep".split(" ");

// A macro may keep such objects, or write them out, and hand them to a later release.
const COUNTERS = {
  encounters: 0,
  sleeps: 0,
  rough: false,
  wait: 0,
  justAte: false,
  credits: { meal: 0, sleep: 0 },
  meals: 0,
  hadNight: false,
};
const HERO = {
  skill: 7,
  stamina: 14,
  wounds: 0,
  drained: 0,
  luck: 9,
  fullLuck: 9,
  socialClass: 3,
  specials: [],
  gold: 0,
  provisions: 0,
  debts: [],
  challenges: [],
};
const OPTIONS = {
  actionSet: "blades",
  chore: "all",
  growingUp: "drift",
  kidFatigue: "full",
  fullNight: "four",
  midnight: 6,
  week: 7,
};
const ACTION_SETS = {
  blades: {
    first: ["hunt", "study", "survey", "tinker"],
    second: ["finesse", "prowl", "skirmish", "wreck"],
    third: ["attune", "command", "consort", "sway"],
  },
  sunlight: {
    first: ["invent", "research", "talk"],
    second: ["scrap", "scramble", "sneak"],
    third: ["share", "dream", "tantrum"],
  },
};
const ACTIONS = Object.values(ACTION_SETS).flatMap((set) => Object.values(set).flat());
// prettier-ignore
const KID = {
  dots: Object.fromEntries(ACTIONS.map((action) => [action, 0])), idle: 0, midnight: 0, where: "out", grounded: false,
  question: null, owed: 0, nextHours: 0, escorted: false, cares: 0, maturities: [], lastAdventure: "", growing: 0,
  retired: false, harm: [], healing: 0, xp: { first: 0, second: 0, third: 0, playbook: 0 }, reviewDue: false,
  downtime: [], wantsChore: false, projects: [], playbook: { name: "", img: "", question: "", abilities: [] },
  perks: [], bucks: 0, clues: 0, snacks: 0, debts: [], helping: "", helpsWithCare: false, setUp: null, asks: [],
  groups: [],
};
// Since 2.0.0 a state must be whole. This is the changelog's upgrade step.
async function stateWith(ada = {}) {
  const { api } = await host()("gm");
  const state = api.state();
  return { ...state, options: { ...state.options, ...OPTIONS }, kids: { ada: { ...api.rules.newKid(), ...ada } } };
}

test("the constants, newKid, newHero and cleanCounters", async () => {
  const rules = await theRules();
  // prettier-ignore
  const LIMITS = {
    bonus: 20, pool: 30, hours: 99, members: 50, days: 999, clock: 100, list: 100, money: 1_000_000, score: 99,
    name: 100, line: 200, text: 5000,
  };
  expect(rules).toMatchObject({ OPTIMAL_DAY: DAY, ACTION_SETS, DEFAULT_OPTIONS: OPTIONS, LIMITS });
  expect([rules.newKid(), rules.newHero(), rules.cleanCounters()]).toMatchObject([KID, HERO, COUNTERS]);
});

test("dayOf, slotOf, periodOf, usualAt, sceneAt and timeLeft", async () => {
  const { dayOf, slotOf, periodOf, usualAt, sceneAt, timeLeft } = await theRules();
  expect([1, 4, 12, 13, 20].map((at) => [dayOf(at), slotOf(at), periodOf(at), usualAt(at)])).toEqual([
    [1, 1, "morning", "meal"],
    [1, 4, "afternoon", "rest"],
    [1, 12, "night", "sleep"],
    [2, 1, "morning", "meal"],
    [2, 8, "evening", "encounter"],
  ]);
  expect(sceneAt(3, 5)).toBe(29);
  const left = [15, 2, null].map((deadline) => timeLeft({ next: 4, deadline }));
  expect(left).toMatchObject([{ scenes: 12, encounters: 6 }, { scenes: 0, encounters: 0 }, null]);
});

test("fatigueOf, forbidden and pass", async () => {
  const { fatigueOf, forbidden, pass } = await theRules();
  expect([2, 3, 4].map((encounters) => fatigueOf({ ...COUNTERS, encounters }))).toEqual([0, 1, 2]);
  expect(forbidden(COUNTERS, "meal")).toBeNull();
  expect(forbidden({ ...COUNTERS, justAte: true }, "meal")).toMatchObject({ code: "mealAfterMeal" });
  expect(forbidden({ ...COUNTERS, wait: 4 }, "sleep")).toMatchObject({ code: "tooSoonToSleep", scenes: 4 });

  const missed = { counters: { encounters: 1 }, debt: { type: "missed", scene: "meal" }, fullNight: false };
  expect(pass(COUNTERS, "encounter", 1)).toMatchObject(missed);
  const early = {
    counters: { justAte: true, meals: 1, credits: { meal: 1 } },
    debt: { type: "creditEarned", scene: "meal" },
  };
  expect(pass(COUNTERS, "meal", 2)).toMatchObject(early);
  const night = { counters: { sleeps: 3, wait: 6, rough: false, hadNight: true }, debt: null, fullNight: true };
  expect(pass({ ...COUNTERS, sleeps: 2 }, "sleep", 12)).toMatchObject(night);
  expect(pass(COUNTERS, "sleep", 10, false).counters.rough).toBe(true);
});

test("mostEncounters and proposeDeadline", async () => {
  const { mostEncounters, proposeDeadline } = await theRules();
  const outlook = { next: 1, party: [COUNTERS] };
  expect(["rested", "free", "flatOut"].map((pace) => mostEncounters(outlook, 12, pace))).toMatchObject([
    { scenes: DAY, encounters: 6, losses: 0, fatigue: 0 },
    { encounters: 8, losses: 0, fatigue: 0 },
    { encounters: 12, losses: 5, fatigue: 10 },
  ]);
  expect(["easy", "standard", "tight"].map((difficulty) => proposeDeadline(outlook, 8, difficulty))).toMatchObject([
    { wanted: 12, encounters: 12, deadline: 21 },
    { wanted: 10, encounters: 10, deadline: 18 },
    { wanted: 8, encounters: 8, deadline: 15 },
  ]);
  expect(proposeDeadline({ next: 11988, party: [] }, 8, "tight")).toBeNull();
});

test("readPool, poolOdds, opposedOdds and readAmount", async () => {
  const { readPool, poolOdds, opposedOdds, readAmount } = await theRules();
  expect([readPool(2, [3, 1]), readPool(2, [4, 5]), readPool(2, [6, 6]), readPool(0, [6, 6])]).toMatchObject([
    { kept: 3, outcome: "bad" },
    { kept: 5, outcome: "partial" },
    { kept: 6, outcome: "critical" },
    { kept: 6, outcome: "full" },
  ]);
  expect(poolOdds(2)).toMatchObject(near({ bad: 9 / 36, partial: 16 / 36, full: 10 / 36, critical: 1 / 36 }));
  expect(poolOdds(0)).toMatchObject(near({ bad: 27 / 36, partial: 8 / 36, full: 1 / 36, critical: 0 }));

  const skill = (amount) => [{ why: "skill", amount }];
  expect(opposedOdds(skill(7), skill(7))).toMatchObject(near({ win: 575 / 1296, tie: 146 / 1296, lose: 575 / 1296 }));
  expect(opposedOdds(skill(8), skill(7), [4, 4])).toMatchObject(near({ win: 15 / 36, tie: 6 / 36, lose: 15 / 36 }));

  expect(["2d6 x 40 + 5", "heaps", "1d6 * 1d6", "99d6"].map((typed) => readAmount(typed))).toMatchObject([
    {
      ok: true,
      terms: [
        { count: 2, sides: 6, times: 40 },
        { count: 0, sides: 0, times: 5 },
      ],
    },
    { ok: false, fault: "unreadable" },
    { ok: false, fault: "diceTimesDice" },
    { ok: false, fault: "tooBig" },
  ]);
});

test("what is derived from a kid or a hero", async () => {
  const rules = await theRules();
  const derived = (cares, ...kinds) => {
    const maturities = kinds.map((kind) => ({ kind, tag: "", attribute: null, adventure: "", words: "" }));
    const names = ["capacity", "idleLeft", "caresClock", "maturityDue", "mayPayWithCare", "isGrownUp"];
    return names.map((name) => rules[name]({ ...KID, idle: 3, cares, maturities }));
  };
  expect(derived(0)).toEqual([10, 7, 4, false, false, false]);
  expect(derived(5, "job")).toEqual([8, 5, 6, false, true, false]);
  expect(derived(8, "job", "tag", "tag")).toEqual([6, 3, 8, true, false, false]);
  expect(derived(0, "job", "books", "tag", "tag")).toEqual([4, 1, null, false, false, true]);
  const dots = { ...KID.dots, prowl: 3, wreck: 1, sneak: 2 };
  expect([rules.rating(dots, "blades", "second"), rules.rating(dots, "sunlight", "second")]).toEqual([2, 1]);
  expect(rules.staminaLeft({ ...HERO, wounds: 3, drained: 2 })).toBe(9);
});

test("decide and rehearse", async () => {
  const { decide, rehearse } = await theRules();
  const [state, roll] = [await stateWith(), { type: "action", kid: "ada", action: "prowl", pushDie: true }];
  const dice = { count: 1, sides: 6, keep: "best" };
  expect(decide(state, roll)).toMatchObject({ ok: false, refusal: { code: "needsDice", dice } });
  expect(decide(state, roll, { dice: [{ ...dice, faces: [7] }] })).toMatchObject({ refusal: { code: "poolChanged" } });
  const decided = decide(state, roll, { dice: [{ ...dice, faces: [6] }] });
  expect(decided).toMatchObject({ ok: true, state: { kids: { ada: { idle: 2 } } } });
  expectEvents(decided.events, [
    { type: "action", who: "ada", roll: { outcome: "full" } },
    { type: "cost", hours: 2 },
  ]);
  const made = decide(state, { type: "addProject", kid: "ada", name: "Raft", size: 4 }, { id: "raft" });
  expect(made.state.kids.ada.projects).toMatchObject([{ id: "raft" }]);
  expect(state.kids.ada).toMatchObject({ idle: 0, projects: [] });

  const [owner, stranger] = [true, false].map((owns) => ({ gm: false, owns: () => owns }));
  expect(decide(state, roll, { sender: stranger }).refusal.code).toBe("notYours");
  expect(rehearse(state, roll, stranger).refusal.code).toBe("notYours");
  expect(rehearse(state, roll).events[0].roll.faces).toEqual([1]);
  expect(rehearse(state, roll, owner, () => [5]).events[0].roll.faces).toEqual([5]);
});

test("resistForecast and homecomingForecast", async () => {
  const { resistForecast, homecomingForecast } = await theRules();
  const resist = { type: "resist", kid: "ada", attribute: "first", bonus: 1 };
  expect(resistForecast(await stateWith({ idle: 7 }), resist)).toMatchObject(
    near({ hours: 2.5, called: 2 / 6, fetched: 0, care: 0 }),
  );
  const late = await stateWith({ idle: 10, midnight: 4, where: "late" });
  expect(resistForecast(late, resist)).toMatchObject(near({ called: 0, fetched: 4 / 6 }));
  expect(homecomingForecast(late, "ada")).toMatchObject(near({ pool: 2, grounded: 25 / 36 }));
  expect(homecomingForecast(await stateWith(), "ada")).toBeNull();
});

test("planForecast and isOpen", async () => {
  const { gm, start } = await openWorld({ alone: true });
  const { rules, state } = gm.api;
  await start({ members: [WREN], weekday: 5 });
  const plan = ["encounter", "meal", "meal", "rest"].map((kind, index) => ({ at: index + 1, kind, place: "" }));
  const forecast = rules.planForecast(state(), plan);
  expect(forecast).toMatchObject({
    steps: [
      { step: plan[0], refusal: null },
      { refusal: null },
      { refusal: { code: "mealAfterMeal" } },
      { events: [] },
    ],
    after: { kids: { [WREN]: { idle: 1 } }, adventure: { stack: { next: 3 } } },
  });
  expectEvents(forecast.steps[0].events, [{ type: "missed", who: WREN, scene: "meal" }]);
  expect([2, 10, 14, 26].map((at) => rules.isOpen(state(), LIDO, at))).toEqual([true, false, false, true]);
});
