import { afterAll, describe, expect, it, vi } from "vitest";
import { Line } from "../../tools/practice-table/common/line.ts";
import { userId } from "../play/support/table.ts";
import { guestIn } from "./support.ts";

const listening = vi.spyOn(Line.prototype, "listen");
afterAll(() => listening.mockRestore());
/** The tab that has just joined, with its line to the server. */
const withLine = (tab) => ({ ...tab, line: listening.mock.contexts.at(-1) });

/** Ansa has 20 gold, and the next scene is a Meal that costs 2. */
async function atTheHen(generation = 13) {
  const world = await guestIn("fighting", { generation });
  const { server, clock } = world;
  const gm = withLine(world.gm);
  const player = withLine(await world.seat("player1"));
  const actor = await gm.make({ type: "character", system: { gp: 20 }, ownership: { [userId("player1")]: 3 } });
  const [place] = (await gm.settled(gm.api.importPlaces("The Hen\nMeals 2 gp."))).places;
  await gm.play("start", { name: "Go", members: [actor], at: 1 });
  await gm.settled(gm.global.ChatMessage.deleteDocuments([], { deleteAll: true }));
  return {
    ...world,
    gm,
    player,
    meal: () => void gm.api.commands.scene({ kind: "meal", place }),
    async edit(gp: number) {
      void player.game.actors.get(actor.id).update({ "system.gp": gp });
      await clock.pass(50);
    },
    gold: () => world.actors()[0].system.gp,
    told: () =>
      server.records.ChatMessage.filter(({ whisper }) => whisper.includes(userId("gm"))).map(({ content }) =>
        content.replaceAll(/<[^>]*>/g, ""),
      ),
  };
}

describe("a batch that is resumed", () => {
  it.each(["landed", "was lost"])("leaves gold that was set by hand after its write %s, and says so", async (how) => {
    const { gm, clock, server, seat, meal, edit, gold, told } = await atTheHen();
    if (how === "was lost") gm.line.lose("out", '"type":"Actor"');
    gm.line.hold("in");
    meal();
    await clock.pass(100);
    gm.line.close();
    await edit(250);
    const back = await seat("gm");
    await clock.pass(15_000);
    expect([gold(), back.api.state().adventure.stack.next]).toEqual([250, 2]);
    expect(told()).toEqual([expect.stringMatching(/Ansa.*gp.*20.*18.*250/)]);
    expect(back.warnings()).toEqual(told());
    expect(server.records.ChatMessage).toHaveLength(2);
    expect([(await back.send("undo")).refusal.code, gold()]).toEqual(["changedByHand", 250]);
  });
});

describe.each([13, 14])("spending 15 on the sheet as a Meal lands, on version %i", (generation) => {
  const BOTH = [expect.stringMatching(/Ansa.*gp.*20.*5.*20.*18.*3/)];

  it("leaves 3 when the edit reaches the server first", async () => {
    const { gm, clock, meal, edit, gold, told } = await atTheHen(generation);
    gm.line.hold("out");
    meal();
    await edit(5);
    gm.line.release("out");
    await clock.pass(15_000);
    expect([gold(), told(), gm.warnings()]).toEqual([3, BOTH, BOTH]);
  });

  it.each([0, 1000])("leaves 3 when the edit reaches the server %i ms after", async (late) => {
    const { gm, player, clock, meal, edit, gold, told } = await atTheHen(generation);
    player.line.hold("out");
    gm.line.hold("in");
    await edit(5);
    meal();
    await clock.pass(50);
    if (late) gm.line.release("in");
    await clock.pass(late);
    player.line.release("out");
    await clock.pass(10);
    gm.line.release("in");
    await clock.pass(15_000);
    expect([gold(), told()]).toEqual([3, BOTH]);
  });
});

describe("an edit that crosses a Meal", () => {
  it("is settled by the GM's tab if the player's has closed", async () => {
    const { gm, player, clock, meal, edit, gold, told } = await atTheHen();
    gm.line.hold("out");
    meal();
    await edit(5);
    player.line.close();
    gm.line.release("out");
    await clock.pass(15_000);
    expect([gold(), told().length]).toEqual([3, 1]);
  });

  it("is settled by the player's tab if the GM's has closed", async () => {
    const { gm, player, clock, meal, edit, gold, told } = await atTheHen();
    player.line.hold("out");
    await edit(5);
    meal();
    await clock.pass(100);
    gm.line.close();
    player.line.release("out");
    await clock.pass(15_000);
    expect([gold(), told().length]).toEqual([3, 1]);
  });

  it.each([
    [[19, 12], 10],
    [[18], 16],
    [[1], 0],
  ])("as the edits %j, leaves %i", async (edits, left) => {
    const { gm, clock, meal, edit, gold, told } = await atTheHen();
    gm.line.hold("out");
    meal();
    for (const gp of edits) await edit(gp);
    gm.line.release("out");
    await clock.pass(15_000);
    expect([gold(), told().length]).toEqual([left, 1]);
  });

  it("pays for the Meal once, though its write was sent twice", async () => {
    const { gm, clock, meal, edit, gold } = await atTheHen();
    gm.line.hold("out");
    gm.line.hold("in");
    meal();
    await edit(5);
    await clock.pass(4000);
    gm.line.release("out");
    gm.line.release("in");
    await clock.pass(15_000);
    expect(gold()).toBe(3);
  });
});

describe("an edit that crosses nothing", () => {
  it("stands as it is, just before a Meal or just after, and nobody is told", async () => {
    const { gm, clock, meal, edit, gold, told } = await atTheHen();
    await edit(30);
    gm.line.hold("in");
    meal();
    await clock.pass(50);
    expect(gold()).toBe(28);
    await edit(13);
    gm.line.release("in");
    await clock.pass(15_000);
    expect([gold(), told()]).toEqual([13, []]);
  });
});

it("an adapter that rounds what it reads is not taken for a hand edit", async () => {
  const more = `Hooks.once("dayStack.init", (api) => api.registerAdapter("wayfarers", {
    read: (actor) => ({ food: Math.floor(actor.system.rations / 2) }),
    store: (actor, { food }) => ({ [actor.uuid]: { "system.rations": food * 2 } }),
  }));`;
  const { gm } = await guestIn("host", { more });
  const actor = await gm.make({ type: "wayfarer", system: { rations: 5 } });
  await gm.play("start", { name: "Go", members: [actor] });
  await gm.play("scene", { kind: "meal" });
  expect([actor.system.rations, gm.warnings()]).toEqual([2, []]);
  await gm.play("undo");
  expect(actor.system.rations).toBe(5);
});
