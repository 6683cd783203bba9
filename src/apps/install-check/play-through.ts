import { explain } from "../../commands/explain";
import { batchWith, saveBatch } from "../../commands/history";
import { perform } from "../../commands/perform";
import { ping, PONG } from "../../commands/ping";
import { readState } from "../../commands/read";
import type { AnyCommand } from "../../commands/request";
import { runningStack } from "../../data/day-stack/model";
import { startOf } from "../../data/day-stack/prepared";
import { actorAt } from "../../data/shared/lookup";
import { t } from "../../i18n/translate";
import { sampleCopy } from "../onboarding/samples";
import { createCopy, removeCopy } from "../prep/copies";
import { fileOf, readFile } from "../prep/file";
import { contentsOf } from "../prep/gathering";
import { scratchActor, storedIn } from "./scratch";
import type { Trial } from "./trial";

/** Takes a command out of the history. */
async function forget(id: string): Promise<void> {
  const batch = batchWith(id);
  if (batch) await saveBatch({ ...batch, entries: batch.entries.filter((entry) => entry.id !== id) });
}

/** Plays a real command, and afterwards removes all that it left. A blind roll never asks for dice by hand. */
async function play(trial: Trial, command: AnyCommand): Promise<string> {
  const result = await perform(command, { quiet: true, mode: "blind" });
  if (!result.ok) throw new Error(`${command.type}: ${explain(result.refusal)}`);
  trial.afterwards(() => forget(result.id));
  for (const collection of [game.messages, game.journal, game.combats]) trial.remove(collection, result.id);
  return result.id;
}

async function exportAndImport(trial: Trial, uuid: string): Promise<void> {
  const [kid, blank] = [actorAt(uuid), await scratchActor(trial, "kid")];
  await blank.importFromJSON(JSON.stringify(kid?.toCompendium(null)));
  trial.expect("importFromJSON", storedIn(blank, "state"), kid && storedIn(kid, "state"));
}

/** A short adventure from its first button to its last. There can be only one, so it waits for a quiet world. */
export async function playThrough(trial: Trial): Promise<void> {
  if (runningStack()) return trial.skip(t("IDLE.Check.midAdventure"));
  const copy = await sampleCopy("summer");
  if (!copy) throw new Error(t("IDLE.Welcome.noSample", { name: "summer" }));
  trial.afterwards(() => removeCopy(copy));
  const prepared = await createCopy(copy);
  if (!prepared) throw new Error(t("IDLE.Welcome.notLoaded", { name: copy.name }));
  // With no source, a player who arrives meanwhile is not given one of its kids.
  const start = { ...startOf(prepared, prepared.party), name: trial.name, source: "", folder: "", known: [] };
  const [kid = ""] = prepared.party;
  await play(trial, start);

  const ours = (): object => ({ kid: readState().kids[kid], stack: runningStack()?.stack, time: game.time.worldTime });
  const begun = structuredClone(ours());
  const played = [await play(trial, { type: "scene" }), await play(trial, { type: "scene" })];
  played.push(await play(trial, { type: "action", kid, action: "prowl", pushDie: true }));
  trial.expect("two scenes", runningStack()?.stack.next, (start.at ?? 1) + 2);
  trial.expect("a push", readState().kids[kid]?.idle, 2);
  trial.expect("a roll's card", game.messages.get(played.at(-1) ?? "")?.rolls.length, 1);
  await exportAndImport(trial, kid);
  const { contents } = await contentsOf(prepared);
  const read = readFile(fileOf(contents));
  trial.expect("an adventure's file", read.ok && read.contents.items.length, copy.items.length);

  for (const id of played.toReversed()) await play(trial, { type: "undo", id });
  trial.expect("undo", ours(), begun);
  const ended = await play(trial, { type: "end" });
  trial.expect("the story", game.journal.has(ended));
  // That leaves the summer's calendar as it was.
  await play(trial, { type: "undo", id: ended });
}

/** Each player who is online sends a command that changes nothing, and says how it was answered. */
export async function relay(trial: Trial): Promise<void> {
  const online = game.users.players.filter(({ active }) => active);
  if (online.length === 0) return trial.skip(t("IDLE.Check.noPlayers"));
  await Promise.all(online.map(async (player) => trial.expect(player.name, await ping(player), PONG)));
}
