import { expect } from "vitest";
import { BANK, bothWays, BRAND, PIP, ROOK, WREN } from "./support/world.ts";

const [kid, hero] = [WREN, BRAND];

bothWays("takePlaybook and build", async ({ byOwner }) => {
  const playbook = { name: "Snoop", img: "snoop.svg", question: "Did you pry?", abilities: ["Item.Nosy000000000000"] };
  const choices = { playbook, dots: { study: 2, sneak: 1 }, perks: [{ kind: "gear", name: "Notebook" }] };
  const made = { playbook, dots: { study: 2, sneak: 1, hunt: 0 }, perks: [{ kind: "gear", name: "Notebook" }] };
  const events = [{ type: "playbook", who: WREN, name: "Snoop" }];
  await byOwner("takePlaybook", { kid, ...choices }, { events, state: { [WREN]: made } });
  await byOwner("build", { kid: PIP, ...choices }, { state: { [PIP]: made } });
});

bothWays("takePerk, editPerk and dropPerk", async ({ byOwner, set, state }) => {
  const perk = {
    kind: "ability",
    name: "Night owl",
    img: "owl.svg",
    description: "You see in the dark.",
    bonus: "effect",
    actions: ["prowl", "sneak"],
    gain: "clues",
    amount: 2,
    hours: 1,
    cares: 1,
    limit: "day",
    when: "night",
  };
  await set(kid, "xp", 8, "playbook");
  const id = await byOwner(
    "takePerk",
    { kid, perk, withXp: true },
    {
      events: [
        { type: "took", who: WREN, name: "Night owl" },
        { type: "xpSpent", who: WREN, count: 8 },
      ],
    },
  );
  expect(state()[kid]).toMatchObject({ xp: { playbook: 0 }, perks: [{ id, ...perk, usedOn: 0 }] });

  const usual = {
    bonus: "none",
    actions: [],
    gain: "none",
    amount: 1,
    hours: 0,
    cares: 0,
    limit: "none",
    when: "always",
  };
  const edited = { state: { [WREN]: { perks: [{ id, kind: "ability", name: "Lark", ...usual }] } } };
  await byOwner("editPerk", { kid, id, perk: { kind: "ability", name: "Lark" } }, edited);
  await byOwner("dropPerk", { kid, perk: id }, { state: { [WREN]: { perks: [] } } });
});

bothWays("usePerk", async ({ byOwner, given, grow }) => {
  const round = { kind: "ability", name: "Paper round", gain: "bucks", amount: 3, hours: 2 };
  const perk = await given("takePerk", { kid, perk: round });
  await byOwner(
    "usePerk",
    { kid, perk },
    {
      events: [
        { type: "cost", who: WREN, hours: 2, reason: "perk" },
        { type: "used", who: WREN, name: "Paper round" },
        { type: "gained", who: WREN, gain: "bucks", count: 3 },
      ],
      state: { [WREN]: { idle: 2, bucks: 3 } },
    },
  );
  await grow({ kind: "reasoned" });
  await byOwner("usePerk", { kid, perk, care: true }, { state: { [WREN]: { idle: 2, bucks: 6, cares: 1 } } });
});

bothWays("correct, on every track", async ({ byOwner, given }) => {
  const corrects = (actor, fields, after) => byOwner("correct", { actor, ...fields }, { state: { [actor]: after } });
  const kids = { idle: 7, midnight: 5, cares: 3, growing: 4, healing: 2, bucks: 12, clues: 1, snacks: 6 };
  for (const [track, value] of Object.entries(kids)) await corrects(kid, { track, value }, { [track]: value });
  await corrects(kid, { track: "dots", key: "dream", value: 3 }, { dots: { dream: 3 } });
  await corrects(kid, { track: "xp", key: "playbook", value: 5 }, { xp: { playbook: 5 } });
  const key = await given("addProject", { kid, name: "Raft", size: 6 });
  await corrects(kid, { track: "project", key, value: 4 }, { projects: [{ ticks: 4 }] });

  const heroes = {
    skill: 9,
    stamina: 20,
    wounds: 3,
    drained: 2,
    fullLuck: 11,
    luck: 8,
    socialClass: 5,
    gold: 40,
    provisions: 4,
  };
  for (const [track, value] of Object.entries(heroes)) await corrects(hero, { track, value }, { [track]: value });
  await corrects(hero, { track: "left", value: 10 }, { stamina: 20, wounds: 8, drained: 2 });
});

bothWays("setSpecial, test, luck and removeSpecial", async ({ byOwner, given, start }) => {
  const locks = { name: "Locks", rating: 2 };
  await byOwner("setSpecial", { hero, ...locks }, { state: { [BRAND]: { specials: [locks] } } });
  const skill = { why: "skill", amount: 7 };
  const tested = (faces, success, ...sources) => ({
    dice: faces,
    events: [{ type: "test", who: BRAND, attempt: { faces, sources: [skill, ...sources] }, success }],
  });
  await byOwner("test", { hero }, tested([3, 4], true));
  const sources = [
    { why: "special", amount: 2, name: "Locks" },
    { why: "place", amount: -3, name: "Door" },
  ];
  await byOwner("test", { hero, special: "Locks", test: "Door", modifier: -3 }, tested([3, 4], false, ...sources));
  await byOwner("test", { hero, modifier: 9 }, tested([6, 6], false, { why: "bonus", amount: 9 }));

  await start({ at: 2 });
  for (let scenes = 0; scenes < 3; scenes++) await given("scene", { kind: "encounter" });
  await byOwner("test", { hero }, tested([3, 4], false, { why: "fatigue", amount: -1 }));
  await byOwner("test", { hero, fatigue: false }, tested([3, 4], true));

  await byOwner(
    "luck",
    { hero },
    {
      dice: [4, 5],
      events: [
        { type: "luck", who: BRAND, attempt: { faces: [4, 5], sources: [{ why: "luck", amount: 9 }] }, success: true },
        { type: "luckSpent", who: BRAND, count: 1 },
      ],
      state: { [BRAND]: { luck: 8, fullLuck: 9 } },
    },
  );
  await byOwner("removeSpecial", { hero, name: "Locks" }, { state: { [BRAND]: { specials: [] } } });
});

bothWays("oppose and answerTest", async ({ byOwner, given, gm, play, start, state }) => {
  await given("setSpecial", { hero, name: "Swords", rating: 2 });
  await given("setSpecial", { hero: ROOK, name: "Clubs", rating: 3 });
  await start({ at: 2 });
  for (let scenes = 0; scenes < 3; scenes++) await given("scene", { kind: "encounter" });
  const effort = { hero, special: "Swords", test: "Mud", modifier: -1, fatigue: false };
  const skill = { why: "skill", amount: 7 };
  const brands = [skill, { why: "special", amount: 2 }, { why: "place", amount: -1, name: "Mud" }];

  await byOwner(
    "oppose",
    { ...effort, opponent: ROOK, theirSpecial: "Clubs" },
    {
      dice: [5, 4, 3, 3],
      events: [
        {
          type: "opposed",
          who: BRAND,
          attempt: { faces: [5, 4], sources: brands },
          opponent: ROOK,
          answer: { faces: [3, 3], sources: [skill, { why: "special", amount: 3, name: "Clubs" }] },
          verdict: "win",
        },
      ],
    },
  );

  const waiting = { dice: [2, 3], events: [{ type: "challenge", who: ROOK, attempt: { faces: [2, 3] } }] };
  const challenge = await play(gm, "oppose", { hero: ROOK }, waiting);
  expect(state()[ROOK].challenges).toMatchObject([{ id: challenge, faces: [2, 3], sources: [skill] }]);
  await byOwner(
    "answerTest",
    { ...effort, challenger: ROOK, challenge },
    {
      dice: [1, 3],
      events: [
        { type: "opposed", who: ROOK, opponent: BRAND, answer: { faces: [1, 3], sources: brands }, verdict: "tie" },
      ],
      state: { [ROOK]: { challenges: [] } },
    },
  );
});

bothWays("borrow, repay and forgive", async ({ byGm, byOwner, set, state }) => {
  const debt = await byOwner(
    "borrow",
    { actor: hero, place: BANK, money: 11 },
    {
      events: [{ type: "borrowed", who: BRAND, money: 11, owed: 14, name: "Bank" }],
    },
  );
  expect(state()[hero]).toMatchObject({ gold: 11, debts: [{ id: debt, lender: BANK, name: "Bank", owed: 14 }] });
  await byOwner(
    "repay",
    { actor: hero, debt, money: 5 },
    {
      events: [{ type: "repaid", who: BRAND, money: 5, owed: 9, name: "Bank" }],
      state: { [BRAND]: { gold: 6, debts: [{ owed: 9 }] } },
    },
  );
  await set(hero, "gold", 10);
  await byOwner("repay", { actor: hero, debt }, { state: { [BRAND]: { gold: 1, debts: [] } } });

  const lent = { state: { [WREN]: { bucks: 3, debts: [{ owed: 4 }] } } };
  const owing = await byOwner("borrow", { actor: kid, place: BANK, money: 3 }, lent);
  await byGm(
    "forgive",
    { actor: kid, debt: owing },
    {
      events: [{ type: "forgiven", who: WREN, name: "Bank" }],
      state: { [WREN]: { bucks: 3, debts: [] } },
    },
  );
});
