// The first half of a write: what the requesting client does before the server hears of it.
import {
  applyChanges,
  asData,
  asList,
  deepClone,
  expandObject,
  isData,
  mergeObject,
  type Data,
} from "../common/objects.ts";
import { EMBEDDED, type Write } from "../common/protocol.ts";
import { escapeHTML, messageOf, randomID } from "../common/text.ts";
import type { WorldCollection } from "./collections.ts";
import { cleanInPlace } from "./data-model.ts";
import type { BaseDocument } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { ask } from "./link.ts";
import { notifications } from "./notifications.ts";
import { fieldNamed, hasOldKeys, readChanges } from "./operators.ts";
import { documentClass, documentConfig, game, host } from "./state.ts";

export interface Operation extends Data {
  parent?: BaseDocument | null;
  pack?: string | null;
  data?: (Data | BaseDocument)[];
  updates?: Data[];
  ids?: string[];
}

/** A refusal is shown as well as thrown. */
export async function write(request: Write): Promise<BaseDocument[]> {
  try {
    return await ask<BaseDocument[]>({ kind: "write", write: request });
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)), { console: false });
    throw error;
  }
}

/**
 * As in Foundry, the caller's own object becomes the operation, and what is to be written is read back from it after an
 * await. So writes that share one object take each other's data.
 */
async function begin(action: Write["action"], operation: Operation, given: Operation): Promise<void> {
  Object.assign(operation, given, { action, modifiedTime: Date.now() });
  operation.render ??= true;
  if (operation.parent?.pack) operation.pack = operation.parent.pack;
  await Promise.resolve();
  if (!operation.pack) return;
  const pack = game.packs.get(operation.pack);
  if (!pack) throw new Error(`The compendium "${operation.pack}" does not exist!`);
  if (pack.locked) throw new Error(`You may not ${action} documents in the locked compendium "${operation.pack}".`);
}

async function send(
  action: Write["action"],
  type: string,
  data: Data[],
  operation: Operation,
): Promise<BaseDocument[]> {
  const { parent, pack, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  if (operation.dryRun) return [];
  const within = parent?.lineage.map(({ documentName, id }) => ({ type: documentName, id: String(id) })).reverse();
  return write({ action, type, pack: pack ?? undefined, within, data, options });
}

/** Invalid data does not reject the write: it is reported, and that one document is left out. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)));
    return undefined;
  }
}

function siblings(
  type: string,
  { parent }: Operation,
): Pick<WorldCollection, "keys" | "get" | "getInvalid"> | undefined {
  return parent ? parent.getEmbeddedCollection(type) : game.collections.get(type);
}

async function existing(type: string, id: unknown, operation: Operation): Promise<BaseDocument> {
  const key = String(id);
  const held = siblings(type, operation);
  const found =
    operation.pack && !operation.parent
      ? await game.packs.get(operation.pack)?.getDocument(key)
      : (held?.get(key) ?? held?.getInvalid(key, { strict: false }));
  if (!found) throw new Error(`${type} "${key}" does not exist!`);
  return found;
}

/** `noHook` skips the hook, but never the document's own method. */
const allowed = (hook: string, operation: Operation, ...args: unknown[]): boolean =>
  Boolean(operation.noHook) || Hooks.call(hook, ...args, operation, game.userId);

/** Leaves the caller's object with the defaults filled in and its unknown keys gone, as Foundry's cleaning does. */
function overwrite(given: Data, cleaned: Data): void {
  for (const key of Object.keys(given)) if (!(key in cleaned)) delete given[key];
  for (const [key, value] of Object.entries(cleaned)) {
    const own = given[key];
    if (isData(own) && isData(value)) overwrite(own, value);
    else given[key] = value;
  }
}

function build(type: string, data: Data, { parent, pack, keepEmbeddedIds }: Operation): BaseDocument {
  if (keepEmbeddedIds === false)
    for (const field of Object.values(EMBEDDED)) for (const child of asList(data[field])) child._id = randomID();
  const document = new (documentClass(type))(data, { parent, pack });
  const [fault] = Object.values(document.collections).flatMap(({ faults }) => faults);
  if (fault) throw new Error(fault);
  return document;
}

export async function createDocuments(
  type: string,
  list: (Data | BaseDocument)[],
  operation: Operation,
): Promise<BaseDocument[]> {
  await begin("create", operation, { data: list });
  const documents: BaseDocument[] = [];
  for (const given of operation.data ?? []) {
    const data = isData(given) ? expandObject(given) : given.toObject();
    const document = unlessInvalid(() => build(type, data, operation));
    if (!document) continue;
    // Some builds hand over the data as it was given, and some with every default filled in. Each version does one.
    const told = host.generation === 13 ? data : document.toObject();
    if (host.generation > 13 && isData(given)) overwrite(given, document.toObject());
    if ((await document._preCreate(told, operation, game.user)) === false) continue;
    if (allowed(`preCreate${type}`, operation, document, told)) documents.push(document);
  }
  if (!documents.length || (await documentClass(type)._preCreateOperation(documents, operation, game.user)) === false)
    return [];
  return send(
    "create",
    type,
    documents.map((document) => document.toObject()),
    operation,
  );
}

/** An update as `_preUpdate` gets it: expanded and migrated, and on version 14 cleaned as well. */
function prepared(document: BaseDocument, given: Data, recursive: boolean): Data {
  if (host.generation > 13 && hasOldKeys(given))
    console.warn('"-=" and "==" keys are deprecated: use _del and _replace.');
  const changes = documentClass(document.documentName).migrateDataSafe(readChanges(given));
  const Model = documentConfig[document.documentName]?.dataModels[String(document.type)];
  // An update seldom names the type, without which the document's class cannot find the model.
  if (Model && !changes.type && isData(changes.system)) changes.system = Model.migrateDataSafe(changes.system);
  for (const field of recursive ? Object.keys(document.collections) : []) {
    if (!changes[field]) continue;
    // Children are merged by id, and those that are not named stay.
    const children = new Map(asList(deepClone(document._source[field])).map((child) => [child._id, child]));
    for (const child of asList(changes[field]))
      children.set(child._id ?? randomID(), applyChanges(children.get(child._id) ?? {}, child));
    changes[field] = [...children.values()];
  }
  return host.generation === 13 ? changes : cleanInPlace(changes, document.preview(changes, recursive));
}

/** What the server is sent. With `diff: false` a field goes even if unchanged; with `recursive: false` it goes whole. */
function outgoing(document: BaseDocument, changes: Data, { diff, recursive }: Operation): Data {
  const merging = recursive !== false;
  if (
    merging &&
    changes.type &&
    changes.type !== document.type &&
    document.schema.has("system") &&
    !changes["==system"]
  )
    throw new Error("The type of a document can change only if its system is replaced too.");
  const difference = document.updateSource(changes, { dryRun: true, recursive: merging });
  if (merging && diff !== false) return difference;
  const next = document.preview(changes, merging);
  if (merging) return mergeObject(cleanInPlace(readChanges(changes), next), difference);
  const fields = Object.keys(diff === false ? { ...changes, ...difference } : difference).map(fieldNamed);
  return Object.fromEntries(fields.filter((key) => key in next).map((key) => [key, next[key]]));
}

export async function updateDocuments(type: string, list: Data[], operation: Operation): Promise<BaseDocument[]> {
  await begin("update", operation, { diff: true, recursive: true, ...operation, updates: list });
  const [documents, differences]: [BaseDocument[], Data[]] = [[], []];
  for (const given of asList(operation.updates)) {
    const document = await existing(type, given._id, operation);
    const changes = prepared(document, given, operation.recursive !== false);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!allowed(`preUpdate${type}`, operation, document, changes)) continue;
    const { _id, ...update } = asData(unlessInvalid(() => outgoing(document, changes, operation)));
    if (!Object.keys(update).length) continue;
    documents.push(document);
    differences.push({ ...update, _id: document.id });
  }
  if (!documents.length || (await documentClass(type)._preUpdateOperation(documents, operation, game.user)) === false)
    return [];
  return send("update", type, differences, operation);
}

export async function deleteDocuments(type: string, ids: string[], operation: Operation): Promise<BaseDocument[]> {
  await begin("delete", operation, { ids });
  const { pack, parent, deleteAll } = operation;
  const all = pack && !parent ? game.packs.get(pack)?.index : siblings(type, operation);
  const doomed: BaseDocument[] = [];
  for (const id of (deleteAll ? Array.from(all?.keys() ?? []) : operation.ids) ?? []) {
    const document = await existing(type, id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (allowed(`preDelete${type}`, operation, document)) doomed.push(document);
  }
  if (!doomed.length || (await documentClass(type)._preDeleteOperation(doomed, operation, game.user)) === false)
    return [];
  return send(
    "delete",
    type,
    doomed.map(({ id }) => ({ _id: id })),
    operation,
  );
}
