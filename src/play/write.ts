import { DayStackModel } from "../data/day-stack";
import { actorAt } from "../data/lookup";
import { type Change, modelAt, reversed, stampOn } from "./changes";
import type { Entry } from "./ledger";
import { type Mark, marked } from "./marks";
import { saveStory } from "./story";

// Every value is absolute and every id fixed, so any of this can be done twice, or finished by another GM.

/** Windows redraw themselves once, after the write that has no `more` to follow. */
function quietly(): object {
  return { render: false, ...marked({ more: false }) };
}

function isDue(change: Change): boolean {
  return stampOn(change) === change.before.stamp;
}

/** Whether an unfinished entry may yet write these documents, to carry itself out or to take itself back. */
export function awaitsWriting(entry: Entry, uuids: readonly string[]): boolean {
  const inDoubt = !entry.failed && (touchesCombat(entry) || entry.changes.some(isDue));
  return inDoubt && entry.changes.some(({ uuid }) => uuids.includes(uuid));
}

function patchOf(changes: readonly Change[]): object {
  const stamps = Object.fromEntries(changes.map(({ part, after }) => [part, after.stamp]));
  // Foundry may keep or alter what it is given, and these belong to the ledger.
  return structuredClone({ ...Object.fromEntries(changes.map(({ part, after }) => [part, after.value])), stamps });
}

/** A module's hook can cancel an update without a word. */
function mustBeWritten(changes: readonly Change[]): void {
  const skipped = changes.find(isDue);
  if (skipped) throw new Error(`The update of ${skipped.uuid} was cancelled`);
}

async function writeActors(changes: readonly Change[], mark: Mark): Promise<void> {
  // A new name shows in core's own lists and titles, which only core redraws.
  const options = (): object => ({ render: changes.some(({ after }) => after.texts), ...marked(mark) });
  const batch = [];
  for (const change of changes.filter(isDue)) {
    const actor = actorAt(change.uuid);
    const data = { system: patchOf([change]) };
    for (const [path, text] of Object.entries(change.after.texts ?? {})) foundry.utils.setProperty(data, path, text);
    if (actor?.isToken) await actor.update(data, options());
    else if (actor) batch.push({ _id: actor.id, ...data });
  }
  if (batch.length > 0) await Actor.implementation.updateDocuments(batch, options());
  mustBeWritten(changes);
}

async function writeTime(time: Entry["time"]): Promise<void> {
  if (!time || game.time.worldTime !== time.before) return;
  await game.time.advance(time.after - time.before);
  if (game.time.worldTime === time.before) throw new Error("The change of time was cancelled");
}

function touchesCombat({ changes, combat, kept, story, begins, ends }: Entry): boolean {
  return (
    !!begins || ends || changes.some(({ uuid }) => uuid === combat) || Object.keys({ ...kept, ...story }).length > 0
  );
}

function lacksAdditions({ combat, kept, story }: Entry): boolean {
  const model = modelAt(combat);
  if (!(model instanceof DayStackModel)) return false;
  const told = Object.entries(story).every(([id, passage]) => model.story[id] === passage);
  return !told || Object.keys(kept).some((key) => !(key in model.kept));
}

async function writeCombat(entry: Entry): Promise<void> {
  const { id, begins, kept, story } = entry;
  if (begins) {
    if (game.combats.has(id)) return;
    const data = {
      _id: id,
      type: "dayStack" as const,
      scene: null,
      active: true,
      system: structuredClone({ ...begins, story }),
    };
    if (!(await Combat.implementation.create(data, { keepId: true, ...quietly() }))) throw new Error("Not created");
    return;
  }
  const model = modelAt(entry.combat);
  if (!(model instanceof DayStackModel)) return;
  if (entry.ends) {
    if (!(await model.parent.delete(quietly()))) throw new Error("Not deleted");
    return;
  }
  const due = entry.changes.filter((change) => change.uuid === entry.combat && isDue(change));
  await model.parent.update(
    { system: { ...patchOf(due), kept: structuredClone(kept), story: { ...story } } },
    quietly(),
  );
  mustBeWritten(due);
  if (lacksAdditions(entry)) throw new Error("The update of the adventure was cancelled");
}

function onActors({ changes, combat }: Entry): Change[] {
  return changes.filter(({ uuid }) => uuid !== combat);
}

/** The writes that carry an entry out, in order. The Combat is last, so it never has to be put back. */
export function writesOf(entry: Entry): (() => Promise<void>)[] {
  const { card } = entry;
  const more = touchesCombat(entry);
  return [
    async (): Promise<void> => {
      if (entry.ends) await saveStory(entry);
    },
    (): Promise<void> => writeActors(onActors(entry), { more, ...(card?.rolls.length && { dice: card.id }) }),
    (): Promise<void> => writeTime(entry.time),
    async (): Promise<void> => {
      if (more) await writeCombat(entry);
    },
  ];
}

/** Puts back whatever was written of an entry that could not be finished. */
export async function takeBack(entry: Entry): Promise<void> {
  await writeTime(entry.time && { before: entry.time.after, after: entry.time.before });
  await writeActors(onActors(entry).map(reversed), { more: false });
  const story = entry.ends ? game.journal.get(entry.id) : undefined;
  if (story && !(await story.delete())) throw new Error("The story was not deleted");
}
