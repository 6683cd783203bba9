import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "../files.ts";
import { DIST } from "../paths.ts";
import { withTable } from "../with-table.ts";
import { growingUp } from "./growing-up.ts";
import { newWorld, type Seat, type Write } from "./table.ts";

type Open = () => ReturnType<typeof newWorld>;

const ROLLS = 100;
const WARM_UP = 10;
const DAYS_TIMED = 2;
const PLANNER_RUNS = 9;
const OPENINGS = 5;
const BUDGET_BYTES = 200_000;

function at(share: number, times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

function spread(times: number[]): string {
  return `median ${at(0.5, times).toFixed(1)} ms, p95 ${at(0.95, times).toFixed(1)} ms`;
}

function report(what: string, measured: string, met?: boolean): void {
  console.log(`${met === undefined ? "       " : met ? "met    " : "NOT MET"} ${what}: ${measured}`);
}

function size(): void {
  const files = filesIn(DIST).filter((path) => /\.(js|css)$/.test(path));
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length, 0);
  report("All JS and CSS, gzip", `${bytes} bytes in ${files.length} files`, bytes < BUDGET_BYTES);
}

/** These are counted in Node on a virtual clock, by the tests' own table. */
async function trips(): Promise<void> {
  const { roundTrips }: { roundTrips: () => Promise<Record<string, number>> } = await import(
    new URL("../../tests/play/support/round-trips.ts", import.meta.url).href
  );
  const counted = await roundTrips();
  const targets = { bareMessage: 1, rollToCard: 2, rollToClosing: 2, sixAtOnce: 4, sceneToCard: 1 };
  for (const [what, most] of Object.entries(targets))
    report(`Round trips, ${what}`, String(counted[what]), Number(counted[what]) <= most);
}

async function atTheLimits(open: Open): Promise<void> {
  const gm = await (await open())("gm");
  await gm.run("crowd");
  for (const name of ["lookAt", "plan"] as const) {
    const times: number[] = [];
    for (let nth = 0; nth < OPENINGS; nth++) times.push(await gm.run("opening", name, nth));
    report(
      `At the limits, ${name}`,
      `median ${at(0.5, times).toFixed(0)} ms, worst ${at(1, times).toFixed(0)} ms`,
      at(0.5, times) < 200,
    );
  }
  await gm.page.context().close();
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
  report("  against a bare roll", `${spread(bare)}; ${ratio.toFixed(1)} times at p95`);
}

async function rolls(open: Open): Promise<void> {
  const sit = await open();
  const gm = await sit("gm");
  const player = await sit("player1");
  await gm.run("start", 6, await player.page.evaluate(() => String(Reflect.get(globalThis, "game").user.id)));
  await timeRolls("GM", gm);
  await gm.run("clearChat");
  await timeRolls("player", player);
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
  return { card: most("ChatMessage"), update: most("Combat"), history: most("Setting") };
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
  size();
  await trips();
  await atTheLimits(open);
  await planner(open);
  await rolls(open);
  const [few, many] = [await writesFor(open, 2), await writesFor(open, 20)];
  report("Writes for a scene that charges every kid", `${few} for 2 members, ${many} for 20`, few === many);
  await lateAgainstEarly(open);
});
growingUp(report);
