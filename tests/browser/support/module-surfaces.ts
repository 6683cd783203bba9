// What the module draws that the system does not, or draws otherwise. No label is used, so any language will do.
import { dayStack, macro, OWN_REST, sit, WAYFARERS } from "./hosts.ts";
import { create, enrol, sidebar } from "./play.ts";
import { framed, sheetOf, type Surface } from "./surfaces.ts";
import { expect, type Table } from "./table.ts";

export async function* moduleSurfaces(table: Table, lang: string): AsyncGenerator<Surface> {
  const gm = await sit(table, WAYFARERS, "gm", { lang });
  const ownership = { [await enrol(gm, "player1")]: 3 };
  const actor = await create(gm, "Actor", { name: "«Ansa of the Marshes»", ownership, ...WAYFARERS.hero(12, 1, 3) });
  yield { name: "module, welcome", locator: gm.locator("#chat .idle-welcome") };
  const stack = await dayStack(gm);
  yield { name: "module, tracker, empty", locator: stack };
  await stack.locator(`[data-click*='"prepare"']`).click();
  yield* framed("module, sheet, adventure", gm.locator(".idle-prep"));

  const place: string = await macro(
    gm,
    `await game.settings.set("day-stack", "lossField", "system.vigour.value");
    const { places: [place] } = await api.importPlaces("«The Shop»\\nWill extend 25-100 gp credit at 20% interest.");
    await api.commands.start({ name: "«The Prince»", members: ["${actor}"], deadline: 24 });
    for (let more = 0; more < 3; more++) await api.commands.scene({ kind: "encounter", place });
    await api.commands.borrow({ actor: "${actor}", place, money: 25 });
    return place;`,
  );
  await expect(stack.locator(".idle-member")).toContainText("30");
  yield { name: "module, tracker", locator: stack };
  yield* framed("module, sheet, place", await sheetOf(gm, place));
  const windows = { pickFields: {}, accounts: {}, setRank: { actor }, setLosses: { actor }, scene: { kind: "meal" } };
  for (const [name, about] of Object.entries({ ...windows, stackRules: {}, stage: {}, story: {} })) {
    await macro(gm, `await api.open("${name}", ${JSON.stringify(about)})`);
    yield* framed(`module, window, ${name}`, gm.locator(`[data-window="${name}"]`));
  }
  await macro(
    gm,
    `const skills = () => ({ ste: "«Stealth»", slt: "«Sleight of Hand»" });
    api.registerAdapter("wayfarers", { read: () => ({}), store: () => ({}), skills });
    await api.open("pickSkill", { actor: "${actor}", test: "«Follow the skiff»", modifier: -1 });`,
  );
  yield* framed("module, window, pickSkill", gm.locator(`[data-window="pickSkill"]`));
  yield { name: "module, card", locator: (await sidebar(gm, "Chat")).locator("[data-card]").nth(-2) };

  await macro(
    gm,
    `${OWN_REST}
    await api.commands.end();
    await api.commands.start({ name: "«The Ford»", members: ["${actor}"], at: 10 });
    await api.commands.scene({ night: true, bed: "given" });
    await api.open("ownRest", { actor: "${actor}", at: 12 });`,
  );
  yield* framed("module, window, ownRest", gm.locator(`[data-window="ownRest"]`));
}
