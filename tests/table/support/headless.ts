import { bundle, createServer, joinTable, readManifest, SEATS } from "../../../tools/practice-table/headless.ts";

const system = "tests/table/tiny-system";
const manifest = await readManifest(system);
const script = await bundle(`${system}/main.js`);

/** A GM and two players, the first of whom owns a kid. `more` is code to run after the system's. */
export async function table({ generation = 13, doubts = "", more = "", ...serverOptions } = {}) {
  const server = createServer({ manifest, ...serverOptions });
  const [errors, warnings] = [[], []];
  const logTo =
    (list) =>
    (...args) =>
      list.push(args.join(" "));
  const globals = { console: { ...console, error: logTo(errors), warn: logTo(warnings) } };
  const join = (seat) =>
    joinTable(server, { manifest, system, script: `${script};${more}`, seat, generation, doubts, globals });
  const [gm, player, other] = [await join("gm"), await join("player1"), await join("player2")].map((c) => c.global);
  const kid = await gm.Actor.create({ name: "Wren", type: "kid", ownership: { [SEATS.player1._id]: 3 } });
  return { server, join, errors, warnings, gm, player, other, kid };
}
