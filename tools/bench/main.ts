// `npm run bench` runs every section, and `npm run bench -- passes bytes` only those that it names.

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "../files.ts";
import { DIST } from "../paths.ts";
import { bytes, moduleWork, passes, ratios } from "./cost.ts";
import { growingUp } from "./growing-up.ts";
import { median, report } from "./report.ts";
import { Tables } from "./table.ts";

const PLANNER_RUNS = 5;
const BUDGET_BYTES = 200_000;

function size(): void {
  const files = filesIn(DIST).filter((path) => /\.(js|css)$/.test(path));
  const zipped = files.reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length, 0);
  report("All JS and CSS, gzip", `${zipped} bytes in ${files.length} files`, zipped < BUDGET_BYTES);
}

/** These are counted in Node on a virtual clock, by the tests' own table. */
async function trips(): Promise<void> {
  const { roundTrips }: { roundTrips: () => Promise<Record<string, number>> } = await import(
    new URL("../../tests/play/support/round-trips.ts", import.meta.url).href
  );
  const counted = await roundTrips();
  const targets = { bareMessage: 1, rollToCard: 2, rollToClosing: 2, sixAtOnce: 3, sceneToCard: 1 };
  for (const [what, most] of Object.entries(targets))
    report(`Round trips, ${what}`, String(counted[what]), Number(counted[what]) <= most);
}

/** A scene that charges every kid. */
async function sceneFor(tables: Tables, kids: number): Promise<{ writes: number; redraws: Record<string, number> }> {
  const gm = await tables.newWorld("system");
  const { party } = await gm.run("populate", { adventures: 0, players: kids, npcs: 0 });
  await gm.run("command", "start", { name: "Bench", members: party });
  await gm.run("openSheet", party[0] ?? "");
  await gm.writes();
  const { redraws } = await gm.run("command", "scene", { kind: "encounter" });
  return { writes: (await gm.writes()).length, redraws };
}

async function scene(tables: Tables): Promise<void> {
  const few = await sceneFor(tables, 2);
  const many = await sceneFor(tables, 20);
  report("Writes for a scene", `${few.writes} for 2 members, ${many.writes} for 20`, few.writes === many.writes);
  const isOnce = many.redraws.renderKidSheet === 1 && many.redraws.renderDayStackTracker === 1;
  report("Redraws for a scene that charges every kid", JSON.stringify(many.redraws), isOnce);
}

/** Each run has a new page, since a GM meets the planner before the engine has warmed up. */
async function planner(tables: Tables): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < PLANNER_RUNS; run++) {
    const gm = await tables.newWorld("system");
    times.push(await gm.run("planner"));
    await tables.closeWorlds();
  }
  const measured = `median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
  report("Planner, 30 days, three paces, cold", measured);
}

const SECTIONS: Record<string, (tables: Tables) => unknown> = {
  size,
  trips,
  scene,
  passes,
  ratios,
  module: moduleWork,
  bytes,
  planner,
  "growing-up": () => growingUp(report),
};

async function runSections(names: string[]): Promise<void> {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
  const tables = new Tables();
  try {
    for (const name of names) {
      await SECTIONS[name]?.(tables);
      await tables.closeWorlds();
    }
  } finally {
    await tables.close();
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown === undefined) await runSections(asked.length > 0 ? asked : Object.keys(SECTIONS));
else {
  console.error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  process.exitCode = 1;
}
