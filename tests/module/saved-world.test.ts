// The built module, on the worlds that its releases saved in the same small system.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { createServer, joinTable, readManifest } from "../../tools/practice-table/headless.ts";
import { breathe, Clock } from "../play/support/clock.ts";
import { fixture, stallingAt } from "../play/support/saved-world.ts";
import { built, guestIn } from "./support.ts";

const system = join(import.meta.dirname, "host");
const packages = { manifest: await readManifest(system), modules: [await readManifest(built, "module")] };
const script = [join(system, "main.js"), join(built, "day-stack.js")]
  .map((path) => `{${readFileSync(path, "utf8")}\n}`)
  .join("\n");

const WORLD = fixture("module-world-format-2");
const NOTES = "<p>Written <strong>meanwhile</strong></p>";
const ours = ({ flags }) => flags["day-stack"];
const isOurs = (entry) => !!ours(entry)?.system;
const recordOf = (name: string) => structuredClone(WORLD.JournalEntry.find((entry) => entry.name === name));

/** Anything given to `console.error` fails the test. */
function savedWorld(generation = 13) {
  const [clock, errors, writes] = [new Clock(), [], []];
  const save = (_changes, write) => void writes.push(write);
  const server = createServer({ ...packages, records: structuredClone(WORLD), save, now: () => clock.now });
  onTestFinished(() => expect(errors).toEqual([]));

  async function seat(name, wire?) {
    const console = { log() {}, warn() {}, error: (...parts) => errors.push(parts.map(String).join(" ")) };
    const globals = { ...clock.timers(() => true), console, document: {}, innerWidth: 1366, innerHeight: 768 };
    const moduleFolders = { "day-stack": built };
    const options = { ...packages, seat: name, generation, system, moduleFolders, script, globals, wire };
    const { global, notifications } = await joinTable(server, options);
    global.foundry.applications.api.ApplicationV2.prototype.render = async () => {};
    await breathe();
    const { game } = global;
    const { api } = game.modules.get("day-stack");
    const settled = (promise) => clock.until(Promise.resolve(promise)).finally(() => clock.pass(20));
    const accepted = async (result) => expect((await settled(result)).refusal).toBeUndefined();
    return {
      global,
      game,
      api,
      settled,
      warnings: () => notifications.filter(({ level }) => level !== "info"),
      play: (type, fields = {}) => accepted(api.commands[type](fields)),
      undo: (id?) => accepted(api.undo(id)),
    };
  }
  const formats = () => server.records.JournalEntry.filter(isOurs).map((entry) => ours(entry).system.format);
  return { clock, server, writes, seat, formats };
}

async function opened(generation?) {
  const world = savedWorld(generation);
  const gm = await world.seat("gm");
  await world.clock.pass(2000);
  return { ...world, gm };
}

describe.each([13, 14])("the module's saved world of format 2, on version %i", (generation) => {
  it("opens whole, and only its own entries are written", async () => {
    const { server, writes, gm } = await opened(generation);
    const stamped = ({ _stats, ...entry }) => {
      if (isOurs(entry)) ours(entry).system.format = 3;
      return entry;
    };
    expect(server.records.JournalEntry).toMatchObject(structuredClone(WORLD.JournalEntry).map(stamped));
    expect([server.records.Actor, server.records.ChatMessage]).toEqual([WORLD.Actor, WORLD.ChatMessage]);
    expect(writes.filter(({ type }) => type === "JournalEntry")).toHaveLength(WORLD.JournalEntry.filter(isOurs).length);
    expect(gm.api.state()).toMatchObject({
      adventure: { stack: { name: "The Pantry", next: 7 }, clocks: [{ name: "Fudge", ticks: 1 }] },
      accounts: [{ debts: [{ owed: 30 }] }, { debts: [{ owed: 36 }] }],
    });
    expect([Object.keys(gm.api.state().places).length, gm.warnings()]).toEqual([3, []]);
  });

  it("plays on", async () => {
    const { gm, seat } = await opened(generation);
    const ansa = gm.game.actors.getName("Ansa");
    await (await seat("player1")).play("pencilIn", { kind: "rest" });
    const { events } = await gm.settled(gm.api.commands.scene({ kind: "encounter" }));
    expect(events).toContainEqual(expect.objectContaining({ type: "pin", text: "The bell rings." }));
    await gm.play("end");
    expect(JSON.stringify(gm.game.journal.getName("The story of The Pantry"))).toContain("The cat knows something.");
    await gm.play("repay", { actor: ansa, debt: gm.api.state().accounts[0].debts[0].id });
    expect([ansa.system.marks, gm.api.state().accounts[0].debts]).toEqual([3, []]);
  });

  it("is undone through its End, and plays on from there", async () => {
    const { gm, formats } = await opened(generation);
    const batches = WORLD.Setting.filter(({ key }) => /ledger\d/.test(key)).map(({ value }) => JSON.parse(value));
    const entries = batches.toSorted((a, b) => b.seq - a.seq).flatMap((batch) => batch.entries);
    const since = entries.slice(0, entries.findIndex(({ type }) => type === "end") + 1);
    for (const { id } of since.filter(({ type }) => type !== "look")) await gm.undo(id);
    expect(gm.api.state().adventure.stack).toMatchObject({ name: "The Road", next: 3 });
    expect([gm.game.actors.getName("Corvin").system.marks, ...new Set(formats())]).toEqual([2, 3]);
    await gm.play("scene", { kind: "encounter" });
  });

  it("takes in an old entry, as a new one or over another", async () => {
    const { gm, formats } = await opened(generation);
    await gm.settled(gm.global.JournalEntry.create(recordOf("The Hen")));
    await gm.settled(gm.game.journal.getName("Pike's Pantry").importFromJSON(JSON.stringify(recordOf("The Hen"))));
    const hens = Object.values(gm.api.state().places).filter(({ name }) => name === "The Hen");
    expect([hens.length, ...new Set(formats())]).toEqual([3, 3]);
  });

  it("takes in an adventure's file of format 2", async () => {
    const { gm, formats } = await opened(generation);
    const { ok } = await gm.settled(gm.api.importAdventure(JSON.stringify(fixture("adventure-format-2"))));
    expect([ok, Object.keys(gm.api.state().places).length, ...new Set(formats())]).toEqual([true, 4, 3]);
  });
});

it.each(["gm", "gm2"])(
  "the module's saved world is whole when another tab (%s) takes over at any write, and a player plays",
  async (rival) => {
    const { length } = (await opened()).writes;
    // The first write claims the lead.
    for (let nth = 2; nth <= length; nth++) {
      const { clock, seat, formats } = savedWorld();
      const line = stallingAt(nth, "toServer");
      const first = await seat("gm", line.wire);
      await clock.pass(2000);
      const [gm, ann] = [await seat(rival), await seat("player1")];
      await ann.play("pencilIn", { kind: "rest" });
      await gm.play("scene", { kind: "encounter" });
      await gm.settled(gm.game.journal.getName("The Hen").update({ "flags.day-stack.system.notes": NOTES }));
      const played = [gm.api.state(), gm.game.journal.map(ours)];
      line.carryOn();
      await clock.pass(2000);
      expect([first.api.state(), first.game.journal.map(ours)], `write ${nth}`).toEqual(played);
      expect([played[0].adventure.stack.next, ...new Set(formats()), ...gm.warnings()]).toEqual([8, 3]);
    }
  },
  120_000,
);

it.each([13, 14])("the module's saved world of format 3 opens whole on version %i, and undoes", async (generation) => {
  const records = fixture("module-world-format-3");
  const { server, clock, gm } = await guestIn("host", { generation, records: structuredClone(records) });
  await clock.pass(2000);
  expect(server.records.JournalEntry.map(ours)).toMatchObject(records.JournalEntry.map(ours));
  expect([server.records.Actor, gm.warnings()]).toEqual([records.Actor, []]);
  const [ansa, rook] = ["Ansa", "Rook"].map((name) => gm.game.actors.getName(name));
  const { adventure, accounts, people } = gm.api.state();
  expect(adventure.stack).toMatchObject({ next: 9, rates: { fineBed: 8 }, members: [{ counters: { encounters: 4 } }] });
  expect([adventure.stack.dayNames[1], adventure.plan.length]).toEqual(["School", 1]);
  expect([accounts[0].debts[0].owed, people[rook.uuid].stance]).toEqual([12, "friend"]);

  const played = records.Setting.filter(({ key }) => /ledger\d/.test(key)).map(({ value }) => JSON.parse(value));
  const history = played.toSorted((a, b) => b.seq - a.seq).flatMap(({ entries }) => entries);
  for (const { id } of history.filter(({ type }) => type !== "look")) {
    expect((await gm.settled(gm.api.undo(id))).refusal).toBeUndefined();
  }
  expect([gm.api.state().adventure, ansa.effects.size, ansa.items.size]).toEqual([null, 0, 1]);
  expect(ansa.system).toMatchObject({ marks: 10, vigour: { value: 10 } });
});
