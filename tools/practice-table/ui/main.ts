import { el } from "../applications/dom.ts";
import { extras } from "../applications/extras.ts";
import { install } from "../client/install.ts";
import { notifications } from "../client/notifications.ts";
import { start } from "../client/start.ts";
import { packagesOf, type Manifest, type Package, type Packages } from "../common/packages.ts";
import { SEATS } from "../common/seats.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import { readAddress, SAMPLE_WORLD } from "./address.ts";
import { drawBar } from "./bar.ts";
import { drawInterface, screen } from "./interface.ts";
import { notify } from "./overlays.ts";
import { loadSample, seedOnce } from "./seed.ts";
import { registerTheme } from "./theme.ts";
import { WorkerLink } from "./worker-link.ts";

async function readText(path: string): Promise<string> {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`Could not load ${path} (${response.status}).`);
  return response.text();
}

function loadStyle({ kind, root }: Package, style: NonNullable<Manifest["styles"]>[number]): Promise<unknown> {
  const { src, layer = kind === "system" ? "system" : "modules" } = typeof style === "string" ? { src: style } : style;
  const rule = `@import "/${root}/${src}"${layer ? ` layer(${layer})` : ""};`;
  return new Promise((resolve, reject) => {
    document.head.append(
      el("style", { onload: resolve, onerror: () => reject(new Error(`Could not load ${src}.`)) }, rule),
    );
  });
}

async function open(): Promise<void> {
  const address = readAddress();
  const { seat, generation, world, lang, lag, doubts, seeding } = address;
  const worker = new WorkerLink(world);
  const line = worker.line(seat, lag, doubts);
  Object.assign(window, { practiceTable: { ask: worker.ask.bind(worker), line } });
  drawBar(address, () => worker.ask("importWorld", {}));

  const packages: Packages = JSON.parse(await readText("packages.json"));
  const problem = world === SAMPLE_WORLD && !seeding && (await seedOnce(worker));

  // Each seat stands for a different person's browser, so each has its own client settings.
  const storage = {
    getItem: (key: string): string | null => localStorage.getItem(`${seat}.${key}`),
    setItem: (key: string, value: string): void => localStorage.setItem(`${seat}.${key}`, value),
  };
  const userId = SEATS[seat]._id;
  install(
    window,
    { ...packages, generation, doubts, userId, lang, storage, readText, notify, screen },
    extras(generation),
  );
  registerTheme();
  const all = packagesOf(packages);
  await Promise.all(all.flatMap((each) => each.manifest.styles?.map((style) => loadStyle(each, style)) ?? []));
  for (const { root, manifest } of all)
    for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/${root}/${path}`);
  await start(line, drawInterface);

  if (problem) notifications.error(`The sample adventure did not load. ${escapeHTML(problem)}`, { permanent: true });
  if (seeding) await loadSample();
}

open().then(
  () => {
    document.body.dataset.table = "ready";
    if (parent !== window) parent.postMessage("");
  },
  (error: unknown) => {
    console.error(error);
    document.body.dataset.table = "failed";
    document.querySelector("#table-status")?.replaceChildren(`The table could not start. ${messageOf(error)}`);
    if (parent !== window) parent.postMessage(messageOf(error));
  },
);
