// A day of one's own by each route to an adventure, and the names of its chips on the cards.
import { describe, expect, it } from "vitest";
import { must, smallTable } from "./support/table.ts";

const lettersOf = (day) => day.map((kind) => kind[0].toUpperCase()).join("");

/** A dialog that keeps its answers, as its window would. */
function opened(tab, name, about = {}, given = {}) {
  const answers = new Map(Object.entries(given));
  const build = () => {
    const form = new tab.system.Form(tab.system.readState(), answers);
    return { ...tab.system.dialogs[name](form, about), fields: form.sections.flatMap(({ fields }) => fields) };
  };
  const field = (ending) => build().fields.find((each) => each.name?.endsWith(ending));
  return {
    build,
    field,
    press: (act) => build().acts[act](),
    choose: (chip) => answers.set("chip", String(chip)),
    answer: (ending, value) => answers.set(field(ending).name, value),
  };
}

async function prepared(system = {}) {
  const table = await smallTable();
  const item = await table.gm.Item.create({ name: "Plot", type: "adventure", system });
  return { ...table, item, editor: opened(table.gm, "writeDay", { adventure: item.uuid }) };
}

describe("the Start dialog", () => {
  it("starts a night owl's day as they get up, and names its usual scenes in the lists of times", async () => {
    const { gm } = await smallTable();
    expect(opened(gm, "start").build().command).not.toHaveProperty("day");
    const start = opened(gm, "start", {}, { ownDay: true, hasDeadline: true });
    start.press("owl");
    expect([lettersOf(start.build().command.day), start.build().command.at]).toEqual(["SSSMEEREEMEE", 4]);
    start.press("school");
    for (const list of ["firstSlot", "slot"])
      expect(start.field(list).options[1].label).toBe("Morning (middle): usually School");
  });
});

describe("a prepared adventure's day", () => {
  it("has chips that keep their kind and name as they move, until a ready-made day is taken", async () => {
    const { editor, item } = await prepared();
    editor.choose(2);
    editor.answer("chipKind", "rest");
    editor.answer("chipName", "  Piano ");
    editor.press("later");
    await editor.build().after();
    expect([lettersOf(item.system.day), item.system.dayNames.indexOf("Piano")]).toEqual(["MERREEMEESSS", 2]);

    editor.press("optimal");
    await editor.build().after();
    expect([lettersOf(item.system.day), item.system.dayNames.join("")]).toEqual(["MEEREEMEESSS", ""]);
  });

  it("cannot be saved while it breaks a rule across dawn, or has too long a name", async () => {
    const { editor } = await prepared();
    editor.press("owl");
    editor.choose(12);
    editor.answer("chipKind", "sleep");
    expect(editor.build().fault).toBe(
      "The usual day has four Sleeps in a row, and three is the most: Night (late), Morning (early), Morning (middle), and Morning (late).",
    );
    editor.press("owl");
    expect(editor.build().fault).toBeUndefined();
    editor.answer("chipName", "x".repeat(101));
    expect(editor.build().fault).toContain("A chip's name");
  });

  it("that a macro has spoilt gets the reason as its verdict, and is not started", async () => {
    const { gm, item } = await prepared({ day: Array(12).fill("meal"), deadline: 24, encounters: 4 });
    const times = opened(gm, "writeTimes", { adventure: item.uuid }).build();
    expect(times.forecast).toMatchObject([{ label: expect.stringContaining("a Meal straight after a Meal") }]);
    expect((await gm.system.perform(gm.system.startOf(item.system, []))).ok).toBe(false);
  });

  it("goes through its file and into play, where the cards, the plan and the timetable name its chips", async () => {
    const { gm, wren, table, editor, item } = await prepared();
    editor.press("school");
    await editor.build().after();
    const { uuid } = await gm.system.importAdventure(await gm.system.exportAdventure(item.uuid));
    await must(gm, gm.system.startOf(gm.game.items.get(uuid.split(".")[1]).system, [wren]));
    const lastCard = () => gm.game.messages.contents.at(-1).content;

    await must(gm, { type: "scene" });
    await must(gm, { type: "pencilIn", kind: "rest" });
    expect(opened(gm, "plan").build().view.steps[0].name).toBe("School");
    expect(opened(gm, "timetable").build().view.periods[0].chips[1].label).toBe("Morning (middle): School (Rest)");
    await must(gm, { type: "scene" });
    expect(lastCard()).toContain("School");
    await must(gm, { type: "scene", kind: "encounter" });
    expect(lastCard()).toContain("Encounter");
    expect([lastCard().includes("School"), table.errors]).toEqual([false, []]);
  });

  it("keeps the road out of the planner's count, before it is saved, on its sheet and in play", async () => {
    const { gm, wren, editor, item } = await prepared({ deadline: 24, encounters: 8 });
    editor.press("travel");
    const { forecast, after } = editor.build();
    expect(forecast[0].label).toContain("time for 6 Encounters");
    await after();
    expect(opened(gm, "writeTimes", { adventure: item.uuid }).build().forecast).toEqual(forecast);
    await must(gm, gm.system.startOf(item.system, [wren]));
    const { days } = opened(gm, "planner", {}, { aim: "check" }).build().view;
    expect(days.map(({ chips }) => chips.filter(({ label }) => label === "On the road").length)).toEqual([4, 4]);
  });

  it("is the one that the planner plans by", async () => {
    const { gm, wren, editor, item } = await prepared();
    editor.press("owl");
    await editor.build().after();
    await must(gm, gm.system.startOf(item.system, [wren]));
    const { days } = opened(gm, "planner", {}, { aim: "check", day: "2", slot: "12" }).build().view;
    expect(days.map(({ chips }) => lettersOf(chips.map(({ kind }) => kind)))).toEqual(["MEEREEMEE", "SSSMEEREEMEE"]);
  });
});
