// A new world gets four players, and the sample adventure from a hidden GM frame, before any visible tab joins it.
import { el } from "../applications/dom.ts";
import { game } from "../client/state.ts";
import { addressWith } from "./address.ts";
import type { WorkerLink } from "./worker-link.ts";

const SEEDED = "sampleLoaded";

/** Resolves to what went wrong, if anything did. */
export function seedOnce(worker: WorkerLink): Promise<unknown> {
  return navigator.locks.request("practice-table.seed", async () => {
    if (await worker.ask("read", `core.${SEEDED}`)) return "";
    for (const seat of ["player1", "player2", "player3", "player4"] as const) await worker.ask("manageUser", seat);
    const frame = el("iframe", { hidden: true, src: addressWith({ seat: "gm", lang: "en", lag: "0", seeding: "" }) });
    const problem = await new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => source === frame.contentWindow && resolve(data));
      document.body.append(frame);
    });
    frame.remove();
    return problem;
  });
}

/** Runs in the frame. */
export async function loadSample(): Promise<void> {
  if (!game.system.api?.loadSample) throw new Error("The system offers no game.system.api.loadSample.");
  await game.system.api.loadSample("summer");
  game.settings.register("core", SEEDED, { scope: "world", type: Boolean });
  await game.settings.set("core", SEEDED, true);
}
