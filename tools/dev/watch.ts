import { once } from "node:events";
import { join, sep } from "node:path";
import { watch } from "chokidar";
import { STEPS, type Step } from "../build/system.ts";
import { ROOT } from "../paths.ts";
import { messageOf } from "../problem.ts";
import { mirrorFiles, mirrorPacks } from "./mirror.ts";

/** An editor's save, or a change of branch, comes as a burst of events. */
const SETTLE_MS = 100;

async function rebuild(step: Step, built: string, installed: string): Promise<void> {
  await step.run(built);
  if (step === STEPS.packs) {
    const locked = await mirrorPacks(built, installed);
    const advice = "Return to Setup, then save a file in packs/ again.";
    console.log(
      locked.length ? `Left the packs that Foundry has open: ${locked.join(", ")}. ${advice}` : "Wrote packs",
    );
    return;
  }
  const changed = await mirrorFiles(built, installed);
  if (changed.length) console.log(`Wrote ${changed.length > 5 ? `${changed.length} files` : changed.join(", ")}`);
}

/** Builds into `built` and mirrors that to `installed`, now and on every change, until the process is stopped. */
export async function watchSystem(built: string, installed: string): Promise<void> {
  const steps = Object.values(STEPS);
  const due = new Set(steps);
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  const runDue = async (): Promise<void> => {
    for (const step of steps) {
      // A mistake in one save must not end the watch, and the last good build stays installed.
      if (due.delete(step)) await rebuild(step, built, installed).catch((error) => console.error(messageOf(error)));
    }
  };

  const pathsOf = (step: Step): string[] => step.sources.map((source) => join(ROOT, source));
  const watcher = watch(steps.flatMap(pathsOf), { ignoreInitial: true }).on("all", (_event, file) => {
    for (const step of steps) if (pathsOf(step).some((path) => (file + sep).startsWith(path + sep))) due.add(step);
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(runDue)), SETTLE_MS);
  });
  await once(watcher, "ready");
  await (queue = queue.then(runDue));
}
