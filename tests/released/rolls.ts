import { expect } from "vitest";
import { bothWays, MOSS, PIP, WREN } from "./support/world.ts";

const prowl = { kid: WREN, action: "prowl" };
/** An action's event, and Wren's unless `terms` say otherwise. */
const acted = (roll, terms = {}) => ({ type: "action", who: WREN, roll, ...terms });
const from = (...sources) => ({ sources: [{ why: "dots", amount: 2 }, ...sources] });

bothWays("action: outcomes, terms, pushes and bargains", async ({ byOwner, set }) => {
  await byOwner("action", prowl, {
    dice: [6, 3],
    events: [acted({ size: 0, faces: [6, 3], kept: 3, outcome: "bad" })],
  });
  await set(WREN, "dots", 2, "prowl");
  const usual = { action: "prowl", position: "risky", effect: "standard" };
  await byOwner("action", prowl, {
    dice: [2, 5],
    events: [acted({ ...from(), size: 2, faces: [2, 5], kept: 5, outcome: "partial" }, usual)],
    state: { [WREN]: { idle: 0 } },
  });
  await byOwner("action", prowl, { dice: [6, 6], events: [acted({ outcome: "critical" }, { effect: "great" })] });

  const desperate = { ...prowl, position: "desperate", effect: "limited", pushDie: true, pushEffect: true };
  await byOwner("action", desperate, {
    dice: [1, 6, 2],
    events: [
      acted({ ...from({ why: "push", amount: 1 }), outcome: "full" }, { position: "desperate", effect: "standard" }),
      { type: "cost", who: WREN, hours: 4, reason: "push" },
      { type: "xp", who: WREN, track: "second", count: 1 },
    ],
    state: { [WREN]: { idle: 4, xp: { second: 1 } } },
  });

  const helped = { ...prowl, bargain: true, bonus: 2, test: "Climb", modifier: -3 };
  const sources = from(
    { why: "bargain", amount: 1 },
    { why: "place", amount: -1, name: "Climb" },
    { why: "bonus", amount: 2 },
  );
  await byOwner("action", helped, { events: [acted({ ...sources, size: 4 })], state: { [WREN]: { idle: 4 } } });
});

bothWays("action: harm and fatigue", async ({ byOwner, given, set, start }) => {
  await set(WREN, "dots", 2, "prowl");
  for (const level of [1, 2, 3]) await given("harm", { kid: WREN, level, name: "Sore" });
  await byOwner("action", prowl, { events: [acted({ size: 2 }, { effect: "standard" })] });
  const hurt = { ...prowl, harm: [1, 2, 3], pushHarm: true };
  await byOwner("action", hurt, {
    events: [acted({ ...from({ why: "harm", amount: -1 }), size: 1 }, { effect: "limited" })],
    state: { [WREN]: { idle: 2 } },
  });

  await start({ at: 2 });
  for (let scenes = 0; scenes < 3; scenes++) await given("scene", { kind: "encounter" });
  await byOwner("action", prowl, { events: [acted({ ...from({ why: "fatigue", amount: -1 }), size: 1 })] });
  await byOwner("action", { ...prowl, fatigue: false }, { events: [acted({ size: 2 })] });
});

bothWays("action: tags, perks and paying with a Care", async ({ byOwner, given, grow, set }) => {
  await set(WREN, "dots", 2, "prowl");
  await grow({ kind: "reasoned" }, { kind: "tag", tag: "sly", attribute: "second" });
  const torch = await given("takePerk", { kid: WREN, perk: { kind: "gear", name: "Torch", bonus: "die", hours: 1 } });
  const aided = { ...prowl, tags: [1], perks: [torch] };
  await byOwner("action", aided, {
    events: [
      acted({ ...from({ why: "tag", amount: 1, name: "sly" }, { why: "perk", amount: 1, name: "Torch" }), size: 4 }),
      { type: "cost", who: WREN, hours: 1, reason: "perk" },
      { type: "used", who: WREN, name: "Torch" },
      { type: "growing", who: WREN, count: 1 },
    ],
    state: { [WREN]: { idle: 1, growing: 1 } },
  });
  const caring = { ...prowl, pushDie: true, care: true };
  await byOwner("action", caring, {
    events: [
      { type: "careInstead", who: WREN, hours: 2 },
      { type: "cared", who: WREN, cares: 1 },
    ],
    state: { [WREN]: { idle: 1, cares: 1 } },
  });
});

bothWays("action: setting a friend up", async ({ ben, byOwner, play, set }) => {
  await set(WREN, "dots", 1, "prowl");
  await byOwner("action", { ...prowl, setsUp: MOSS }, { dice: [3], state: { [MOSS]: { setUp: null } } });
  await byOwner("action", { ...prowl, setsUp: PIP }, { dice: [4], state: { [PIP]: { setUp: "effect" } } });
  const setting = { ...prowl, setsUp: MOSS, gives: "position" };
  await byOwner("action", setting, { dice: [4], events: [{ type: "setUp", who: MOSS, gives: "position" }] });
  const next = { events: [acted({}, { who: MOSS, position: "controlled" })], state: { [MOSS]: { setUp: null } } };
  await play(ben, "action", { kid: MOSS, action: "hunt" }, next);
});

bothWays("offerHelp, a roll's helper, and protect", async ({ ben, byOwner, grow, play }) => {
  const helped = { kid: MOSS, action: "hunt", helper: WREN };
  await byOwner("offerHelp", { kid: WREN, friend: MOSS }, { state: { [WREN]: { helping: MOSS } } });
  await byOwner("offerHelp", { kid: WREN }, { state: { [WREN]: { helping: "" } } });
  await byOwner("offerHelp", { kid: WREN, friend: MOSS });
  await play(ben, "action", helped, {
    events: [
      acted(
        {
          size: 1,
          sources: [
            { why: "dots", amount: 0 },
            { why: "help", amount: 1, who: WREN },
          ],
        },
        { who: MOSS },
      ),
      { type: "cost", who: WREN, hours: 1, reason: "help" },
    ],
    state: { [WREN]: { idle: 1, helping: "" }, [MOSS]: { idle: 0 } },
  });

  await grow({ kind: "reasoned" });
  await byOwner("offerHelp", { kid: WREN, friend: MOSS, care: true }, { state: { [WREN]: { helpsWithCare: true } } });
  await play(ben, "action", helped, { state: { [WREN]: { idle: 1, cares: 1 } } });
  await byOwner("protect", { kid: WREN, friend: MOSS }, { events: [{ type: "protects", who: WREN, friend: MOSS }] });
});

bothWays("ask, a roll that answers it, and dismissAsk", async ({ byGm, byOwner, state }) => {
  const terms = { action: "sway", position: "controlled", effect: "great" };
  const asking = { kid: WREN, ...terms, text: "Talk him round" };
  const ask = await byGm("ask", asking, { events: [{ type: "asked", who: WREN, ask: terms }] });
  expect(state()[WREN].asks).toMatchObject([{ id: ask, ...terms, text: "Talk him round" }]);
  const answered = { events: [acted({}, terms)], state: { [WREN]: { asks: [] } } };
  await byOwner("action", { kid: WREN, action: "sway", ask }, answered);

  const usual = { state: { [WREN]: { asks: [{ action: "prowl", position: "risky", effect: "standard", text: "" }] } } };
  await byOwner("dismissAsk", { kid: WREN, ask: await byGm("ask", prowl, usual) }, { state: { [WREN]: { asks: [] } } });
});

bothWays("startGroup, a roll's leader, and closeGroup", async ({ ben, byGm, byOwner, play, state }) => {
  const terms = { action: "prowl", position: "controlled", effect: "limited" };
  const starting = { kid: WREN, ...terms, friends: [MOSS] };
  const id = await byOwner("startGroup", starting, {
    events: [{ type: "group", who: WREN, group: terms, best: null, closed: false }],
  });
  const members = [
    { id: WREN, outcome: null },
    { id: MOSS, outcome: null },
  ];
  expect(state()[WREN].groups).toMatchObject([{ id, ...terms, members }]);
  const joining = { ...prowl, leader: WREN };
  await byOwner("action", joining, {
    dice: [4, 5],
    events: [acted({ outcome: "partial" }, terms), { type: "group", best: "partial", closed: false }],
  });
  await play(
    ben,
    "action",
    { ...joining, kid: MOSS },
    {
      events: [acted({ outcome: "bad" }, { who: MOSS }), { type: "group", who: WREN, best: "partial", closed: true }],
      state: { [WREN]: { idle: 1, groups: [] }, [MOSS]: { idle: 0 } },
    },
  );

  await byOwner(
    "startGroup",
    { ...prowl, friends: [MOSS] },
    {
      state: { [WREN]: { groups: [{ position: "risky", effect: "standard" }] } },
    },
  );
  await byOwner(
    "closeGroup",
    { kid: WREN },
    {
      events: [{ type: "group", best: null, closed: true }],
      state: { [WREN]: { idle: 1, groups: [] } },
    },
  );

  await byOwner("startGroup", starting);
  await byOwner("action", joining);
  await byGm(
    "closeGroup",
    { kid: WREN },
    {
      events: [
        { type: "group", best: "bad", closed: true },
        { type: "cost", who: WREN, hours: 1, reason: "group" },
      ],
      state: { [WREN]: { idle: 2, groups: [] } },
    },
  );
});

bothWays("resist", async ({ byOwner, grow, set }) => {
  await set(WREN, "dots", 3, "prowl");
  await set(WREN, "dots", 1, "wreck");
  const resisting = { kid: WREN, attribute: "second" };
  await byOwner("resist", resisting, {
    dice: [2, 4],
    events: [
      { type: "resist", who: WREN, attribute: "second", roll: { kept: 4, sources: [{ why: "rating", amount: 2 }] } },
      { type: "cost", who: WREN, hours: 2, reason: "resist" },
    ],
    state: { [WREN]: { idle: 2 } },
  });
  await byOwner("resist", resisting, {
    dice: [6, 6],
    events: [{ type: "idleCleared", who: WREN, hours: 1 }],
    state: { [WREN]: { idle: 1 } },
  });
  await grow({ kind: "embodied" });
  await byOwner(
    "resist",
    { ...resisting, tags: [0], bonus: 1, care: true },
    {
      events: [
        { type: "resist", roll: { size: 4 } },
        { type: "careInstead", hours: 5 },
      ],
      state: { [WREN]: { idle: 1, cares: 1, growing: 1 } },
    },
  );
});

bothWays("fortune, engagement and gather", async ({ ben, byOwner, play, set }) => {
  const rolled = (type, who, roll) => [{ type, who, roll }];
  await play(ben, "fortune", {}, { dice: [4], events: rolled("fortune", "", { size: 1, outcome: "partial" }) });
  await byOwner(
    "fortune",
    { kid: WREN, dice: 3 },
    {
      dice: [1, 6, 2],
      events: rolled("fortune", WREN, { size: 3, faces: [1, 6, 2], sources: [{ why: "fortune", amount: 3 }] }),
    },
  );
  await play(ben, "engagement", {}, { dice: [6], events: rolled("engagement", "", { size: 1, outcome: "full" }) });
  await byOwner("engagement", { kid: WREN, bonus: 2 }, { events: rolled("engagement", WREN, { size: 3 }) });
  await set(WREN, "dots", 1, "study");
  await byOwner(
    "gather",
    { kid: WREN, action: "study", bonus: 1 },
    {
      dice: [5, 2],
      events: [{ type: "gather", who: WREN, action: "study", roll: { size: 2, outcome: "partial" } }],
      state: { [WREN]: { idle: 0 } },
    },
  );
});
