import { el } from "../applications/dom.ts";
import { extras } from "../applications/extras.ts";
import { install } from "../client/install.ts";
import { notifications } from "../client/notifications.ts";
import { start } from "../client/start.ts";
import { SYSTEM_ID, type Manifest } from "../common/protocol.ts";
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

function loadStyle(style: NonNullable<Manifest["styles"]>[number]): Promise<unknown> {
  const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
  const rule = `@import "/systems/${SYSTEM_ID}/${src}"${layer ? ` layer(${layer})` : ""};`;
  return new Promise((resolve, reject) => {
    document.head.append(
      el("style", { onload: resolve, onerror: () => reject(new Error(`Could not load ${src}.`)) }, rule),
    );
  });
}

async function open(): Promise<void> {
  const address = readAddress();
  const { seat, generation, world, lang, seeding } = address;
  const worker = new WorkerLink(world);
  Object.assign(window, { practiceTable: worker });
  drawBar(address, () => worker.ask("importWorld", {}));

  const [manifest, packs] = await Promise.all(
    [`systems/${SYSTEM_ID}/system.json`, "packs.json"].map(async (path) => JSON.parse(await readText(path))),
  );
  const problem = world === SAMPLE_WORLD && !seeding && (await seedOnce(worker));

  // Each seat stands for a different person's browser, so each has its own client settings.
  const storage = {
    getItem: (key: string): string | null => localStorage.getItem(`${seat}.${key}`),
    setItem: (key: string, value: string): void => localStorage.setItem(`${seat}.${key}`, value),
  };
  const userId = SEATS[seat]._id;
  install(window, { generation, manifest, packs, userId, lang, storage, readText, notify, screen }, extras);
  registerTheme();
  const { styles = [], esmodules = [] }: Manifest = manifest;
  await Promise.all(styles.map(loadStyle));
  for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${SYSTEM_ID}/${path}`);
  await start(worker.connection(userId), drawInterface);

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
