// A reload can cut a check short at any write. So all that a check makes is marked in the very write that makes it, and
// the next start removes what is marked. Nothing goes by its name.
import * as v from "valibot";
import { mayLead } from "../../commands/election";
import { batches, batchWith, saveBatch, standing } from "../../commands/history";
import { marked } from "../../commands/marks";
import { perform, type Performed } from "../../commands/perform";
import type { AnyCommand } from "../../commands/request";
import { undoCommand } from "../../commands/undo";
import type { HistoryEntry } from "../../data/chat/history";
import { TRIAL_SOURCE } from "../../data/day-stack/trial";
import { worldSettings } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { installed, storage } from "../../installed";

export interface Scratch {
  id: string | null;
  _source: object;
  delete(options: object): Promise<unknown>;
}

/** It names the document that it is on, so a copy that a user makes of one is their own. */
const markShape = v.object({ id: v.string(), by: v.string() });

/** The start of the `once` key of every command that a check plays. */
const PLAYED = "installCheck.";

/** An adventure's `source`. It is read from what is saved, since the models may be what a check has found broken. */
function sourcePath(): string {
  return storage().pathTo("system.stack.source");
}

/** What to add to the data of a new scratch document. */
export function scratchData(_id: string): { _id: string } {
  return Object.assign({ _id }, { flags: { [PACKAGE]: { scratch: { id: _id, by: game.user.id } } } });
}

/** The id of the GM whose check made it, if one did. */
function makerOf({ id, _source }: Scratch): string | undefined {
  const mark = foundry.utils.getProperty(_source, `flags.${PACKAGE}.scratch`);
  return v.is(markShape, mark) && mark.id === id ? mark.by : undefined;
}

/** Plays a real command, under a key that marks it in the history. A blind roll never asks for dice by hand. */
export function performTrial(command: AnyCommand): Promise<Performed> {
  return perform(command, { quiet: true, mode: "blind", once: `${PLAYED}${foundry.utils.randomID()}` });
}

function isTrial({ once }: HistoryEntry): boolean {
  return once.startsWith(PLAYED);
}

/** Oldest first. */
function trialEntries(): HistoryEntry[] {
  return batches()
    .toReversed()
    .flatMap(({ entries }) => entries.filter(isTrial));
}

/** Folders come last, when they are empty. */
function worldDocuments(): Scratch[] {
  const { combats, journal, messages, items, tables, folders } = game;
  // A package with no actors of its own makes none, and its host may have thousands.
  const actors = Object.keys(installed().models.Actor).length > 0 ? game.actors : { contents: [] };
  return [combats, journal, messages, actors, items, tables, folders].flatMap(({ contents }): Scratch[] => contents);
}

/** A command's card, adventure and story all take its id. */
function madeByTrials(): Scratch[] {
  const ids = new Set(trialEntries().map(({ id }) => id));
  const candidates: Scratch[] = [...game.combats, ...game.journal, ...game.messages];
  return candidates.filter(
    ({ id, _source }) => ids.has(id ?? "") || foundry.utils.getProperty(_source, sourcePath()) === TRIAL_SOURCE,
  );
}

/** Our mark makes it a plain deletion, which ends no adventure and adds nothing to the scrapbook. */
export function discard(document: Scratch): Promise<unknown> {
  return document.delete(marked({}));
}

/** Undoes what the checks have played, removes what that made, and takes it out of the history. Gives any that stayed. */
export async function takeBackTrials(): Promise<Scratch[]> {
  for (const { id } of standing().filter(isTrial)) await performTrial(undoCommand(id));
  for (const document of madeByTrials()) await discard(document);
  const left = madeByTrials();
  // An undo goes after the command that it undid, which would otherwise stand again.
  for (const { id } of trialEntries()) {
    const batch = batchWith(id);
    if (batch) await saveBatch({ ...batch, entries: batch.entries.filter((entry) => entry.id !== id) });
  }
  return left;
}

function scratchDocuments(): Scratch[] {
  return [...worldDocuments().filter(makerOf), ...worldSettings("scratch")];
}

/** During `ready`. It leaves alone a check that another GM may still be running: their own next start sweeps that. */
export async function sweep(): Promise<void> {
  if (!mayLead(game.user)) return;
  const makers = [...scratchDocuments().map(makerOf), ...trialEntries().map(({ sender }) => sender)];
  if (makers.length === 0 && madeByTrials().length === 0) return;
  if (game.users.some(({ id, active, isSelf }) => active && !isSelf && makers.includes(id))) return;
  // An undo of nothing changes nothing. The leader answers it only once it has finished any batch that was cut short.
  await perform(undoCommand(""), { quiet: true });
  await takeBackTrials();
  for (const document of scratchDocuments()) await discard(document);
}
