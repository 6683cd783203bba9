// The first half of a write: what the requesting client does before the server hears of it.
import { asData, asList, deepClone, expandObject, isData, mergeObject, type Data } from "../common/objects.ts";
import type { Write } from "../common/protocol.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import type { BaseDocument } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { ask } from "./link.ts";
import { notifications } from "./notifications.ts";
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
  if (!data.length) return [];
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

async function existing(type: string, id: unknown, { parent, pack }: Operation): Promise<BaseDocument> {
  const key = String(id);
  const world = game.collections.get(type);
  const found = parent
    ? parent.getEmbeddedCollection(type).get(key)
    : pack
      ? await game.packs.get(pack)?.getDocument(key)
      : (world?.get(key) ?? world?.getInvalid(key, { strict: false }));
  if (!found) throw new Error(`${type} "${key}" does not exist!`);
  return found;
}

/** `noHook` skips the hook, but never the document's own method. */
const allowed = (hook: string, operation: Operation, ...args: unknown[]): boolean =>
  Boolean(operation.noHook) || Hooks.call(hook, ...args, operation, game.userId);

/** The stored values of the fields that an update names. */
function named(source: Data, changes: Data): Data {
  const fields = Object.entries(changes).filter(([key]) => key in source);
  return Object.fromEntries(
    fields.map(([key, value]) => [
      key,
      isData(value) && isData(source[key]) ? named(source[key], value) : deepClone(source[key]),
    ]),
  );
}

export async function createDocuments(
  type: string,
  list: (Data | BaseDocument)[],
  operation: Operation,
): Promise<BaseDocument[]> {
  await begin("create", operation, { data: list });
  const { parent, pack } = operation;
  const records: Data[] = [];
  for (const given of operation.data ?? []) {
    const data = isData(given) ? expandObject(given) : given.toObject();
    const document = unlessInvalid(() => new (documentClass(type))(data, { parent, pack }));
    if (!document) continue;
    // Some builds hand over the data as it was given, and some with every default filled in. Each version does one.
    const told = host.generation === 13 ? data : document.toObject();
    if ((await document._preCreate(told, operation, game.user)) === false) continue;
    if (allowed(`preCreate${type}`, operation, document, told)) records.push(document.toObject());
  }
  return send("create", type, records, operation);
}

export async function updateDocuments(type: string, list: Data[], operation: Operation): Promise<BaseDocument[]> {
  await begin("update", operation, { diff: true, recursive: true, ...operation, updates: list });
  const differences: Data[] = [];
  for (const given of asList(operation.updates)) {
    const document = await existing(type, given._id, operation);
    const changes = expandObject(given);
    const Model = documentConfig[type]?.dataModels[String(document._source.type)];
    if (Model && changes.system) changes.system = Model.migrateData(asData(changes.system));
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!allowed(`preUpdate${type}`, operation, document, changes)) continue;
    const recursive = operation.recursive !== false;
    const difference = unlessInvalid(() => document.updateSource(changes, { dryRun: true, recursive }));
    if (!difference) continue;
    // With `diff: false`, a field is sent even where this client sees no change in it.
    const update = operation.diff === false ? mergeObject(named(document._source, changes), difference) : difference;
    if (Object.keys(update).length) differences.push({ ...update, _id: document.id });
  }
  return send("update", type, differences, operation);
}

export async function deleteDocuments(type: string, ids: string[], operation: Operation): Promise<BaseDocument[]> {
  await begin("delete", operation, { ids });
  const doomed: Data[] = [];
  for (const id of operation.ids ?? []) {
    const document = await existing(type, id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (allowed(`preDelete${type}`, operation, document)) doomed.push({ _id: id });
  }
  return send("delete", type, doomed, operation);
}
