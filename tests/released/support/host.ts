// All that these tests know of the build and the practice table. When those move, mend this file and no test.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInContext } from "node:vm";
import { build } from "vite";
import { expect, onTestFinished } from "vitest";
import { createServer, joinTable, readManifest, readPacks } from "../../../tools/practice-table/headless.ts";
import config from "../../../vite.config.ts";
import { withHtmlFields } from "../../../tools/build/html-fields.ts";
import { loadGame } from "../../../tools/packs/game.ts";
import { breathe, Clock } from "../../play/support/clock.ts";

const manifest = await readManifest(".");
manifest.documentTypes = withHtmlFields(manifest.documentTypes, (await loadGame()).MODELS);

// The system's real entry point, as one script with no styles.
const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  plugins: [{ name: "no-styles", enforce: "pre", load: (id) => (id.endsWith(".scss") ? "" : null) }],
  build: { write: false, minify: false, lib: { entry: config.build.lib.entry, formats: ["iife"], name: "system" } },
});

const SCREEN = { document: {}, innerWidth: 1366, innerHeight: 768, getComputedStyle: () => ({ fontSize: "16px" }) };

/** The compendiums. They take a while to build. */
export async function builtPacks() {
  const { STEPS } = await import("../../../tools/build/system.ts");
  const folder = await mkdtemp(join(tmpdir(), "idle-hours-released-"));

  await cp("system.json", join(folder, "system.json"));
  await STEPS.packs.run(folder);
  return readPacks(folder).finally(() => rm(folder, { recursive: true }));
}

// The release had opened this world, so it keeps the release's rules where a new one takes the defaults.
const WELCOMED = { _id: "Setting000000001", key: "idle-hours.welcomed", value: "true" };

/** An empty world, as a function that seats a user in it. Anything given to `console.error` fails the test. */
export function host({ generation = 13, packs = {}, saved = false } = {}) {
  const [clock, errors] = [new Clock(), []];
  const server = createServer({ manifest, packs, records: saved ? { Setting: [WELCOMED] } : {}, now: () => clock.now });
  onTestFinished(() => expect(errors).toEqual([]));

  return async (seat, moduleCode = "") => {
    const console = { log: () => {}, warn: () => {}, error: (...parts) => errors.push(parts.map(String).join(" ")) };
    const life = { open: true };
    const globals = { ...clock.timers(() => life.open), console, ...SCREEN };
    const script = `${output[0].code};${moduleCode}`;
    const client = await joinTable(server, { manifest, seat, generation, script, globals });
    const { game, CONFIG, foundry } = client.global;
    const faces = [];
    CONFIG.Dice.randomUniform = () => (6.5 - (faces.shift() ?? 1)) / 6;
    // There is no screen to draw on.
    const { prototype } = foundry.applications.api.ApplicationV2;
    prototype.render = async () => {};
    await breathe();

    /** Lets time pass until the promise has settled and every client has heard. */
    const settled = (promise) => clock.until(Promise.resolve(promise)).finally(() => clock.pass(20));
    return {
      global: client.global,
      game,
      api: game.system.api,
      settled,
      /** The next six-sided dice that this user throws. Any more are 1s. */
      load: (next) => void faces.splice(0, Infinity, ...next),
      warnings: () => client.notifications.filter(({ level }) => level !== "info").map(({ html }) => html),
      macro: (code) => settled(runInContext(`(async () => { ${code} })()`, client.global)),
      /** Follows `opening` only until it draws a window, and gives that window. */
      windowOf: (opening) =>
        new Promise((resolve, reject) => {
          prototype.render = function () {
            resolve(this);
            return new Promise(() => {});
          };
          opening().then(() => resolve(undefined), reject);
        }),
      leave() {
        life.open = false;
        client.leave();
        return clock.pass(20);
      },
    };
  };
}
