import { expect, test } from "vitest";
import { BRAND, LIDO, MOSS, openWorld, ROOK, WREN } from "./support/world.ts";

const kid = WREN;

/** A world in which every user listens for one hook. */
async function listening(hook) {
  const world = await openWorld();
  const calls = { gm: [], ann: [], ben: [] };
  for (const name of Object.keys(calls)) world[name].global.Hooks.on(hook, (...given) => calls[name].push(given));

  /** Plays a command, and checks that the hook then fired once with this event for these users, and for no others. */
  async function fires(user, [type, fields, manner], event, hearers = ["gm", "ann", "ben"]) {
    for (const list of Object.values(calls)) list.length = 0;
    const { id } = await world.send(user, type, fields, manner);
    for (const [name, list] of Object.entries(calls)) {
      expect(list, name).toMatchObject(hearers.includes(name) ? [[event, { id, sender: user.game.user.id }]] : []);
      for (const [, { message }] of list) expect(message).toBe(world[name].game.messages.contents.at(-1));
    }
    return id;
  }
  return { ...world, calls, fires };
}

test("idleHours.roll, for a kid", async () => {
  const { ann, ben, fires } = await listening("idleHours.roll");
  const sources = [
    { why: "dots", amount: 0 },
    { why: "bonus", amount: 2 },
  ];
  const roll = { size: 2, faces: [2, 5], kept: 5, outcome: "partial", sources };
  await fires(ann, ["action", { kid, action: "prowl", bonus: 2 }, { dice: [2, 5] }], {
    type: "action",
    who: kid,
    roll,
  });
  await fires(ann, ["resist", { kid, attribute: "first" }], { type: "resist", who: kid, roll: { kept: 1 } });
  await fires(ann, ["gather", { kid, action: "study" }], { type: "gather", who: kid, roll: { outcome: "bad" } });
  await fires(ben, ["fortune"], { type: "fortune", roll: { size: 1 } });
  await fires(ann, ["spend", { kid, hours: 1 }], {}, []);
});

test("idleHours.roll, for a hero", async () => {
  const { ann, fires, gm } = await listening("idleHours.roll");
  const [hero, manner] = [BRAND, { dice: [3, 4] }];
  const attempt = (why, amount) => ({ faces: [3, 4], sources: [{ why, amount }] });
  await fires(ann, ["test", { hero }, manner], { type: "test", who: hero, attempt: attempt("skill", 7) });
  await fires(ann, ["luck", { hero }, manner], { type: "luck", who: hero, attempt: attempt("luck", 9) });
  const opposed = { type: "opposed", who: ROOK, attempt: attempt("skill", 7) };
  const challenge = await fires(gm, ["oppose", { hero: ROOK }, manner], { ...opposed, type: "challenge" });
  await fires(ann, ["answerTest", { hero, challenger: ROOK, challenge }], opposed);
});

test("a hook fires only for those who may see the card", async () => {
  const { ann, fires } = await listening("idleHours.roll");
  await fires(ann, ["fortune", {}, { mode: "gm" }], { type: "fortune" }, ["gm", "ann"]);
  await fires(ann, ["fortune", {}, { mode: "blind" }], { type: "fortune" }, ["gm"]);
  await fires(ann, ["fortune", {}, { mode: "self" }], { type: "fortune" }, ["ann"]);
});

test("idleHours.calledHome, and again when a charge joins the call", async () => {
  const { ann, fires, gm } = await listening("idleHours.calledHome");
  await fires(ann, ["spend", { kid, hours: 10 }], {}, []);
  await fires(ann, ["spend", { kid, hours: 2 }], { who: kid, hours: 2 });
  await fires(gm, ["charge", { kid, hours: 1 }], { who: kid, hours: 3 });
});

test("idleHours.maturity", async () => {
  const { ann, fires, set } = await listening("idleHours.maturity");
  await set(kid, "cares", 4);
  const fields = { kid, kind: "tag", tag: "tactful", words: "I said nothing." };
  await fires(ann, ["mature", fields], { who: kid, kind: "tag", name: "tactful", words: "I said nothing." });
});

test("idleHours.scene", async () => {
  const { fires, gm, start } = await listening("idleHours.scene");
  await start({ at: 2 });
  const parties = [
    { kind: "encounter", place: LIDO, members: [WREN, MOSS] },
    { kind: "rest", place: "", members: [BRAND] },
  ];
  const fields = { place: LIDO, each: [{ member: BRAND, kind: "rest", place: "" }] };
  await fires(gm, ["scene", fields], { at: 2, kind: "encounter", parties });
});

test("idleHours.deadline", async () => {
  const { fires, gm, start } = await listening("idleHours.deadline");
  await start({ at: 2, deadline: 3 });
  await fires(gm, ["scene"], {}, []);
  await fires(gm, ["scene"], { at: 3 });
  await fires(gm, ["scene"], {}, []);
});

test("idleHours.undo fires on every client, even with no card or a private one", async () => {
  const { ann, calls, gm, send } = await listening("idleHours.undo");
  const corrected = await send(ann, "correct", { actor: kid, track: "bucks", value: 3 });
  await ann.settled(ann.api.undo());
  const rolled = await send(ann, "action", { kid, action: "prowl", pushDie: true }, { mode: "blind" });
  await gm.settled(gm.api.undo(rolled.id));
  const undone = [[{ id: corrected.id, sender: ann.game.user.id }], [{ id: rolled.id, sender: gm.game.user.id }]];
  expect(calls).toMatchObject({ gm: undone, ann: undone, ben: undone });
});
