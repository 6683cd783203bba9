// Checks of how Foundry saves things, which both packages make.
import { pause } from "../../commands/waiting";
import { newEntry } from "../../data/place/model";
import { deletion } from "../../data/shared/generation";
import { worldSettings } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { saveTo } from "../../data/shared/storage";
import { ENTRIES } from "../place/editing";
import { addRow } from "../shared/rows";
import { scratchContent, scratchEntry, scratchTable, storedIn } from "./scratch";
import type { Trial } from "./trial";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "idle-hours.scratch": Record<string, number>;
  }
}

export async function entries(trial: Trial): Promise<void> {
  const place = await scratchContent(trial, "location");
  const keys = (): string[] => Object.keys(storedIn(place, "entries") ?? {});
  await Promise.all([addRow(place, ENTRIES, newEntry()), addRow(place, ENTRIES, newEntry())]);
  const [first = "", ...rest] = keys();
  await saveTo(place, deletion(ENTRIES, first));
  trial.expect("TypedObjectField", [keys(), rest.length], [rest, 1]);
}

export async function story(trial: Trial): Promise<void> {
  const written = ["<blockquote><p>1</p></blockquote>", '<p data-kept="1">2</p>'];
  const pages = written.map((content, sort) => ({ name: trial.name, type: "text", sort, text: { content } }));
  const entry = await scratchEntry(trial, { pages });
  const savedOn = (sort: number): string => entry.pages.find((page) => page.sort === sort)?.text.content ?? "";
  trial.expect("journal page", savedOn(0), written[0]);
  trial.note("data-*, server", savedOn(1).includes("data-kept"));
  trial.note("data-*, cleanHTML", foundry.utils.cleanHTML(written[1] ?? "").includes("data-kept"));
}

/** What it costs to keep the history in settings, which every client is sent and reads as it starts. */
function noteHistoryCost(trial: Trial): void {
  const keys = [...game.settings.settings.keys()].filter((key) => key.startsWith(`${PACKAGE}.ledger`));
  const began = performance.now();
  const saved = keys.flatMap((key) => worldSettings(key.slice(`${PACKAGE}.`.length)));
  const { length } = JSON.stringify(saved.map(({ value }) => value));
  trial.note("ledger", {
    registered: keys.length,
    saved: saved.length,
    length,
    ms: Math.round(performance.now() - began),
  });
}

/** The history's own settings are left alone: this one stands in for them. */
export async function settings(trial: Trial): Promise<void> {
  const heard: unknown[] = [];
  const onChange = (value: unknown): void => void heard.push(value);
  game.settings.register(PACKAGE, "scratch", { scope: "world", config: false, type: Object, default: {}, onChange });
  trial.removeAfterwards({ get: () => worldSettings("scratch")[0] }, `${PACKAGE}.scratch`);
  await game.settings.set(PACKAGE, "scratch", { first: 1 });
  await game.settings.set(PACKAGE, "scratch", { second: 2 });
  trial.expect("game.settings.get", game.settings.get(PACKAGE, "scratch"), { second: 2 });
  trial.expect("onChange", heard, [{ first: 1 }, { second: 2 }]);
  noteHistoryCost(trial);
}

/** A batch's writes are sent without waiting, and must be heard in that order whatever their kind. */
export async function order(trial: Trial): Promise<void> {
  const entry = await scratchEntry(trial);
  const table = await scratchTable(trial);
  const heard: number[] = [];
  const hear = ({ id, sort }: { id: string | null; sort: number }): void => {
    if (id === entry.id || id === table.id) heard.push(sort);
  };
  for (const name of ["updateJournalEntry", "updateRollTable"] as const) {
    const hook = Hooks.on(name, hear);
    trial.afterwards(() => Hooks.off(name, hook));
  }
  const sent: Promise<unknown>[] = [];
  for (const sort of [1, 2, 3, 4]) {
    sent.push(sort % 2 === 1 ? entry.update({ sort }) : table.update({ sort }));
    // Long enough for this client to send it.
    await pause(0);
  }
  await game.time.sync();
  trial.note("game.time.sync, behind writes", heard.length === sent.length);
  await Promise.all(sent);
  trial.expect("update hooks", heard, [1, 2, 3, 4]);
}
