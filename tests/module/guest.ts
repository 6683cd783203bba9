// The built module in Node, as a guest in a small system.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createServer, joinTable, readManifest } from "../../tools/practice-table/headless.ts";
import { breathe, Clock } from "../play/support/clock.ts";

const SCREEN = { document: {}, innerWidth: 1366, innerHeight: 768 };

export type Host = "host" | "fighting" | "fifth";

/** `built` holds the module, `more` is another module's code, and `records` is a saved world. */
export async function guestTable(built: string, host: Host, { more = "", generation = 13, records = {} } = {}) {
  const system = join(import.meta.dirname, host);
  const packages = { manifest: await readManifest(system), modules: [await readManifest(built, "module")] };
  const scripts = [join(system, "main.js"), join(built, "day-stack.js")].map((path) => readFileSync(path, "utf8"));
  const script = [...scripts, more].map((code) => `{${code}\n}`).join("\n");
  const [clock, errors] = [new Clock(), []];
  const server = createServer({ ...packages, records, now: () => clock.now });

  async function seat(name) {
    const console = { log() {}, warn() {}, error: (...parts) => errors.push(parts.map(String).join(" ")) };
    const globals = { ...clock.timers(() => true), console, ...SCREEN };
    const moduleFolders = { "day-stack": built };
    const client = await joinTable(server, {
      ...packages,
      seat: name,
      generation,
      system,
      moduleFolders,
      script,
      globals,
    });
    client.global.foundry.applications.api.ApplicationV2.prototype.render = async () => {};
    await breathe();
    const { game } = client.global;
    const { api } = game.modules.get("day-stack");
    const settled = (promise) => clock.until(Promise.resolve(promise)).finally(() => clock.pass(20));
    const send = (type, fields = {}) => settled(type === "undo" ? api.undo() : api.commands[type](fields));
    return {
      game,
      api,
      global: client.global,
      line: client.line,
      settled,
      send,
      warnings: () =>
        client.notifications.filter(({ level }) => level !== "info").map(({ html }) => html.replaceAll(/<[^>]*>/g, "")),
      make: (data) => settled(client.global.Actor.create({ name: "Ansa", ...data })),
      pick: (fields) =>
        settled(Promise.all(Object.entries(fields).map((each) => game.settings.set("day-stack", ...each)))),
      async play(type, fields = {}) {
        const result = await send(type, fields);
        expect(result.refusal, type).toBeUndefined();
        return result.events;
      },
    };
  }
  /** Every actor as the server holds it. */
  const actors = () => structuredClone(server.records.Actor.map(({ _stats, ...saved }) => saved));
  return { server, clock, errors, seat, actors, gm: await seat("gm") };
}
