import { describe, expect, it } from "vitest";
import { codeOf, must, SCRIPT, smallTable, SYSTEM, Table } from "./support/table.ts";

const HOUR = 3600;
const SCENE = { type: "scene" };

async function timed(hour: number, options = {}) {
  const world = await smallTable(options);
  const { table, gm } = world;
  await gm.game.settings.set(SYSTEM, "worldTime", true);
  /** Something else moves the clock, in this GM's tab. */
  const pass = async (hours: number, tab = gm) => {
    await tab.game.time.advance({ hour: hours });
    await table.clock.pass(50);
  };
  await pass(hour);
  return { ...world, pass, hours: () => table.snapshot().time / HOUR };
}

function shown({ system }) {
  const state = system.readState();
  const { period, day } = system.nowContext(state, state.adventure.stack);
  return { when: `${period}, ${day}`, offer: system.nextContext(state, state.adventure).catchUp?.tip };
}

/** A dialog's command, its choices and its notes. */
function ask({ system }, name: string, answers = {}, about = {}) {
  const form = new system.Form(system.readState(), new Map(Object.entries(answers)));
  const { command } = system.dialogs[name](form, about);
  const fields = form.sections.flatMap((section) => section.fields);
  const cards = fields.find(({ kind }) => kind === "cards")?.options ?? [];
  return { command, cards, notes: fields.filter(({ kind }) => kind === "note").map(({ label }) => label) };
}

describe("starting on the world's clock", () => {
  it("is from the present hour, on the calendar's weekday, unless that is in the small hours", async () => {
    const { gm, ann, pass, hours } = await timed(2 * 24 + 21);
    const { command, notes } = ask(gm, "start");
    expect(notes).toContain("The world's clock says 21:00.");
    const id = await must(gm, command);
    expect([shown(ann).when, hours()]).toEqual(["Evening, Day 1, Wednesday, 20:00–22:00", 69]);
    await must(gm, { type: "undo", id });
    await pass(5);
    await must(gm, ask(gm, "start").command);
    expect([shown(ann).when, hours()]).toEqual(["Morning, Day 1, Thursday, 06:00–08:00", 78]);
  });

  it("asks when a prepared adventure begins, says how the clock moves, and undoes that", async () => {
    const { table, gm, wren, hours } = await timed(21);
    const { uuid: adventure } = await gm.Item.create({ type: "adventure", name: "Fair", system: { weekday: 5 } });
    const about = { adventure, members: [wren] };
    expect(ask(gm, "beginning", {}, about).cards.map(({ price }) => price)).toEqual([
      "The world's clock moves on 5 days, to 06:00",
      "The world's clock moves on to 06:00 the next day",
      "Day 1, Evening (middle)",
    ]);
    for (const [beginning, then] of Object.entries({ written: 5 * 24 + 6, soon: 30, now: 21 })) {
      const id = await must(gm, ask(gm, "beginning", { beginning }, about).command);
      expect([hours(), /clock moves on/.test(table.cards.at(-1).content)]).toEqual([then, then !== 21]);
      await must(gm, { type: "undo", id });
      expect(hours()).toBe(21);
    }
  });

  it("follows a calendar of ten hours and three weekdays, unless the GM names their own", async () => {
    const script = `Hooks.once("init", () => {
      const values = ["Sun", "Moon", "Star"].map((name, at) => ({ name, ordinal: at + 1 }));
      const days = { values, daysPerYear: 99, hoursPerDay: 10, minutesPerHour: 100, secondsPerMinute: 100 };
      CONFIG.time.worldCalendarConfig = { name: "Tens", days };
    }); ${SCRIPT}`;
    const { gm, start } = await timed(14, { script });
    await start({ at: 4 });
    expect([shown(gm).when, gm.game.time.components.hour]).toEqual(["Afternoon, Day 1, Moon, 05:00–05:83", 5]);
    expect(gm.system.readState().options.week).toBe(3);
    await must(gm, { type: "end" });
    expect(gm.system.summerDayName(gm.system.readState().summer)).toBe("Day 2 of 42, Star");
    await gm.game.settings.set(SYSTEM, "weekdays", "Odd, Even");
    expect(gm.system.weekdays()).toEqual(["Odd", "Even"]);
  });
});

describe("when something else moves the clock", () => {
  it("small steps add up to one offer, to every GM and after a reload, which one of them can take", async () => {
    const { table, gm, ann, start, pass, hours } = await timed(6);
    await start();
    await must(gm, SCENE);
    await pass(1.5);
    expect(shown(gm).offer).toBeUndefined();
    for (let step = 0; step < 10; step++) await pass(0.5);
    const other = await table.join("gm2");
    const offer = "The world's clock is 3 scenes ahead.";
    expect([gm, other, ann].map((tab) => shown(tab).offer)).toEqual([offer, offer, undefined]);
    expect(gm.notifications.filter(({ html }) => html.includes("gone ahead"))).toHaveLength(1);

    const { command } = ask(other, "catchUp");
    const id = await must(other, command);
    expect(codeOf(await gm.play(command))).toBe("sceneMoved");
    expect([shown(gm), hours()]).toEqual([{ when: "Afternoon, Day 1, Monday, 12:00–14:00" }, 12.5]);
    await must(gm, { type: "undo", id });
    expect([shown(gm).offer, hours()]).toEqual([offer, 12.5]);
  });

  it("the GM may decline, and a long gap is caught up in parts", async () => {
    const { gm, start, pass, hours } = await timed(6);
    await start();
    await pass(365 * 24 + 4);
    const { cards, command } = ask(gm, "catchUp");
    expect(cards.map(({ value }) => value)).toEqual(["play", "date", "scene"]);
    expect(gm.system.preview(command).ok).toBe(true);
    await must(gm, ask(gm, "catchUp", { catchUp: "date" }).command);
    await must(gm, ask(gm, "catchUp", { catchUp: "scene" }).command);
    expect([shown(gm), hours()]).toEqual([{ when: "Morning, Day 1, Tuesday, 06:00–08:00" }, 365 * 24 + 6]);
  });

  it.each(["before", "after"])("a rest of eight hours %s the night is eight hours in all", async (order) => {
    const { table, gm, start, pass, hours } = await timed(22);
    const other = await table.join("gm2");
    await start({ at: 9 });
    await must(gm, SCENE);
    if (order === "before") await pass(8, other);
    await must(gm, { type: "scene", night: true });
    if (order === "after") await pass(8, other);
    expect([hours(), table.errors]).toEqual([30, []]);
    expect(table.cards.filter(({ content }) => content.includes("same hours"))).toHaveLength(+(order === "after"));
  });

  it("eight hours that were no rest can be had back, and other lengths are only asked about", async () => {
    const { table, gm, start, pass, hours } = await timed(22);
    await start({ at: 9 });
    await must(gm, SCENE);
    await must(gm, { type: "scene", night: true });
    await pass(8);
    await must(gm, { type: "undo", id: table.cards.at(-1)._id });
    await table.clock.pass(50);
    expect(hours()).toBe(36);
    await pass(-8);
    await pass(6);
    expect([hours(), ask(gm, "catchUp").cards.map(({ value }) => value)]).toEqual([34, ["play", "rest", "scene"]]);
    await pass(48);
    expect(ask(gm, "catchUp").cards.map(({ value }) => value)).toEqual(["play", "date", "scene"]);
  });

  it("an undo keeps the hours that others added, and does not repeat a turning back", async () => {
    const { gm, start, pass, hours } = await timed(6);
    await start();
    await must(gm, SCENE);
    for (const [outside, then] of [
      [-2, 6],
      [-1, 6],
      [5, 11],
    ]) {
      const id = await must(gm, SCENE);
      await pass(outside);
      await must(gm, { type: "undo", id });
      expect(hours()).toBe(then);
    }
  });

  it("a clock that is turned back is offered once, and the scenes that were played stand", async () => {
    const { table, gm, start, pass, hours } = await timed(6);
    await start();
    await must(gm, { type: "skipTo", at: 5 });
    for (let step = 0; step < 3; step++) await pass(-2);
    expect(shown(gm).offer).toBe("The world's clock is 3 scenes behind.");
    expect(gm.notifications.filter(({ html }) => html.includes("gone back"))).toHaveLength(1);
    const id = await must(gm, ask(gm, "catchUp").command);
    expect([shown(gm).offer, hours(), table.adventure.stack.next]).toEqual([undefined, 12, 5]);
    await must(gm, { type: "undo", id });
    expect(hours()).toBe(6);
  });

  it("a clock that is behind is set by one click, as after switching the setting on in mid-adventure", async () => {
    const { table, gm, start } = await smallTable();
    await start();
    await gm.game.time.set({ hour: 21 });
    await table.clock.pass(50);
    expect(shown(gm)).toEqual({ when: "Morning, Day 1, Monday" });
    await gm.game.settings.set(SYSTEM, "worldTime", true);
    expect([shown(gm).offer, table.snapshot().time]).toEqual(["The world's clock is 5 scenes behind.", 21 * HOUR]);
    expect(ask(gm, "catchUp").cards.at(-1).label).toBe("Keep today as Monday, and move the clock to match");
    await must(gm, ask(gm, "catchUp").command);
    expect([shown(gm), table.snapshot().time]).toEqual([{ when: "Morning, Day 1, Tuesday, 06:00–08:00" }, 30 * HOUR]);
  });
});

describe("the setting", () => {
  const at21 = (...more) => ({
    Setting: [["core.time", 21 * HOUR], ...more].map(([key, value], at) => ({
      _id: `Setting00000000${at}`,
      key,
      value: JSON.stringify(value),
    })),
  });

  it.each([
    ["on in a new world whose clock is in use", at21(), true, "The world's clock says 21:00."],
    ["off where the GM has said so", at21([`${SYSTEM}.worldTime`, false]), false, /21:00, but the stack keeps its own/],
  ])("is %s, and the start says what the clock says", async (_what, records, isOn, note) => {
    const table = new Table({ records });
    const gm = await table.join("gm");
    await table.clock.pass(3000);
    expect(gm.game.settings.get(SYSTEM, "worldTime")).toBe(isOn);
    expect(ask(gm, "start").notes.join()).toMatch(note);
  });
});
