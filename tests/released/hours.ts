import { expect } from "vitest";
import { bothWays, MOSS, WREN } from "./support/world.ts";

const kid = WREN;
const told = (type, more = {}) => ({ type, who: WREN, ...more });
/** Wren's state afterwards, and the events on the way. */
const leaves = (wren, ...events) => ({ state: { [WREN]: wren }, events });

bothWays("spend, flashback and charge", async ({ byGm, byOwner, grow }) => {
  await byOwner("spend", { kid, hours: 2 }, leaves({ idle: 2 }, told("cost", { hours: 2, reason: "spend" })));
  const flashback = [told("flashback", { name: "I hid a key" }), told("cost", { hours: 1, reason: "flashback" })];
  await byOwner("flashback", { kid, hours: 1, text: "I hid a key" }, leaves({ idle: 3 }, ...flashback));
  await byGm("charge", { kid, hours: 3 }, leaves({ idle: 6 }, told("cost", { hours: 3, reason: "charge" })));

  await grow({ kind: "reasoned" });
  await byOwner(
    "spend",
    { kid, hours: 3, care: true },
    leaves({ idle: 6, cares: 1 }, told("careInstead", { hours: 3 })),
  );
  await byOwner("flashback", { kid, hours: 2, care: true }, leaves({ idle: 6, cares: 2 }, told("cared", { cares: 1 })));
});

bothWays("answerCall, goHome, bringBack and setWhere", async ({ byGm, byOwner, grow }) => {
  await byOwner("spend", { kid, hours: 10 }, leaves({ idle: 10, question: null }));
  await byOwner("spend", { kid, hours: 2 }, leaves({ question: "call", owed: 2 }, told("called", { hours: 2 })));
  const home = { where: "home", idle: 0, question: null, owed: 0 };
  await byOwner("answerCall", { kid, answer: "home" }, leaves(home, told("gotHome")));
  await byGm("bringBack", { kid }, leaves({ where: "out" }, told("backOut")));
  await byOwner("goHome", { kid }, leaves(home, told("gotHome")));
  await byGm("setWhere", { kid, where: "home", grounded: true }, leaves({ where: "home", grounded: true }));
  await byGm("setWhere", { kid, where: "out" }, leaves({ where: "out", grounded: false }));

  await grow({ kind: "reasoned" });
  await byGm("charge", { kid, hours: 11 }, leaves({ idle: 0, question: "call", owed: 11 }));
  const cared = { where: "out", idle: 0, cares: 1, question: null };
  await byOwner("answerCall", { kid, answer: "care" }, leaves(cared, told("careInstead", { hours: 11 })));
  await byGm("charge", { kid, hours: 11 });
  const late = { where: "late", idle: 9, midnight: 2, question: null };
  await byOwner("answerCall", { kid, answer: "stay" }, leaves(late, told("stayed"), told("midnight", { hours: 2 })));
});

bothWays("homecoming and answerCritical", async ({ byOwner, given, keepLate, set }) => {
  const comeHomeLate = async () => {
    await given("setWhere", { kid, where: "out" });
    await set(kid, "midnight", 0);
    await keepLate(kid, 4);
    await byOwner("goHome", { kid }, leaves({ midnight: 4, question: "homecoming" }, told("homecomingDue")));
  };
  const rolls = (dice, ...after) => byOwner("homecoming", { kid }, { dice, ...leaves(...after) });

  await comeHomeLate();
  const roll = { size: 2, faces: [2, 6], sources: [{ why: "midnight", amount: 2 }] };
  await rolls([2, 6], { grounded: false, cares: 0, question: null }, told("homecoming", { roll, outcome: "full" }));
  await comeHomeLate();
  await rolls([2, 5], { grounded: true, cares: 1, nextHours: 0 }, told("grounded"), told("cared"));
  await comeHomeLate();
  await rolls([1, 3], { grounded: true, cares: 2, nextHours: 2 }, told("headStart", { hours: 2 }));

  await comeHomeLate();
  await rolls([6, 6], { question: "critical" }, told("criticalDue"));
  const eased = leaves({ where: "home", cares: 1, question: null }, told("caresCleared", { cares: 1 }));
  await byOwner("answerCritical", { kid, answer: "care" }, eased);
  await comeHomeLate();
  await rolls([6, 6], { question: "critical" });
  await byOwner("answerCritical", { kid, answer: "rejoin" }, leaves({ where: "out", cares: 1 }, told("backOut")));
});

bothWays("being fetched, and walkHome", async ({ ben, byOwner, grow, keepLate, play }) => {
  await grow({ kind: "responsible" });
  await keepLate(MOSS, 5);
  const walked = { events: [told("walkedHome", { friend: MOSS })], state: { [MOSS]: { escorted: true } } };
  await byOwner("walkHome", { kid, friend: MOSS }, walked);
  await play(
    ben,
    "spend",
    { kid: MOSS, hours: 3 },
    {
      events: [
        { type: "midnight", hours: 1 },
        { type: "fetched", who: MOSS },
      ],
      state: { [MOSS]: { where: "home", midnight: 6, question: "homecoming" } },
    },
  );
  await play(
    ben,
    "homecoming",
    { kid: MOSS },
    {
      dice: [4, 5],
      events: [{ type: "homecoming", roll: { outcome: "partial" }, outcome: "full" }],
      state: { [MOSS]: { grounded: false, escorted: false } },
    },
  );
});

bothWays("care, mature, retire and forgetMaturity", async ({ byOwner, grow, set }) => {
  await set(kid, "cares", 3);
  await byOwner("care", { kid }, leaves({ cares: 4 }, told("cared", { cares: 1 }), told("maturityDue")));
  const tag = { kind: "tag", tag: "tactful", attribute: "third", words: "I kept it to myself." };
  const matured = told("matured", { kind: "tag", name: "tactful", words: "I kept it to myself." });
  await byOwner("mature", { kid, ...tag }, leaves({ cares: 0, maturities: [tag] }, matured));

  await grow({ kind: "compassionate" }, { kind: "job" });
  await set(kid, "cares", 8);
  const four = [
    tag,
    { kind: "compassionate", attribute: "third" },
    { kind: "job", attribute: null },
    { kind: "books" },
  ];
  await byOwner("mature", { kid, kind: "books" }, leaves({ maturities: four }, told("grownUp")));
  await byOwner("retire", { kid }, leaves({ retired: true }, told("retired")));
  await byOwner("retire", { kid, retired: false }, leaves({ retired: false }, told("unretired")));
  const three = [{ kind: "tag" }, { kind: "job" }, { kind: "books" }];
  await byOwner("forgetMaturity", { kid, index: 1 }, leaves({ maturities: three }));
});

bothWays("harm, recover and clearHarm", async ({ byOwner, set, state }) => {
  const arm = { level: 3, name: "Broken arm" };
  const harm = await byOwner("harm", { kid, ...arm }, { events: [told("harmed", arm)] });
  expect(state()[kid].harm).toMatchObject([{ id: harm, ...arm }]);
  await set(kid, "dots", 1, "tinker");
  const resting = { kid, action: "tinker" };
  const rolled = told("recover", { action: "tinker", roll: { size: 2, outcome: "full" } });
  const mending = leaves({ healing: 3, downtime: ["recover"] }, rolled, told("healing", { count: 3 }));
  await byOwner("recover", { ...resting, bonus: 1 }, { dice: [6, 1], ...mending });
  await byOwner("recover", resting, { dice: [4], ...leaves({ healing: 1, harm: [{ level: 2 }] }, told("healed")) });
  await byOwner("clearHarm", { kid, harm }, leaves({ harm: [] }));

  for (const name of ["Grazed", "Soaked"]) await byOwner("harm", { kid, level: 1, name });
  await byOwner("harm", { kid, level: 1, name: "Stung" }, { events: [told("harmed", { level: 2, name: "Stung" })] });
  await byOwner("harm", { kid, level: 4, name: "Fell" }, leaves({ where: "home" }, told("hurtHome")));
});

bothWays("endNight, review, advance and train", async ({ byGm, byOwner, set, start }) => {
  const trained = leaves(
    { xp: { third: 1 }, downtime: ["third"] },
    told("trained"),
    told("xp", { track: "third", count: 1 }),
  );
  await byOwner("train", { kid, track: "third" }, trained);
  await byGm(
    "endNight",
    { kids: [kid] },
    {
      events: [told("reviewDue")],
      state: { [WREN]: { reviewDue: true }, [MOSS]: { reviewDue: false } },
    },
  );
  const marks = [
    { track: "first", xp: 2 },
    { track: "playbook", xp: 1 },
  ];
  const marked = [told("xp", { track: "first", count: 2 }), told("xp", { track: "playbook", count: 1 })];
  const reviewed = leaves({ reviewDue: false, xp: { first: 2, playbook: 1 } }, told("reviewed"), ...marked);
  await byOwner("review", { kid, marks }, reviewed);

  await set(kid, "xp", 7, "first");
  const bought = [told("advanced", { action: "study", dots: 1 }), told("xpSpent", { count: 6 })];
  await byOwner("advance", { kid, action: "study" }, leaves({ dots: { study: 1 }, xp: { first: 1 } }, ...bought));
  await start();
  await byGm("endNight", {}, { state: { [WREN]: { reviewDue: true }, [MOSS]: { reviewDue: true } } });
});

bothWays("chore, askChore and declineChore", async ({ byOwner, gm, play, set, start }) => {
  await set(kid, "midnight", 3);
  const cleared = [told("chore"), told("midnightCleared", { hours: 3 })];
  await byOwner("chore", { kid }, leaves({ midnight: 0, downtime: ["chore"] }, ...cleared));

  await start();
  await set(kid, "midnight", 3);
  await byOwner("askChore", { kid }, leaves({ wantsChore: true }, told("choreAsked")));
  await byOwner("declineChore", { kid }, leaves({ wantsChore: false, midnight: 3 }, told("choreDeclined")));
  await byOwner("askChore", { kid });
  await play(gm, "chore", { kid }, leaves({ wantsChore: false, midnight: 0 }, ...cleared));
});

bothWays("addProject, project and removeProject", async ({ byOwner, state }) => {
  const project = await byOwner("addProject", { kid, name: "Raft", size: 4 });
  expect(state()[kid].projects).toMatchObject([{ id: project, name: "Raft", size: 4, ticks: 0 }]);
  const work = { kid, project, action: "tinker", bonus: 1 };
  const rolled = told("project", { action: "tinker", roll: { size: 1, outcome: "partial" } });
  const progress = told("progress", { name: "Raft", count: 2, size: 4 });
  await byOwner("project", work, { dice: [5], ...leaves({ projects: [{ ticks: 2 }] }, rolled, progress) });
  const done = leaves({ projects: [{ ticks: 4 }] }, told("projectDone", { name: "Raft" }));
  await byOwner("project", work, { dice: [6], ...done });
  await byOwner("removeProject", { kid, project }, leaves({ projects: [] }));
});
