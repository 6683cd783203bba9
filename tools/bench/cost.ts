// Whether cost follows the job: what a change costs must not depend on how much else is in the world.

import type { Counted } from "./counting.ts";
import type { Cast, WorldSize } from "./in-page.ts";
import { median, report } from "./report.ts";
import type { Package, Seat, Tables } from "./table.ts";

const LARGE: WorldSize = { adventures: 30, players: 12, npcs: 500 };
const TENTH: WorldSize = { adventures: 3, players: 1, npcs: 50 };
const LARGE_HOST: WorldSize = { adventures: 30, players: 12, npcs: 2000 };

const WARM_UP_ROUNDS = 2;
const TIMED_ROUNDS = 21;
const MOST_RATIO = 1.5;
/** Later scenes have longer numbers. */
const MOST_GROWTH = 1.02;
/** Longer than a new leader waits, and than the module waits before it writes a journal's pages. */
const QUIET_MS = 2000;

interface World {
  gm: Seat;
  kid: string;
  adventure: string;
}

function inWords({ passes, actorsRead }: Counted): string {
  return `${passes} passes, ${actorsRead} actors read`;
}

/** A GM between adventures, after the first, with the tracker and the first kid's sheet open. */
async function betweenAdventures(tables: Tables, size: WorldSize): Promise<World> {
  const gm = await tables.newWorld("system");
  const { party, adventure } = await gm.run("populate", size);
  const [kid = ""] = party;
  await gm.run("command", "start", { name: "First", members: party });
  await gm.run("command", "end");
  await gm.run("showTab", "combat");
  await gm.run("openSheet", kid);
  return { gm, kid, adventure };
}

export async function passes(tables: Tables): Promise<void> {
  const { gm, kid } = await betweenAdventures(tables, LARGE);
  await gm.run("startCounting");
  await gm.run("takeCounts");
  const { redraws } = await gm.run("command", "correct", { actor: kid, track: "bucks", by: 1 });
  const counted = await gm.run("takeCounts");
  const isDrawn = redraws.renderKidSheet === 1 && redraws.renderDayStackTracker === 1;
  const isMet = isDrawn && counted.passes <= 1 && counted.actorsRead < LARGE.npcs;
  report("One changed Buck, among 500 NPCs", `${inWords(counted)}, redraws ${JSON.stringify(redraws)}`, isMet);
}

/** One round ends where it began. Both worlds get the same commands, so the party is one kid in each. */
function roundFor({ kid, adventure }: World): [name: string, type: string, fields: object][] {
  return [
    ["a changed Buck", "correct", { actor: kid, track: "bucks", by: 1 }],
    ["Start", "start", { name: "Bench", source: adventure, members: [kid] }],
    ["a scene", "scene", {}],
    ["a pushed roll", "action", { kid, action: "prowl", pushDie: true }],
    ["End", "end", {}],
  ];
}

/** The worlds take turns, so that neither has the warmer engine or the quieter machine. */
export async function ratios(tables: Tables): Promise<void> {
  const small = await betweenAdventures(tables, TENTH);
  const large = await betweenAdventures(tables, LARGE);
  const samples: { world: World; name: string; ms: number }[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++) {
    for (const world of [small, large]) {
      for (const [name, type, fields] of roundFor(world)) {
        const ms = await world.gm.threadMs(() => world.gm.run("command", type, fields));
        if (round >= WARM_UP_ROUNDS) samples.push({ world, name, ms });
      }
    }
  }
  for (const [name] of roundFor(small)) {
    const medianIn = (world: World): number =>
      median(samples.filter((each) => each.world === world && each.name === name).map(({ ms }) => ms));
    const ratio = medianIn(large) / medianIn(small);
    const measured = `${medianIn(large).toFixed(1)} ms against ${medianIn(small).toFixed(1)} ms; ${ratio.toFixed(2)} times`;
    report(`Against a world a tenth the size, ${name} and its redraw`, measured, ratio <= MOST_RATIO);
  }
}

async function reportIdle(what: string, gm: Seat, uuid: string, vigour: number): Promise<void> {
  await gm.run("takeCounts");
  const { redraws } = await gm.run("editActor", uuid, { "system.vigour.value": vigour });
  const counted = await gm.run("takeCounts");
  const drawn = redraws.renderDayStackTab ?? 0;
  // The one actor that may be read is the one that changed.
  const isMet = counted.passes === 0 && drawn === 0 && counted.actorsRead <= 1;
  report(`Module, ${what}`, `${inWords(counted)}, ${drawn} redraws`, isMet);
}

async function reportStartUp(when: string, gm: Seat): Promise<void> {
  await gm.page.waitForTimeout(QUIET_MS);
  const { passes: count } = await gm.run("takeCounts");
  report(`Module, start-up ${when}`, `${count} passes`, count <= 2);
}

export async function moduleWork(tables: Tables): Promise<void> {
  const gm = await tables.newWorld("module");
  const { party, npc }: Cast = await gm.run("populate", LARGE_HOST);
  const [member = ""] = party;
  await gm.run("command", "start", { name: "Bench", members: party });
  await gm.run("playScenes", 24);
  await gm.reloadCounting();
  await reportStartUp("on an adventure", gm);
  await reportIdle("a member changes while our tab is hidden", gm, member, 9);
  await gm.run("showTab", "dayStack");
  await reportIdle("an actor on no stack changes", gm, npc, 9);
  await gm.run("command", "end");
  await reportIdle("an actor changes between adventures", gm, npc, 8);
  await gm.reload();
  await reportStartUp("between adventures", gm);
}

/** All that is written for the day's fourth scene, by type of document. It plays the rest of the day too. */
async function bytesForScene(gm: Seat): Promise<Record<string, number>> {
  await gm.run("playScenes", 3);
  await gm.page.waitForTimeout(QUIET_MS);
  await gm.writes();
  await gm.run("playScenes", 1);
  await gm.page.waitForTimeout(QUIET_MS);
  const bytes: Record<string, number> = {};
  for (const write of await gm.writes()) bytes[write.type] = (bytes[write.type] ?? 0) + write.bytes;
  await gm.run("playScenes", 8);
  return bytes;
}

function total(bytes: Record<string, number>): number {
  return Object.values(bytes).reduce((sum, each) => sum + each, 0);
}

async function bytesIn(tables: Tables, name: Package): Promise<void> {
  const gm = await tables.newWorld(name);
  const { party } = await gm.run("populate", { adventures: 0, players: 6, npcs: 0 });
  await gm.run("command", "start", { name: "Bench", members: party });
  const first = await bytesForScene(gm);
  await gm.run("skipDays", 28);
  const last = await bytesForScene(gm);
  const measured = `${total(last)} against ${total(first)}; ${JSON.stringify(last)} against ${JSON.stringify(first)}`;
  report(`Bytes for a scene, day 30 against day 1, ${name}`, measured, total(last) <= total(first) * MOST_GROWTH);
}

export async function bytes(tables: Tables): Promise<void> {
  await bytesIn(tables, "system");
  await bytesIn(tables, "module");
}
