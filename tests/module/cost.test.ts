import { DOMParser } from "linkedom";
import { expect, it } from "vitest";
import { bundle } from "../../tools/practice-table/headless.ts";
import { guestIn } from "./support.ts";

const COUNTING = `${await bundle("tools/bench/counting.ts", "counting")}; globalThis.takeCounts = counting.countActorReads();`;

/** The GM's tab, with a count of its tracker's redraws. */
async function withTracker() {
  const table = await guestIn("host", { more: COUNTING });
  const { gm } = table;
  const member = await gm.make({ type: "wayfarer" });
  const beast = await gm.make({ type: "beast" });
  await gm.play("start", { name: "The Ford", members: [member.uuid] });
  const { ui, Hooks, takeCounts } = gm.global;
  const seen = { redraws: 0 };
  ui.dayStack.render = () => {
    seen.redraws += 1;
    return ui.dayStack._prepareContext({});
  };
  Object.defineProperty(ui.dayStack, "element", {
    value: new DOMParser().parseFromString("<p></p>", "text/html").firstChild,
  });
  await gm.settled(ui.dayStack.render());
  await gm.settled(ui.dayStack._onFirstRender({}, {}));

  async function workFor(act) {
    takeCounts();
    seen.redraws = 0;
    await gm.settled(act());
    return { passes: takeCounts().passes, redraws: seen.redraws };
  }
  async function show() {
    ui.sidebar.tabGroups.primary = "dayStack";
    Hooks.callAll("changeSidebarTab", ui.dayStack);
  }
  return { ...table, member, beast, workFor, show };
}

const wound = (actor) => () => actor.update({ "system.vigour.value": actor.system.vigour.value - 1 });

it("the tracker is redrawn only for a member, and only once it is in view", async () => {
  const { member, beast, workFor, show } = await withTracker();
  expect(await workFor(wound(member))).toEqual({ passes: 0, redraws: 0 });
  expect(await workFor(show)).toEqual({ passes: 0, redraws: 1 });
  expect(await workFor(wound(beast))).toEqual({ passes: 0, redraws: 0 });
  expect(await workFor(wound(member))).toEqual({ passes: 0, redraws: 1 });
});

it("a scene rewrites only its own day's page of the story, and an undo takes an empty page away", async () => {
  const { gm, clock } = await guestIn("host");
  await gm.play("start", { name: "The Ford", members: [(await gm.make({ type: "wayfarer" })).uuid] });
  const sent = [];
  gm.global.Hooks.on("updateJournalEntryPage", (_page, changes) => sent.push(changes.text.content.length));
  async function playScenes(scenes) {
    for (let scene = 0; scene < scenes; scene++) await gm.play("scene");
    await clock.pass(2000);
  }
  async function lettersForSecondScene() {
    await playScenes(1);
    sent.length = 0;
    await playScenes(1);
    return sent.reduce((sum, letters) => sum + letters);
  }
  const onFirstDay = await lettersForSecondScene();
  await playScenes(22);
  expect(await lettersForSecondScene()).toBeLessThan(onFirstDay * 1.05);

  const [entry] = gm.game.journal.contents;
  const names = () => entry.pages.contents.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name);
  const days = [1, 2, 3].map((day) => expect.stringContaining(`Day ${day}`));
  expect(names()).toEqual(["Day Stack", ...days]);
  expect(entry.pages.map(({ ownership }) => ownership.default)).toEqual([0, 0, 0, 0]);
  expect(entry.pages.filter(({ text }) => !text.content.includes("Edits made here are not kept"))).toEqual([]);
  await gm.play("undo");
  await gm.play("undo");
  await clock.pass(2000);
  expect(names()).toEqual(["Day Stack", ...days.slice(0, 2)]);
});

it("no page is written to an entry that End is deleting, on a slow line", async () => {
  const { gm, clock, server } = await guestIn("host");
  await gm.play("start", { name: "The Ford", members: [] });
  await gm.play("scene");
  // The pages are due a second after the scene, which is while End's writes have yet to come back.
  await clock.pass(900);
  gm.line.hold("in");
  const ending = gm.api.commands.end();
  await clock.pass(300);
  gm.line.release("in");
  expect(await gm.settled(ending)).toMatchObject({ ok: true });
  await clock.pass(3000);
  expect([gm.warnings(), server.records.JournalEntry.filter(({ name }) => name.includes("In play"))]).toEqual([[], []]);
});
