// Skip to and journeys at the table: what is shown first, the one card, and the one undo.
import { describe, expect, it } from "vitest";
import { codeOf, must, smallTable } from "./support/table.ts";

function ask(tab, name, answers = {}, about = {}) {
  const form = new tab.system.Form(tab.system.readState(), new Map(Object.entries(answers)));
  const spec = tab.system.dialogs[name](form, about);
  return { ...spec, form, preview: tab.system.previewOf(form.state, spec) };
}
const textsOf = (lines) => lines.map(({ text }) => text);

describe("Skip to", () => {
  it("offers the next morning, and charges what it showed, as one card and one undo", async () => {
    const { table, gm, brand, start } = await smallTable();
    await start({ at: 2 });
    expect(ask(gm, "skipTo").command).toMatchObject({ at: 13, from: 2 });

    const [before, cards] = [table.snapshot(), table.cards.length];
    const { command, preview } = ask(gm, "skipTo", { day: "3", slot: "2" });
    expect(preview.lines).toContainEqual(expect.objectContaining({ who: "Brand", text: expect.stringContaining("4") }));
    const id = await must(gm, command, { quote: preview.quote });
    expect([table.adventure.stack.next, table.cards.length - cards]).toEqual([26, 1]);
    expect(gm.system.readState().heroes[brand].provisions).toBe(1);
    await must(gm, { type: "undo", id });
    expect([table.snapshot(), table.errors]).toEqual([before, []]);
  });

  it("says beforehand where it will stop, and why a time cannot be skipped to", async () => {
    const { gm, ann, start } = await smallTable();
    await start({ at: 2, deadline: 5 });
    expect(textsOf(ask(gm, "skipTo").preview.lines).join()).toContain("Stopped before Day 1, Afternoon (late)");
    expect(ask(gm, "skipTo", { day: "99" }).preview.fault).toContain("14");
    expect(ask(gm, "skipTo", { day: "soon" }).preview.fault).toContain("whole number");
    expect(codeOf(await ann.play({ type: "skipTo", at: 4 }))).toBe("gmOnly");
  });
});

describe("a far place", () => {
  async function withWreck(ownership = 2) {
    const seated = await smallTable();
    const make = async (name, system, level) =>
      (await seated.gm.Item.create({ name, type: "location", system, ownership: { default: level } })).uuid;
    const [shop, wreck] = [await make("Shop", {}, 2), await make("Wreck", { distance: 2 }, ownership)];
    await seated.start({ at: 3 });
    return { ...seated, shop, wreck };
  }
  function mapOf(tab) {
    const town = tab.system.townContext(tab.system.readState());
    return { caption: town.caption, shown: JSON.stringify(town) };
  }

  it("has its price on the map, and from there the way back has", async () => {
    const { gm, ann, wreck } = await withWreck();
    expect(mapOf(ann).shown.match(/2 scenes away/g)).toHaveLength(1);
    expect(mapOf(ann).caption).not.toContain("away");
    await must(gm, { type: "scene", place: wreck });
    expect(mapOf(ann).caption).toContain("Town is 2 scenes away");
    expect(mapOf(ann).shown.match(/scenes away/g)).toHaveLength(1);
  });

  it("is reached with one card, which one undo takes back with the plan that it put off", async () => {
    const { table, gm, ann, shop, wreck } = await withWreck();
    await must(ann, { type: "pencil", scenes: [wreck, shop].map((place) => ({ kind: "encounter", place })) });
    const { steps } = ask(ann, "plan").view;
    expect(steps.map(({ moment }) => moment)).toEqual(["Day 1, Afternoon (middle)", "Day 1, Evening (middle)"]);
    expect(steps.map(({ lines }) => textsOf(lines))).toEqual(
      Array(2).fill(expect.arrayContaining(["2 scenes of travel"])),
    );

    const [before, cards] = [table.snapshot(), table.cards.length];
    const id = await must(gm, ask(gm, "scene").command);
    expect([table.adventure.stack.next, table.cards.length - cards]).toEqual([6, 1]);
    await must(gm, { type: "undo", id });
    expect([table.snapshot(), table.errors]).toEqual([before, []]);
  });

  it("says how much of the way is left after an event that will stop them, to the GM alone", async () => {
    const { gm, ann, wreck } = await withWreck();
    await must(ann, { type: "pencil", scenes: [{ kind: "encounter", place: wreck }] });
    const priceFor = ({ system }) => {
      const state = system.stateKnownToUser(system.readState());
      return textsOf(system.nextContext(state, state.adventure).usual.lines);
    };
    expect(priceFor(gm)).toEqual(["2 scenes of travel"]);
    await must(gm, { type: "pin", at: 3, text: "Fog" });
    expect(priceFor(gm)).toEqual(["1 scene of travel", "Stops with 1 more scene to go"]);
    expect(priceFor(ann)).toEqual(["2 scenes of travel"]);
  });

  it("is priced in Split or adjust, for one member as for all", async () => {
    const { table, gm, wren, wreck } = await withWreck();
    const { command, preview } = ask(gm, "scene", { [`${wren.replace(".", "-")}.place`]: wreck });
    expect(preview.lines).toContainEqual(expect.objectContaining({ who: "Wren", text: "1 scene of travel" }));
    await must(gm, command);
    expect(table.adventure.stack.members.map(({ way }) => way.out)).toEqual([1, 0, 0]);
  });

  it("is not crowded out of the tracker's heading by the names of a party of two", async () => {
    const { gm, wreck } = await withWreck();
    await must(gm, { type: "scene", place: wreck });
    const state = gm.system.readState();
    const { stack } = state.adventure;
    const companyOf = (count) => {
      const adventure = { ...state.adventure, stack: { ...stack, members: stack.members.slice(0, count) } };
      return gm.system.nowContext({ ...state, adventure }, adventure.stack).company;
    };
    expect([companyOf(2), companyOf(1)]).toEqual([["Wreck"], ["Wreck"]]);
  });

  it("is not on a player's map while it is secret", async () => {
    const { ann } = await withWreck(0);
    expect(mapOf(ann).shown).not.toMatch(/Wreck|away/);
  });
});
