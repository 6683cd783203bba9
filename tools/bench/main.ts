import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../paths.ts";
import { withTable } from "../with-table.ts";
import { newWorld, type Seat, type Write } from "./table.ts";

type Open = () => ReturnType<typeof newWorld>;

const ROLLS = 100;
const WARM_UP = 10;
const DAYS_TIMED = 2;
const PLANNER_RUNS = 9;

function at(share: number, times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

function spread(times: number[]): string {
  return `median ${at(0.5, times).toFixed(1)} ms, p95 ${at(0.95, times).toFixed(1)} ms`;
}

function report(what: string, measured: string, met?: boolean): void {
  console.log(`${met === undefined ? "       " : met ? "met    " : "NOT MET"} ${what}: ${measured}`);
}

async function loadedBytes({ page }: Seat): Promise<number> {
  const addresses = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const paths = new Set(
    addresses.flatMap((address) => /\/systems\/idle-hours\/(.+\.(?:js|css))$/.exec(address)?.[1] ?? []),
  );
  return [...paths].reduce((bytes, path) => bytes + gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length, 0);
}

async function timeRolls(who: string, seat: Seat): Promise<void> {
  await seat.run("openSheet");
  const [ours, bare]: [number[], number[]] = [[], []];
  for (let roll = 0; roll < WARM_UP + ROLLS; roll++) {
    ours.push(await seat.run("pushedRoll"));
    bare.push(await seat.run("bareRoll"));
  }
  for (const times of [ours, bare]) times.splice(0, WARM_UP);
  const ratio = at(0.95, ours) / at(0.95, bare);
  report(`Click to card, ${who}`, spread(ours), at(0.95, ours) < 50);
  report("  against a bare roll", `${spread(bare)}; ${ratio.toFixed(1)} times at p95`, ratio <= 2);
}

async function sizeAndRolls(open: Open): Promise<void> {
  const sit = await open();
  const gm = await sit("gm");
  const atStart = await loadedBytes(gm);
  report("JS and CSS at start, gzip", `${atStart} bytes`, atStart < 40_456);
  const player = await sit("player1");
  await gm.run("start", 6, await player.page.evaluate(() => String(Reflect.get(globalThis, "game").user.id)));
  await timeRolls("GM", gm);
  await gm.run("clearChat");
  await timeRolls("player", player);
  report("JS and CSS after a sheet and a roll, gzip", `${await loadedBytes(gm)} bytes`);
  const redraws = await gm.run("redraws");
  const once = redraws.renderKidSheet === 1 && redraws.renderDayStackTracker === 1;
  report("Redraws for a scene that charges every kid", JSON.stringify(redraws), once);
  await gm.page.context().close();
}

async function writesFor(open: Open, members: number): Promise<number> {
  const gm = await (await open())("gm");
  await gm.run("start", members);
  await gm.writes();
  await gm.run("play", 1, { kind: "encounter" });
  const { length } = await gm.writes();
  await gm.page.context().close();
  return length;
}

async function adventureAt(open: Open, day: number): Promise<Seat> {
  const gm = await (await open())("gm");
  await gm.run("start", 6);
  await gm.run("play", (day - 1) * 12);
  await gm.run("clearChat");
  await gm.reload();
  return gm;
}

function sizes(writes: Write[]): Record<string, number> {
  const most = (type: string): number =>
    Math.max(...writes.flatMap((write) => (write.type === type ? write.bytes : [])));
  return { card: most("ChatMessage"), update: most("Combat"), ledger: most("Setting") };
}

/** Both worlds are freshly loaded and take turns, so that neither has the warmer engine or the quieter machine. */
async function lateAgainstEarly(open: Open): Promise<void> {
  const seats = [await adventureAt(open, 3), await adventureAt(open, 300)];
  const [early, late]: [number[], number[]] = [[], []];
  for (const seat of seats) await seat.writes();
  for (let scene = 0; scene < DAYS_TIMED * 12; scene++) {
    for (const [index, seat] of seats.entries()) (index === 0 ? early : late).push(await seat.run("scene"));
  }
  const ratio = at(0.5, late) / at(0.5, early);
  report(
    "Scene and tracker, day 300 against day 3",
    `${at(0.5, late).toFixed(1)} ms against ${at(0.5, early).toFixed(1)} ms; ${ratio.toFixed(2)} times`,
    ratio <= 1.5,
  );
  const [small = {}, large = {}] = await Promise.all(seats.map(async (seat) => sizes(await seat.writes())));
  // Later scenes have longer numbers.
  const same = Object.entries(small).every(([what, bytes]) => (large[what] ?? Infinity) <= bytes * 1.02);
  report("  largest writes in bytes", `${JSON.stringify(large)} against ${JSON.stringify(small)}`, same);
}

/** Each run has a new page, since a GM meets the planner before the engine has warmed up. */
async function planner(open: Open): Promise<void> {
  const sit = await open();
  const times: number[] = [];
  for (let run = 0; run < PLANNER_RUNS; run++) {
    const gm = await sit("gm");
    times.push(await gm.run("planner"));
    await gm.page.close();
  }
  report(
    "Planner, 30 days, three paces, cold",
    `median ${at(0.5, times).toFixed(1)} ms, worst ${at(1, times).toFixed(1)} ms`,
    at(1, times) < 100,
  );
}

await withTable(async (browser, address) => {
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Chromium ${browser.version()}`,
  );
  const open: Open = () => newWorld(browser, address);
  await planner(open);
  await sizeAndRolls(open);
  const [few, many] = [await writesFor(open, 2), await writesFor(open, 20)];
  report("Writes for a scene that charges every kid", `${few} for 2 members, ${many} for 20`, few === many);
  await lateAgainstEarly(open);
});
