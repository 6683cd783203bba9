import { describe, expect, it } from "vitest";
import { traitsIn } from "../../src/rules/core/events";
import { newHero } from "../../src/rules/hero/hero";
import { RULEBOOK } from "../../src/rules/idle-hours";
import { newKid } from "../../src/rules/kid/kid";
import { decideWith } from "./support/account.ts";
import { seeded } from "./support/chance.ts";
import { randomCommand } from "./support/commands.ts";
import { emit, orderFor } from "./support/orders.ts";
import { SHOP } from "./support/shop.ts";
import { codeOf, makeActor, manifest, must, SYSTEM, Table } from "./support/table.ts";

const ROUNDS = 4;
const TAG = { kind: "tag", tag: "brave", attribute: "first" };
/** Kids in the states that chance alone would seldom reach. */
const CAST = [
  { maturities: [{ kind: "responsible" }], xp: { first: 20, second: 20, third: 20, playbook: 20 }, bucks: 40 },
  { where: "late", idle: 10, midnight: 2, cares: 4, offers: ["a", "b", "c"].map((id) => ({ id, words: "You saw" })) },
  { where: "home", question: "critical" },
  { where: "home", question: "homecoming", midnight: 3 },
  { question: "call", idle: 9, owed: 2, memories: ["a", "b", "c"].map((id) => ({ id, adventure: "Before" })) },
  { maturities: [TAG, TAG, TAG, TAG], perks: [{ id: "lolly", name: "Lolly", gain: "idle" }] },
  { maturities: [TAG, TAG, TAG, TAG], goodbyeDue: true },
];

/** As a tab that has just joined reads it. */
async function savedState(table: Table) {
  const tab = await table.join("player4");
  const { kids, heroes, adventure } = structuredClone(tab.system.readState());
  await tab.leave();
  return { kids, heroes, adventure };
}

/** A picture that is no image file is not kept, and a perk's effects stay on its item. */
const withoutPictures = (state) =>
  JSON.parse(JSON.stringify(state, (key, value) => (key === "img" || key === "effects" ? undefined : value)));

describe("a new document", () => {
  it("has a model for each type in the manifest, and the state that the rules start from", async () => {
    const table = new Table();
    const gm = await table.join("gm");
    const typesOf = (kinds) =>
      Object.entries(kinds)
        .flatMap(([kind, types]) => Object.keys(types).map((type) => `${kind} ${type}`))
        .toSorted();
    expect(typesOf(gm.system.MODELS)).toEqual(typesOf(manifest.documentTypes));
    const made = [];
    for (const type of ["kid", "hero", "npc"]) made.push((await gm.Actor.create({ type, name: "New" })).uuid);
    const { kids, heroes } = await savedState(table);
    expect(made.map((uuid) => kids[uuid] ?? heroes[uuid])).toEqual([newKid(), newHero(), newHero()]);
  });
});

describe("random commands of every kind", () => {
  it(
    "are saved just as the rules decided, are undone exactly, and change nothing when refused",
    { tags: ["release"] },
    async () => {
      const chance = seeded(7);
      const table = new Table();
      const [gm, player] = [await table.join("gm"), await table.join("player1")];
      await gm.game.settings.set(SYSTEM, "worldTime", true);
      await gm.game.settings.set(SYSTEM, "curfew", "on");
      await gm.Item.create(structuredClone(SHOP));
      const cast = [];
      for (const state of CAST) cast.push(await makeActor(gm, "kid", "Kid", "player1", state));
      const [members, projects] = [cast.slice(0, 2), [{ id: "den", name: "Den", size: 8 }]];
      await makeActor(gm, "gang", "Gang", "player1", { members, projects, bonds: [{ id: "pals", between: members }] });
      for (const type of ["hero", "npc"]) await makeActor(gm, type, "Hero", undefined, { gold: 30, provisions: 3 });
      const counts = { played: new Set(), undone: new Set(), refused: 0 };

      async function play(command) {
        const state = structuredClone(gm.system.readState());
        const faces = Array.from({ length: 40 }, () => chance.between(1, 6));
        const left = [...faces];
        gm.CONFIG.Dice.randomUniform = () => (6.5 - left.shift()!) / 6;
        const id = await must(gm, command);
        // A place's chances are rolled just before its scene.
        if (command.type === "scene") state.adventure.kept = structuredClone(table.adventure.kept);
        const { state: after, events } = decideWith(state, command, { id }, faces);
        const { kids, heroes, gangs, adventure, summer } = after;
        expect(withoutPictures(player.system.readState()), JSON.stringify(command)).toMatchObject(
          withoutPictures({ kids, heroes, gangs, adventure, summer }),
        );
        const receipt = table.cards.flatMap(({ system }) => system.receipts).find((each) => each.id === id);
        expect(receipt?.events ?? []).toEqual(events.every((event) => traitsIn(RULEBOOK, event).silent) ? [] : events);
        counts.played.add(command.type);
        return id;
      }

      async function playAndUndo(command) {
        const before = table.snapshot();
        const code = codeOf(await gm.play({ type: "undo", id: await play(command) }));
        expect(code, JSON.stringify(command)).toMatch(command.type === "look" ? /noUndo|ok/ : "ok");
        if (code !== "ok") return;
        const undone = table.snapshot();
        // No undo takes back what a place has rolled.
        if (command.type === "scene")
          for (const { combats } of [before, undone]) for (const each of Object.values(combats)) delete each.kept;
        expect(undone, JSON.stringify(command)).toEqual(before);
        counts.undone.add(command.type);
        if (
          chance.odds(
            /^(drop|remove|clear|dismiss|un|forg|close|decline|repay|leave|skip)/.test(command.type) ? 0.2 : 0.7,
          )
        ) {
          await play(command);
        }
      }

      async function refuse(command) {
        await table.clock.pass(10);
        table.writes.length = 0;
        const [code] = await emit(table, player, orderFor(gm, command));
        expect([code === "ok", table.writes], JSON.stringify(command)).toEqual([false, []]);
        counts.refused++;
      }

      // These need what few other commands leave alone, so they are played before chance can take it away.
      const owner = cast.at(-2);
      await playAndUndo({ type: "usePerk", kid: owner, perk: gm.system.readState().kids[owner].perks[0].id });
      await playAndUndo({ type: "answerCall", kid: cast[4], answer: "stay" });
      await playAndUndo({ type: "sayGoodbye", kid: cast.at(-1), words: "Off to sea." });

      // Later rounds are for whatever has not come up yet, and for what it needs.
      const isWanted = (type) =>
        !counts.undone.has(type) ||
        ["start", "pin", "addClock", "addLead", "harm", "jot", "askTest", "pencilIn", "addMember", "oppose"].includes(
          type,
        );
      const byChance = Object.keys(RULEBOOK.commands).filter((type) => !["mature", "work", "buy"].includes(type));
      const isComplete = () => byChance.every((type) => counts.played.has(type));
      for (let round = 0; round < 8 * ROUNDS && (round < ROUNDS || !isComplete()); round++) {
        const left = Object.keys(RULEBOOK.commands).filter((type) => round < ROUNDS || isWanted(type));
        const types = left.map((type) => [chance.random(), type] as const);
        for (const [, type] of types.toSorted(([a], [b]) => a - b)) {
          const state = gm.system.readState();
          const make = () => randomCommand(type, state, chance);
          const commands = Array.from({ length: counts.played.has(type) ? 20 : 200 }, make);
          const refused = commands.find((command) => !player.system.preview(command).ok);
          const allowed = commands.find((command) => gm.system.preview(command).ok);
          if (refused) await refuse(refused);
          if (allowed) await playAndUndo(allowed);
          if (type !== "end" || table.adventure || round === 0) continue;
          // The calendar moves only between adventures, and the next one starts at once.
          if (!counts.undone.has("nextSummer")) await playAndUndo({ type: "nextSummer" });
          await playAndUndo({ type: "moveCalendar", day: 40 + round, lastDay: 90 });
          await play({ type: "start", name: "Again", at: 5 });
          // No command puts the world's clock out of step.
          await gm.game.time.advance({ hour: 5 });
          await playAndUndo({ type: "setTime" });
        }
      }
      // Chance seldom fills a Cares clock, or has someone spend an Encounter where there is work.
      if (table.adventure) await must(gm, { type: "end" });
      const kid = await makeActor(gm, "kid", "Kid", "player1", { cares: 4 });
      await playAndUndo({ type: "mature", kid, ...TAG });
      const actor = await makeActor(gm, "hero", "Hero", undefined, { gold: 30 });
      const wares = { pie: { kind: "provisions", price: 1, stock: 3 } };
      const entries = { stall: { from: "morning", to: "night", job: "Sweep", wage: "3", wares } };
      const { uuid: place } = await gm.Item.create({ type: "location", name: "Market", system: { entries } });
      await must(gm, { type: "start", name: "Market day", members: [actor], at: 2 });
      await must(gm, { type: "scene", place });
      await playAndUndo({ type: "work", actor, place, entry: "stall" });
      await playAndUndo({ type: "buy", actor, place, entry: "stall", ware: "pie" });

      expect(Object.keys(RULEBOOK.commands).filter((type) => !counts.played.has(type))).toEqual([]);
      expect([...counts.played].filter((type) => type !== "look" && !counts.undone.has(type))).toEqual([]);
      expect(counts.refused).toBeGreaterThan(200);
      expect(table.errors).toEqual([]);
    },
  );
});
