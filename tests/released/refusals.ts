// Each refusal leaves the world as it was. `gmOnly` and `notYours` are checked wherever a command is played.
import { expect, test } from "vitest";
import { BANK, BRAND, LIDO, MOSS, openWorld, PIP, WREN } from "./support/world.ts";

const [kid, who] = [WREN, WREN];
const prowl = { kid, action: "prowl" };

/** A world, and a check that Ann, or the GM, is refused a command. */
async function refusing() {
  const world = await openWorld();
  const checkFor =
    (user) =>
    (code, type, fields = {}, detail = {}) =>
      world.refused(user, type, fields, { code, ...detail });
  return { ...world, no: checkFor(world.ann), noGm: checkFor(world.gm) };
}

test("fields that are wrong", async () => {
  const { ann, no, noGm } = await refusing();
  expect(ann.api.preview({ type: "nonsense" })).toMatchObject({ ok: false, refusal: { code: "unknownCommand" } });
  await no("badField", "spend", { kid, hours: 1, nonsense: true }, { field: "nonsense" });
  await no("badField", "spend", { kid }, { field: "hours" });
  await no("badField", "action", { kid, action: "nonsense" }, { field: "action" });
  await no("badField", "correct", { actor: kid, track: "nonsense", value: 1 }, { field: "track" });
  await no("notWhole", "spend", { kid, hours: 1.5 }, { field: "hours" });
  await no("tooLow", "spend", { kid, hours: -1 }, { field: "hours", least: 0 });
  await no("tooHigh", "spend", { kid, hours: 100 }, { field: "hours", most: 99 });
  await no("tooHigh", "correct", { actor: kid, track: "idle", value: 11 }, { field: "value", most: 10 });
  await no("tooLong", "harm", { kid, level: 1, name: "a".repeat(101) }, { field: "name", most: 100 });
  await no("blank", "harm", { kid, level: 1, name: " " }, { field: "name" });
  await no("missing", "spend", { kid: "Actor.Nobody0000000000", hours: 1 });
  await no("missing", "spend", { kid: BRAND, hours: 1 });
  await no("gone", "clearHarm", { kid, harm: "nothing" });
  await no("notYours", "spend", { kid: MOSS, hours: 1 }, { who: MOSS });
  await noGm("noAdventure", "scene");
});

test("rolls and teamwork", async () => {
  const { given, no, set } = await refusing();
  await no("notInSet", "action", { kid, action: "sneak" });
  await no("bargainWithPush", "action", { ...prowl, bargain: true, pushDie: true });
  await no("noOffer", "action", { ...prowl, helper: MOSS }, { who: MOSS });
  await no("notAFriend", "protect", { kid, friend: kid });
  await no("wrongTag", "action", { ...prowl, tags: [0] });
  await no("noCarePayment", "spend", { kid, hours: 1, care: true }, { who });
  await set(kid, "dots", 4, "prowl");
  await no("poolTooBig", "action", { ...prowl, bonus: 20, modifier: 20 }, { most: 30 });
  await given("harm", { kid, level: 3, name: "Broken arm" });
  await no("needsHelp", "action", { ...prowl, harm: [3] }, { who });
  await given("startGroup", { ...prowl, friends: [MOSS] });
  await no("groupOpen", "startGroup", { ...prowl, friends: [MOSS] }, { who });
  await no("notInGroup", "action", { ...prowl, kid: PIP, leader: kid }, { who: PIP });
});

test("going home", async () => {
  const { given, grow, keepLate, no, noGm, set } = await refusing();
  await no("noSuchQuestion", "answerCall", { kid, answer: "home" }, { who });
  await noGm("notHome", "bringBack", { kid }, { who });
  await no("notResponsible", "walkHome", { kid, friend: MOSS }, { who });
  await grow({ kind: "responsible" });
  await no("notLate", "walkHome", { kid, friend: MOSS }, { who: MOSS });

  await keepLate(kid, 1);
  await no("isLate", "chore", { kid }, { who });
  await given("charge", { kid, hours: 9 });
  await no("questionOpen", "action", prowl, { who });
  await no("cannotGoHome", "answerCall", { kid, answer: "home" }, { who });

  await set(PIP, "midnight", 6);
  await given("charge", { kid: PIP, hours: 11 });
  await no("midnightFull", "answerCall", { kid: PIP, answer: "stay" }, { who: PIP });
  await given("answerCall", { kid: PIP, answer: "home" });
  await no("isHome", "spend", { kid: PIP, hours: 1 }, { who: PIP });
});

test("growing up", async () => {
  const { given, grow, no, noGm, set } = await refusing();
  await no("noMaturityDue", "mature", { kid, kind: "job" }, { who });
  await no("notGrownUp", "retire", { kid }, { who });
  await grow({ kind: "job" });
  await set(kid, "cares", 6);
  await no("alreadyTaken", "mature", { kid, kind: "job" }, { who });
  await noGm("maturityDue", "start", { name: "Summer", members: [kid] }, { who });
  await grow({ kind: "books" }, { kind: "reasoned" }, { kind: "embodied" });
  await no("grownUp", "care", { kid }, { who });
  await given("retire", { kid });
  await noGm("retired", "start", { name: "Summer", members: [kid] }, { who });
});

test("downtime and perks", async () => {
  const { given, no, set, start } = await refusing();
  await no("needsXp", "advance", prowl, { who, least: 6 });
  await set(kid, "dots", 4, "prowl");
  await set(kid, "xp", 6, "second");
  await no("mostDots", "advance", prowl, { most: 4 });
  await no("unhurt", "recover", prowl, { who });
  const project = await given("addProject", { kid, name: "Raft", size: 4 });
  await set(kid, "project", 4, project);
  await no("projectDone", "project", { ...prowl, project });
  await given("train", { kid, track: "first" });
  await no("trained", "train", { kid, track: "first" }, { who });
  await given("train", { kid, track: "second" });
  await no("noDowntime", "train", { kid, track: "third" }, { who });

  await start({ members: [kid, PIP] });
  await no("duringAdventure", "train", { kid: PIP, track: "third" }, { who: PIP });
  const gear = (name, more) => given("takePerk", { kid, perk: { kind: "gear", name, gain: "clues", ...more } });
  await no("notNow", "usePerk", { kid, perk: await gear("Lamp", { when: "night" }) });
  const perk = await gear("Map", { limit: "day" });
  await given("usePerk", { kid, perk });
  await no("usedUp", "usePerk", { kid, perk });
});

test("the Day Stack", async () => {
  const { given, noGm, start } = await refusing();
  const clocks = Array.from({ length: 100 }, (_, at) => ({ id: `clock${at}`, name: "Tide", size: 4 }));
  await start({ members: [kid], clocks });
  await noGm("listFull", "addClock", { name: "One more", size: 4 }, { most: 100 });
  await noGm("adventureRunning", "start", { name: "Another" });
  await noGm("alreadyMember", "addMember", { actor: kid }, { who });
  await noGm("notMember", "scene", { each: [{ member: MOSS }] }, { who: MOSS });
  await given("scene");
  await noGm("sceneMoved", "scene", { at: 1 });
  await noGm("inThePast", "pin", { at: 1, text: "Thunder." });
  await noGm("mealAfterMeal", "scene", { kind: "meal" }, { who });
  for (let sleeps = 0; sleeps < 3; sleeps++) await given("scene", { kind: "sleep" });
  await noGm("tooSoonToSleep", "scene", { kind: "sleep" }, { who, scenes: 6 });

  await given("end");
  await start({ members: [], at: 11988 });
  await given("scene");
  await noGm("lastDay", "scene", {}, { most: 999 });
});

test("lending", async () => {
  const { given, no, start } = await refusing();
  const loan = { actor: kid, place: BANK, money: 10 };
  await no("noLender", "borrow", { ...loan, place: LIDO });
  await no("outsideTerms", "borrow", { ...loan, money: 51 }, { who, least: 2, most: 50 });
  await no("cannotPay", "repay", { actor: kid, debt: await given("borrow", loan) }, { who, least: 12 });
  await start({ at: 2, weekday: 6 });
  await no("notThere", "borrow", loan, { who });
  await given("scene", { place: BANK });
  await no("closed", "borrow", loan);
});

test("with no GM online, a player may change only their own characters", async () => {
  const { ann, ben, gm, send } = await openWorld();
  await send(ben, "offerHelp", { kid: MOSS, friend: kid });
  await gm.leave();
  expect(await send(ann, "action", { ...prowl, helper: MOSS })).toMatchObject({ refusal: { code: "needsGm" } });
  expect(await send(ann, "spend", { kid, hours: 2 })).toMatchObject({ ok: true });
  expect(ann.api.state().kids).toMatchObject({ [WREN]: { idle: 2 }, [MOSS]: { idle: 0 } });
});
