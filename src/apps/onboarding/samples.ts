import { explain } from "../../commands/explain";
import { perform, preview } from "../../commands/perform";
import { runningStack } from "../../data/day-stack/model";
import { inform, joined, t, warn } from "../../i18n/translate";
import type { DialogSpec, Form } from "../shared/form";
import { showTab } from "../shared/sidebar";
import { runUiAction } from "../shared/ui-actions";
import { createCopy, freshCopy, type Sample } from "./sample-copy";
import { castOf, handOut, playedBy, players, startOf } from "./seating";

/** Who plays a sample: the players' own characters, or its ready ones. */
type Cast = "own" | "ready";

function ownCharacters(): Actor.Implementation[] {
  return [...new Set(players().flatMap((player) => playedBy(player) ?? []))];
}

export async function startPrepared({ folder, cast: chosen }: { folder: string; cast?: Cast }): Promise<void> {
  const ready = castOf(folder);
  if (!chosen && ownCharacters().some((actor) => !ready.includes(actor))) {
    return runUiAction({ ui: "cast", about: { folder } });
  }
  const party = chosen === "own" ? ownCharacters() : ready;
  const start = startOf(folder);
  if (!(await perform({ type: "start", ...start, members: party.map(({ uuid }) => uuid) })).ok) return;
  await handOut(party, players);
  inform(t("IDLE.Welcome.loaded", { name: start.name }));
  await showTab("combat");
  await runUiAction({ ui: "openSheet", about: { uuid: party[0]?.uuid ?? "" } });
}

/** Makes a new copy of a sample, and starts it unless another adventure is running. */
export async function loadSample({ sample, cast: chosen }: { sample: Sample; cast?: Cast }): Promise<void> {
  if (!game.user.isGM) return warn(t("IDLE.Refusal.gmOnly"));
  if (!chosen && !runningStack() && ownCharacters().length > 0) return runUiAction({ ui: "cast", about: { sample } });
  const copy = await freshCopy(sample);
  if (!copy) return warn(t("IDLE.Welcome.noSample", { name: sample }));
  const folder = await createCopy(copy).catch((error: Error) => warn(error.message));
  if (!folder) return;
  if (runningStack()) return inform(t("IDLE.Welcome.loadedOnly", { name: copy.name }));
  await startPrepared({ folder, cast: chosen ?? "ready" });
}

/** Asks who will play, when the players already have characters. */
export function cast(form: Form, about: { sample: Sample } | { folder: string }): DialogSpec {
  const own = ownCharacters();
  const wanted = "folder" in about ? castOf(about.folder)[0]?.type : { summer: "kid", city: "hero" }[about.sample];
  const among = [
    { value: "own" as const, label: t("IDLE.Welcome.own"), price: joined(own.map(({ name }) => name)) },
    { value: "ready" as const, label: t("IDLE.Welcome.ready.name"), price: t("IDLE.Welcome.ready.hint") },
  ];
  const chosen = form.pick("cards", "cast", among, own.some(({ type }) => type === wanted) ? "own" : "ready");
  const title = t("IDLE.Command.start");
  const trial = preview({ type: "start", name: title, members: chosen === "own" ? own.map(({ uuid }) => uuid) : [] });
  return {
    title,
    width: 480,
    submit: title,
    fault: trial.ok ? undefined : explain(trial.refusal),
    after: () =>
      "folder" in about ? startPrepared({ ...about, cast: chosen }) : loadSample({ ...about, cast: chosen }),
  };
}
