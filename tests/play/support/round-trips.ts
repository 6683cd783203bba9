import { makeActor, must, Table } from "./table.ts";

const ONE_WAY_MS = 100;
const PLAYERS = [1, 2, 3, 4, 5, 6].map((n) => `player${n}`);

/** How many round trips each thing takes, when every message is as slow as every other. The clock is virtual. */
export async function roundTrips() {
  const table = new Table();
  const line = { slow: false };
  const wire = (_message, deliver) => (line.slow ? table.clock.after(ONE_WAY_MS, deliver) : deliver());
  const gm = await table.join("gm", wire);
  const tabs = [];
  const kids = [];
  for (const seat of PLAYERS) {
    tabs.push(await table.join(seat, wire));
    kids.push(await makeActor(gm, "kid", seat, seat));
  }
  await must(gm, { type: "start", name: "Trips", members: kids });
  line.slow = true;

  /** Until `tab` has this many more cards, and until the act itself is over. */
  async function timed(tab, cards: number, act: () => Promise<unknown>) {
    await table.clock.pass(2000);
    const [began, had] = [table.clock.now, tab.game.messages.size];
    const trips = { card: NaN, over: NaN };
    const since = () => (table.clock.now - began) / (2 * ONE_WAY_MS);
    const hook = tab.Hooks.on(
      "createChatMessage",
      () => tab.game.messages.size === had + cards && (trips.card = since()),
    );
    void act().then(() => (trips.over = since()));
    await table.clock.pass(10_000);
    tab.Hooks.off("createChatMessage", hook);
    return trips;
  }

  const push = (n: number) => tabs[n].system.perform({ type: "action", kid: kids[n], action: "prowl", pushDie: true });
  const roll = await timed(tabs[0], 1, () => push(0));
  return {
    bareMessage: (await timed(tabs[0], 1, () => tabs[0].ChatMessage.create({ content: "Hello" }))).card,
    rollToCard: roll.card,
    rollToClosing: roll.over,
    sixAtOnce: (await timed(tabs[5], 6, () => Promise.all(tabs.map((_, n) => push(n))))).card,
    sceneToCard: (await timed(gm, 1, () => gm.system.perform({ type: "scene", kind: "encounter" }))).card,
  };
}
