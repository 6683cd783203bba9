import { extras } from "../applications/extras.ts";
import { install } from "../client/install.ts";
import { notifications } from "../client/notifications.ts";
import { start } from "../client/start.ts";
import { packagesOf, type Packages } from "../common/packages.ts";
import { SEATS } from "../common/seats.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import { offerStandIns } from "../stand-ins/index.ts";
import { readAddress, SAMPLE_SYSTEM, SAMPLE_WORLD } from "./address.ts";
import { drawBar } from "./bar.ts";
import { drawInterface, screen } from "./interface.ts";
import { notify } from "./overlays.ts";
import { loadPackages } from "./packages.ts";
import { loadSample, seedOnce } from "./seed.ts";
import { registerTheme } from "./theme.ts";
import { WorkerLink } from "./worker-link.ts";

async function readText(path: string): Promise<string> {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`Could not load ${path} (${response.status}).`);
  return response.text();
}

async function open(): Promise<void> {
  const address = readAddress();
  const { seat, generation, world, lang, lag, doubts, seeding } = address;
  const packages: Packages = JSON.parse(await readText("packages.json"));
  const hasSample = packages.manifest.id === SAMPLE_SYSTEM;
  // A world belongs to one system.
  const worker = new WorkerLink(`${packages.manifest.id}.${world}`);
  const line = worker.line(seat, lag, doubts);
  Object.assign(window, { practiceTable: { ask: worker.ask.bind(worker), line } });
  document.title = `${SEATS[seat].name} · ${packages.manifest.title} practice table`;
  document.documentElement.lang = lang === "pseudo" ? "en" : lang;
  const languages = packagesOf(packages).flatMap(({ manifest }) => manifest.languages ?? []);
  drawBar(address, hasSample, new Map(languages.map((each) => [each.lang, each.name ?? each.lang])), () =>
    worker.ask("importWorld", {}),
  );

  const problem = hasSample && world === SAMPLE_WORLD && !seeding && (await seedOnce(worker));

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
  offerStandIns(window, packages, generation);
  registerTheme();
  await loadPackages(packagesOf(packages));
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
