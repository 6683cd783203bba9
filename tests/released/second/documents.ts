import { expect, test } from "vitest";
import { LIDO, openWorld, PIP, ROOK, WREN } from "../support/world.ts";
import { GANG, worldWithGang } from "./support/world.ts";

const [gang, kid] = [GANG, WREN];

test("open draws each window", async () => {
  const { given, gm, setting, start, state } = await worldWithGang({ alone: true });
  const titleOf = async (name, about?) => (await gm.windowOf(() => gm.api.open(name, about)))?.title;
  const { uuid: adventure } = await gm.settled(gm.global.Item.create({ name: "Regatta", type: "adventure" }));
  await setting("remember", "on");
  await start();
  await given("end");
  for (const member of [WREN, PIP]) await given("joinGang", { gang, kid: member });
  const project = await given("addGangProject", { gang, name: "Raft", size: 8 });
  const bond = state().gangs[gang].bonds[0].id;
  const consequence = await given("consequence", { kid, kind: "care" });

  for (const [name, about, title] of [
    ["resist", { kid, consequence }, /Wren/],
    ["remember", { kid }, /Wren/],
    ["face", { kid }, /Wren/],
    ["stage", { adventure }, /\w/],
    ["scrapbook", undefined, /scrapbook/i],
    ["moveCalendar", undefined, /\w/],
    ["joinGang", { gang }, /Limpets/],
    ["useTin", { gang }, /Limpets/],
    ["addGangProject", { gang }, /Limpets/],
    ["gangProject", { gang, project }, /Limpets/],
    ["writeBond", { gang, bond }, /Limpets/],
    ["addTie", { gang }, /Limpets/],
    ["addTie", { gang, npc: ROOK, stance: "rival" }, /Limpets/],
  ]) {
    expect(await titleOf(name, about), name).toMatch(title);
  }
  await start({ members: [] });
  for (const name of ["stage", "jot"]) expect(await titleOf(name), name).toMatch(/\w/);
  expect(await titleOf("story")).toMatch(/casebook/i);
});

test("each type of document, and the fields that a macro may update", async () => {
  const { ann, gm } = await openWorld({ generation: 14 });
  const lines = { friends: ["Jo", "Sam"], rivals: ["Al"], questions: ["Who told you?"] };
  const mapped = { earliest: 9, map: "maps/town.webp", spots: [{ place: LIDO, x: 20, y: 75 }] };
  const types = {
    Actor: { kid: { friend: "Jo", rival: "Al" }, hero: {}, npc: {}, gang: { den: "A shed", notes: "<p>Knock</p>" } },
    Item: { playbook: lines, ability: {}, gear: {}, maturity: {}, location: {}, adventure: mapped },
  };
  for (const [kind, fieldsByType] of Object.entries(types)) {
    for (const [type, system] of Object.entries(fieldsByType)) {
      const made = await gm.settled(gm.global[kind].create({ name: "New", type }));
      await gm.settled(made.update({ system }));
      expect(ann.global.fromUuidSync(made.uuid).toObject(), type).toMatchObject({ type, system });
    }
  }
});
