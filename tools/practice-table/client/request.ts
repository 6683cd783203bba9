// The first half of a write: what the requesting client does before the server hears of it.
import { asData, deepClone, expandObject, isData, mergeObject, type Data } from "../common/objects.ts";
import type { Write } from "../common/protocol.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import type { BaseDocument } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { requestWrite } from "./link.ts";
import { notifications } from "./notifications.ts";
import { documentClass, documentConfig, game, host } from "./state.ts";

export type Operation = Data & { parent?: BaseDocument | null };

async function send(
  action: Write["action"],
  type: string,
  data: Data[],
  operation: Operation,
): Promise<BaseDocument[]> {
  const { parent, pack, ...options } = operation;
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium ${JSON.stringify(pack)}.`);
  if (!data.length) return [];
  const write: Write = { action, type, data, options: { render: true, ...options, action } };
  if (parent) write.parent = { type: parent.documentName, id: String(parent.id) };
  return requestWrite(write);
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

function existing(type: string, id: unknown, { parent }: Operation): BaseDocument {
  const world = game.collections.get(type);
  const key = String(id);
  const found = parent
    ? parent.getEmbeddedCollection(type).get(key)
    : (world?.get(key) ?? world?.getInvalid(key, { strict: false }));
  if (!found) throw new Error(`${type} "${key}" does not exist!`);
  return found;
}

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
  const records: Data[] = [];
  for (const given of list) {
    const data = isData(given) ? expandObject(given) : given.toObject();
    const document = unlessInvalid(() => new (documentClass(type))(data, { parent: operation.parent }));
    if (!document) continue;
    // Some builds hand over the data as it was given, and some with every default filled in. Each version does one.
    const told = host.generation === 13 ? data : document.toObject();
    if ((await document._preCreate(told, operation, game.user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, told, operation, game.userId)) records.push(document.toObject());
  }
  return send("create", type, records, operation);
}

export async function updateDocuments(type: string, list: Data[], operation: Operation): Promise<BaseDocument[]> {
  const differences: Data[] = [];
  for (const given of list) {
    const document = existing(type, given._id, operation.pack ? {} : operation);
    const changes = expandObject(given);
    const Model = documentConfig[type]?.dataModels[String(document._source.type)];
    if (Model && changes.system) changes.system = Model.migrateData(asData(changes.system));
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, operation, game.userId)) continue;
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
  const doomed: Data[] = [];
  for (const id of ids) {
    const document = existing(type, id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, operation, game.userId)) doomed.push({ _id: id });
  }
  return send("delete", type, doomed, operation);
}
