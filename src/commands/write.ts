import { changesTo, modelOf, newData, sourceOf } from "../data/shared/keeping";
import { actorAt } from "../data/shared/lookup";
import { type Change, contains, type Operation, valuesAfter } from "../data/shared/operations";
import { type Mark, marked } from "./marks";
import { documentAt, splitUuid } from "./read";

/** One call to Foundry. */
export type Write = () => Promise<unknown>;

/** All that some operations, taken in order, do to one document. */
interface Outcome {
  /** What to make it from, if it is missing. */
  data?: object;
  deleted: boolean;
  updates: Change[][];
}

function outcomesOf(operations: readonly Operation[]): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const operation of operations) {
    if (operation.action === "advance") continue;
    const outcome = outcomes.get(operation.uuid) ?? { deleted: false, updates: [] };
    outcomes.set(operation.uuid, outcome);
    if (operation.action === "update") outcome.updates.push(operation.changes);
    else Object.assign(outcome, { data: operation.data, deleted: operation.action === "delete" });
  }
  return outcomes;
}

type Method = "createDocuments" | "updateDocuments" | "deleteDocuments";

/** What must still be sent for one document, if anything. */
function dueFor(uuid: string, { data, deleted, updates }: Outcome): [Method, unknown] | undefined {
  const { parent, kind, id } = splitUuid(uuid);
  const document = documentAt(uuid);
  if (deleted) return document && ["deleteDocuments", id];
  const source = document ? sourceOf(document) : data;
  if (!source || (parent && !documentAt(parent))) return undefined;
  const values = [...valuesAfter(source, updates)];
  const due = values.filter(([path, value]) => !contains(foundry.utils.getProperty(source, path), value));
  if (document && due.length === 0) return undefined;
  // Foundry keeps and alters what it is given, and these belong to the history.
  const sent: object = { ...(!document && structuredClone(source)), _id: id };
  for (const [path, value] of due) foundry.utils.setProperty(sent, path, structuredClone(value));
  return document ? ["updateDocuments", changesTo(document, sent)] : ["createDocuments", newData(kind, sent)];
}

/** Of a host's actors, the first that has not taken all that these operations write, and the field that it lacks. */
export function refusedBy(operations: readonly Operation[]): { who: string; field: string } | undefined {
  const unwritten = [...outcomesOf(operations)].flatMap(([uuid, outcome]) => {
    const actor = actorAt(uuid) ?? actorAt(splitUuid(uuid).parent);
    const [, sent] = (actor && !modelOf(actor) && dueFor(uuid, outcome)) || [];
    if (!actor || !sent) return [];
    const { _id, ...changes } = Object(sent);
    const name = Object(outcome.data).name;
    return [{ who: actor.uuid, field: name ?? Object.keys(foundry.utils.flattenObject(changes)).join(", ") }];
  });
  return unwritten[0];
}

function timeAfter(operations: readonly Operation[]): number {
  const step = (now: number, each: Operation): number =>
    each.action === "advance" && each.before === now ? each.after : now;
  return operations.reduce(step, game.time.worldTime);
}

/** The calls that would carry these operations out, one for each kind of document. None once the world agrees. */
export function writesFor(operations: readonly Operation[], mark: Mark = {}): Write[] {
  const groups = new Map<string, unknown[]>();
  const writes: Write[] = [];
  for (const [uuid, outcome] of outcomesOf(operations)) {
    const [method, sent] = dueFor(uuid, outcome) ?? [];
    if (!method) continue;
    const { parent, kind } = splitUuid(uuid);
    const key = [method, parent, kind].join();
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    if (group.push(sent) > 1) continue;
    const options = { ...marked(mark), keepId: true, parent: parent ? documentAt(parent) : null };
    const token = actorAt(uuid)?.isToken && actorAt(uuid);
    // An unlinked token's actor is in no collection, and passes its update on to its token.
    if (token) writes.push(() => token.update(Object(sent), marked(mark)));
    else writes.push(() => Reflect.get(CONFIG, kind).documentClass[method](group, options));
  }
  const seconds = timeAfter(operations) - game.time.worldTime;
  return seconds === 0 ? writes : [...writes, () => game.time.advance(seconds)];
}
