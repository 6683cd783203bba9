import type { Batch } from "../data/chat/history";
import { documentClassOf } from "../data/shared/document-class";
import { deletion } from "../data/shared/generation";
import { actorAt } from "../data/shared/lookup";
import {
  applyUpdates,
  type Change,
  contains,
  type Operation,
  reverseOperations,
  valueFor,
} from "../data/shared/operations";
import { modelOf, type SavedSource, sourceOf } from "../data/shared/storage";
import { storage } from "../installed";
import type { FieldWatcher } from "./field-watcher";
import { type Mark, marked, type Writer } from "./marks";
import { documentAt, splitUuid, type Writable } from "./read";
import { writePath } from "./write-path";

// Turns operations into calls to Foundry. It compares them with the world each time, and gives only the calls that are
// still due, so the same operations can be sent, sent again, or resumed by another tab. A value is written only where
// its "before" still stands, so an edit made by hand since is left alone.

/** One call to Foundry. */
export type Write = () => Promise<unknown>;

/** All that some operations, taken in order, do to one document. */
interface Outcome {
  /** Its data each time that it is made or deleted. If it is missing, it is made from the last. */
  copies: object[];
  deleted: boolean;
  updates: Change[][];
}

function outcomesOf(operations: readonly Operation[]): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const operation of operations) {
    if (operation.action === "advance") continue;
    const outcome = outcomes.get(operation.uuid) ?? { copies: [], deleted: false, updates: [] };
    outcomes.set(operation.uuid, outcome);
    if (operation.action === "update") outcome.updates.push(operation.changes);
    else {
      outcome.copies.push(operation.data);
      outcome.deleted = operation.action === "delete";
    }
  }
  return outcomes;
}

type Method = "createDocuments" | "updateDocuments" | "deleteDocuments";

/** What must still be sent for one document. */
type Due = { method: "createDocuments" | "updateDocuments"; data: object } | { method: "deleteDocuments"; id: string };

/** Whether a document holds anything that this copy of its data lacks. */
export function isEditedSince(document: Writable, data: object): boolean {
  const source = sourceOf(document);
  const at = (within: object, path: string): unknown => foundry.utils.getProperty(within, path);
  const differs = (path: string): boolean => !!at(data, path) && !contains(at(source, path), at(data, path));
  const effects = (within: object): number => [at(within, "effects") ?? []].flat().length;
  return ["name", "system", "flags"].some(differs) || effects(source) > effects(data);
}

/** Whether a document is as one of these copies has it, so that deleting it loses nothing. */
function matchesAnyOf(document: Writable, copies: readonly object[]): boolean {
  return copies.some((data) => !isEditedSince(document, data));
}

/** A document's data, with each change made whose "before" still stands. */
function changedWhereUnedited(
  watcher: FieldWatcher,
  uuid: string,
  source: object,
  updates: readonly Change[][],
  writer: Writer,
): object {
  // A host system may store some other value than it was sent. If the last write was ours, that is no hand edit.
  const isOurs = ({ path, row }: Change): boolean => !row && watcher.writesTo(uuid, path)?.last.writer === writer;
  return applyUpdates(source, updates, (change, found) => contains(found, change.before) || isOurs(change));
}

/** The paths that these updates change, without any that is within another. */
function pathsOf(updates: readonly Change[][]): string[] {
  const paths = [...new Set(updates.flat().map(({ path }) => path))];
  return paths.filter((path) => !paths.some((other) => path.startsWith(`${other}.`)));
}

function dueFor(
  watcher: FieldWatcher,
  uuid: string,
  { copies, deleted, updates }: Outcome,
  writer: Writer = "leader",
): Due | undefined {
  const { parent, kind, id } = splitUuid(uuid);
  const document = documentAt(uuid);
  if (deleted) return document && matchesAnyOf(document, copies) ? { method: "deleteDocuments", id } : undefined;
  const source = document ? sourceOf(document) : copies.at(-1);
  if (!source || (parent && !documentAt(parent))) return undefined;
  const wanted = changedWhereUnedited(watcher, uuid, source, updates, writer);
  const values = pathsOf(updates).map((path): [string, unknown] => [path, foundry.utils.getProperty(wanted, path)]);
  const due = values.filter(([path, value]) => !contains(foundry.utils.getProperty(source, path), value));
  if (document && due.length === 0) return undefined;
  // Foundry keeps and alters what it is given, and these belong to the history.
  const sent: object = { ...(!document && structuredClone(source)), _id: id };
  const keyPaths = updates.flat().flatMap(({ isKey, path }) => (isKey ? path : []));
  for (const [path, value] of due) {
    const dot = path.lastIndexOf(".");
    const isRemoved = value === null && keyPaths.includes(path);
    const written = isRemoved ? deletion(path.slice(0, dot), path.slice(dot + 1)) : { [path]: structuredClone(value) };
    for (const [at, each] of Object.entries(written)) foundry.utils.setProperty(sent, at, each);
  }
  if (document) return { method: "updateDocuments", data: storage().changesTo(document, sent) };
  return { method: "createDocuments", data: storage().newData(kind, sent) };
}

/** An actor of a host system, and the field that it would not take. */
export interface RefusedField {
  who: string;
  field: string;
}

/** Of a host's actors, the first that has not taken all that these operations write, and the field that it lacks. */
export function refusedField(watcher: FieldWatcher, operations: readonly Operation[]): RefusedField | undefined {
  for (const [uuid, outcome] of outcomesOf(operations)) {
    const actor = actorAt(uuid) ?? actorAt(splitUuid(uuid).parent);
    if (!actor || modelOf(actor)) continue;
    const due = dueFor(watcher, uuid, outcome);
    if (!due) continue;
    // An item that could not be made or deleted goes by its name.
    const item: SavedSource = outcome.copies.at(-1) ?? {};
    const paths = "data" in due ? Object.keys(foundry.utils.flattenObject(due.data)) : [];
    return { who: actor.uuid, field: item.name ?? paths.filter((path) => path !== "_id").join(", ") };
  }
  return undefined;
}

/** A change that has not been made, for the sake of a hand edit. With no `change`, it is the document's deletion. */
interface Left {
  uuid: string;
  document: Writable;
  change?: Change;
}

/** What these operations leave undone, because it has been edited by hand. */
export function leftBy(watcher: FieldWatcher, operations: readonly Operation[]): Left[] {
  return [...outcomesOf(operations)].flatMap(([uuid, { copies, deleted, updates }]): Left[] => {
    const document = documentAt(uuid);
    if (!document) return [];
    if (deleted) return matchesAnyOf(document, copies) ? [] : [{ uuid, document }];
    const source = sourceOf(document);
    const whole = applyUpdates(source, updates);
    const unedited = changedWhereUnedited(watcher, uuid, source, updates, "leader");
    const byPart = new Map<string, Change>();
    for (const change of updates.flat()) {
      const key = `${change.path} ${change.row?.key}`;
      byPart.set(key, { ...(byPart.get(key) ?? change), after: valueFor(whole, change) });
    }
    const left = [...byPart.values()].filter((change) => !contains(valueFor(unedited, change), change.after));
    return left.map((change) => ({ uuid, document, change }));
  });
}

/** What the world's time should be. Like any other value, it moves only from an operation's "before". */
function timeAfter(operations: readonly Operation[]): number {
  const step = (now: number, each: Operation): number =>
    each.action === "advance" && each.before === now ? each.after : now;
  return operations.reduce(step, game.time.worldTime);
}

/** The calls that would carry these operations out, one for each kind of document. None once the world agrees. */
export function dueWrites(watcher: FieldWatcher, operations: readonly Operation[], given: Mark = {}): Write[] {
  const mark = { writer: "leader" as const, ...given };
  const groups = new Map<string, (object | string)[]>();
  const writes: Write[] = [];
  for (const [uuid, outcome] of outcomesOf(operations)) {
    const due = dueFor(watcher, uuid, outcome, mark.writer);
    if (!due) continue;
    const actor = actorAt(uuid);
    // An unlinked token's actor is in no collection, and passes its update on to its token.
    if (actor?.isToken && "data" in due) {
      writes.push(() => actor.update(due.data, marked(mark)));
      continue;
    }
    const { parent, kind } = splitUuid(uuid);
    const key = [due.method, parent, kind].join();
    const group = groups.get(key) ?? [];
    if (!groups.has(key)) {
      groups.set(key, group);
      const options = { ...marked(mark), keepId: true, parent: parent ? documentAt(parent) : null };
      // A group holds ids for a deletion and data for the other two, since its key names the method.
      const Class: Record<Method, (sent: never[], options: object) => Promise<unknown>> = documentClassOf(kind);
      writes.push(() => Class[due.method](group as never[], options));
    }
    group.push("data" in due ? due.data : due.id);
  }
  const seconds = timeAfter(operations) - game.time.worldTime;
  return seconds === 0 ? writes : [...writes, () => game.time.advance(seconds, marked(mark))];
}

export function operationsIn({ entries }: Pick<Batch, "entries">): Operation[] {
  return entries.flatMap(({ operations }) => operations);
}

/** The writes to documents that a batch still needs. */
export function writesToApply(watcher: FieldWatcher, batch: Pick<Batch, "id" | "entries">, writer: Writer): Write[] {
  const dice = batch.entries.flatMap(({ card }) => (card?.rolls.length ? [card.id] : []));
  return dueWrites(watcher, operationsIn(batch), { dice, writer, batch: batch.id });
}

/** The writes that would take back as much of a batch as has been written to documents. */
export function writesToRevert(watcher: FieldWatcher, batch: Pick<Batch, "entries">, writer: Writer): Write[] {
  return dueWrites(watcher, reverseOperations(operationsIn(batch)), { writer });
}

/** The calls that the leader would make for these operations. */
export function writesFor(operations: readonly Operation[]): Write[] {
  return dueWrites(writePath().watcher, operations);
}
