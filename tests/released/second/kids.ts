import { expect, test } from "vitest";
import { BRAND, MOSS, openWorld, PIP, WREN } from "../support/world.ts";

const kid = WREN;
const leaves = (after, ...events) => ({ state: { [kid]: after }, events });

test("consequence, takeConsequence, and resist with a consequence", async () => {
  const { byGm, byOwner, given, gm, refused, start, state } = await openWorld({ byDocument: true });
  await start();
  const clock = await given("addClock", { name: "Tide", size: 6 });
  for (const [fields, after] of [
    [{ kind: "complication", text: "The dog wakes." }, leaves({ idle: 0, harm: [] })],
    [{ kind: "harm", amount: 2, text: "Sprain" }, leaves({ harm: [{ level: 2, name: "Sprain" }] })],
    [{ kind: "clock", amount: 3, clock }, { state: { adventure: { clocks: [{ ticks: 3 }] } } }],
    [{ kind: "hours", amount: 2 }, leaves({ idle: 2 })],
    [{ kind: "care" }, leaves({ cares: 1 })],
  ]) {
    const consequence = await byGm("consequence", { kid, ...fields });
    expect(state()[kid].consequences).toMatchObject([{ id: consequence, amount: 1, text: "", clock: "", ...fields }]);
    await byOwner("takeConsequence", { kid, consequence }, after);
    expect(state()[kid].consequences).toEqual([]);
  }
  await refused(gm, "consequence", { kid, kind: "complication" }, { code: "blank", field: "text" });
  await refused(gm, "consequence", { kid, kind: "clock" }, { code: "gone" });

  const older = await given("consequence", { kid, kind: "hours", amount: 5 });
  const newer = await given("consequence", { kid, kind: "care" });
  const resisted = leaves({ idle: 3, consequences: [{ id: newer }] }, { type: "resist", who: kid });
  await byOwner("resist", { kid, attribute: "first", bonus: 1, consequence: older }, { dice: [5], ...resisted });
});

test("an action's attempt, a chore's text, sitOut, withdrawTest, correct by, and stayLate", async () => {
  const { ben, byOwner, given, grow, keepLate, play, set, state } = await openWorld({ byDocument: true });
  const attempt = "Over the wall";
  await byOwner("action", { kid, action: "prowl", attempt }, leaves({}, { type: "action", attempt }));
  await byOwner("chore", { kid, text: "Dishes" }, leaves({}, { type: "chore", who: kid, name: "Dishes" }));

  await play(ben, "startGroup", { kid: MOSS, action: "prowl", friends: [WREN] });
  await byOwner("sitOut", { kid, leader: MOSS }, leaves({}, { type: "satOut", who: kid }));
  await play(ben, "action", { kid: MOSS, action: "prowl", leader: MOSS }, { state: { [MOSS]: { groups: [] } } });

  await byOwner("oppose", { hero: BRAND }, { state: { [BRAND]: { challenges: [{}] } } });
  await byOwner("withdrawTest", { hero: BRAND }, { state: { [BRAND]: { challenges: [] } } });

  await byOwner("correct", { actor: PIP, track: "bucks", by: 5 }, { state: { [PIP]: { bucks: 5 } } });
  await byOwner("correct", { actor: PIP, track: "bucks", by: -2 }, { state: { [PIP]: { bucks: 3 } } });

  await grow({ kind: "reasoned" }, { kind: "embodied" }, { kind: "compassionate" });
  await keepLate(kid, 1);
  for (const [stayLate, where] of [
    [true, "late"],
    [false, "out"],
  ]) {
    await set(kid, "cares", 8);
    await byOwner("mature", { kid, kind: "job", stayLate }, leaves({ where }));
    expect(state()[kid].maturities).toHaveLength(4);
    await given("forgetMaturity", { kid, index: 3 });
  }
});

test("remember answers the oldest question, and skipMemory drops it", async () => {
  const { byGm, byOwner, given, setting, start, state } = await openWorld({ byDocument: true, generation: 14 });
  await setting("remember", "on");
  const memories = [];
  for (const name of ["Regatta", "Fair"]) {
    await start({ name, members: [kid] });
    memories.push({ id: await given("end"), adventure: name, words: "" });
  }
  expect(state()[kid].memories).toMatchObject(memories);

  const answered = { ...memories[0], words: "The smell of tar." };
  await byOwner("remember", { kid, words: answered.words }, leaves({ memories: [answered, memories[1]], cares: 1 }));
  await byGm("skipMemory", { kid }, leaves({ memories: [answered], cares: 1 }));
});
