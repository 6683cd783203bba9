import { describe, expect, it } from "vitest";
import { codeOf, must, smallTable, userId } from "./support/table.ts";

async function withRope() {
  const world = await smallTable();
  const { table, ann, wren } = world;
  const perk = await must(ann, { type: "takePerk", kid: wren, perk: { kind: "gear", name: "Rope" } });
  await table.clock.pass(100);
  const told = () =>
    table
      .saved("ChatMessage")
      .filter(({ whisper }) => whisper.includes(userId("gm")))
      .map(({ content }) => content);
  const rename = (name: string) => table.clock.until(ann.actor(wren).items.contents[0].update({ name }));
  const setBucks = (bucks: number) => table.clock.until(ann.actor(wren).update({ "system.state.bucks": bucks }));
  return { ...world, perk, told, rename, setBucks, bucks: () => table.stateOf(wren).bucks };
}

describe("a hand edit that crosses a command", () => {
  async function crossing(world, command, edit) {
    world.gm.line.hold("out");
    void world.gm.system.perform(command);
    await world.table.clock.pass(50);
    await edit();
    world.gm.line.release("out");
    await world.table.clock.pass(15_000);
  }

  it("wins, if it is words, and the GM is told both as text", async () => {
    const world = await withRope();
    const { table, wren, perk, told, rename } = world;
    const edit = { type: "editPerk", kid: wren, id: perk, perk: { kind: "gear", name: "Twine" } };
    await crossing(world, edit, () => rename("<b>Lasso</b>"));
    expect([table.perksOf(wren), table.errors]).toEqual([["<b>Lasso</b>"], []]);
    expect(told()).toEqual([expect.stringMatching(/Wren.*&lt;b&gt;Lasso.*Twine/)]);
  });

  it("is told, if the command deletes what it was on", async () => {
    const world = await withRope();
    const { table, wren, moss, perk, told, rename } = world;
    await crossing(world, { type: "givePerk", kid: wren, friend: moss, perk }, () => rename("Lasso"));
    expect([table.perksOf(wren), table.perksOf(moss)]).toEqual([[], ["Rope"]]);
    expect(told()).toEqual([expect.stringMatching(/Wren.*Lasso/)]);
  });

  it("is added to it on an unlinked token's actor", async () => {
    const world = await withRope();
    const { gm, brand, told } = world;
    const tokens = [{ name: "Brand", actorId: gm.actor(brand).id, actorLink: false }];
    const [token] = (await gm.Scene.create({ name: "Lane", tokens })).tokens;
    const other = await world.table.join("gm2");
    const edit = () => other.foundry.utils.fromUuidSync(token.actor.uuid).update({ "system.state.gold": 5 });
    await crossing(world, { type: "correct", actor: token.actor.uuid, track: "gold", by: -2 }, edit);
    expect([token.actor.system.state.gold, told().length]).toEqual([3, 1]);
  });

  it("is not told, if it is to another field", async () => {
    const world = await withRope();
    const { table, wren, told, setBucks } = world;
    await crossing(world, { type: "spend", kid: wren, hours: 2 }, () => setBucks(7));
    expect([table.stateOf(wren), told()]).toMatchObject([{ idle: 2, bucks: 7 }, []]);
  });

  it("is added to one that is played with no GM", async () => {
    const { table, gm, ann, wren, told, setBucks, bucks } = await withRope();
    await setBucks(20);
    await gm.leave();
    ann.line.hold("out");
    void ann.actor(wren).update({ "system.state.bucks": 5 });
    void ann.system.perform({ type: "correct", actor: wren, track: "bucks", by: -2 });
    await table.clock.pass(50);
    ann.line.release("out");
    await table.clock.pass(15_000);
    expect([bucks(), told().length]).toEqual([3, 1]);
  });
});

describe("a hand edit stands", () => {
  it("when a write that was lost is sent again", async () => {
    const { table, gm, wren, told, setBucks, bucks } = await withRope();
    gm.line.lose("out", '"type":"Actor"');
    const click = gm.system.perform({ type: "correct", actor: wren, track: "bucks", value: 4 });
    await table.clock.pass(50);
    await setBucks(250);
    expect([codeOf(await table.clock.until(click)), bucks()]).toEqual(["ok", 250]);
    await table.clock.pass(5000);
    expect(bucks()).toBe(250);
    expect(told()).toEqual([expect.stringMatching(/Wren.*Bucks.*0.*4.*250/)]);
  });

  it("when a batch is taken back, and the rest of it goes", async () => {
    const { table, gm, ann, wren, moss, told, start } = await withRope();
    await start();
    gm.Hooks.on("preUpdateCombat", () => false);
    gm.line.hold("in");
    const click = gm.system.perform({ type: "scene", kind: "encounter" });
    await table.clock.pass(50);
    await ann.actor(wren).update({ "system.state.idle": 7 });
    gm.line.release("in");
    expect(codeOf(await table.clock.until(click))).toBe("writeFailed");
    await table.clock.pass(100);
    expect(told()).toEqual([expect.stringMatching(/Wren.*1.*0.*7/)]);
    expect([table.stateOf(wren).idle, table.stateOf(moss).idle]).toEqual([7, 0]);
  });

  it("when an old leader's batch arrives late and is repaired", async () => {
    const { table, gm, ann, wren, told, setBucks, bucks } = await withRope();
    await table.join("gm2");
    await table.clock.pass(6000);
    gm.line.hold("out");
    await must(ann, { type: "correct", actor: wren, track: "bucks", by: 4 });
    await setBucks(250);
    gm.line.release("out");
    await table.clock.pass(20_000);
    expect([bucks(), told().length > 0]).toEqual([250, true]);
  });

  it("on gear that a resumed batch was to delete", async () => {
    const { table, gm, wren, perk, told, rename } = await withRope();
    table.beforeWrite = () => gm.leave();
    void gm.system.perform({ type: "dropPerk", kid: wren, perk });
    await table.clock.pass(50);
    await rename("Lasso");
    await table.join("gm");
    await table.clock.pass(3000);
    expect([table.perksOf(wren), told()]).toEqual([["Lasso"], [expect.stringMatching(/Lasso/)]]);
  });
});
