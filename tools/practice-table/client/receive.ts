// The second half of a write: what every client does when the server announces it.
import { applyChanges, asList, type Data } from "../common/objects.ts";
import { worldPack } from "../common/packages.ts";
import { EMBEDDED, type Write } from "../common/protocol.ts";
import type { DocumentCollection } from "./collections.ts";
import type { BaseDocument } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { doubted, game } from "./state.ts";

/** Users who were added while this tab was open, and of whom it has not been told. */
const strangers = new Map<unknown, Data>();

function applyToTop(collection: DocumentCollection, action: Write["action"], entry: Data): BaseDocument | undefined {
  const id = String(entry._id);
  if (action === "create") return collection.load(entry);
  const document = collection.get(id);
  const invalid = document ? undefined : collection.getInvalid(id, { strict: false });
  if (action === "delete") {
    collection.delete(id);
    collection.forgetInvalid(id);
    return document ?? invalid;
  }
  if (invalid) return collection.load(applyChanges(invalid.toObject(), entry));
  document?.updateSource(entry);
  return document;
}

function applyToParent(parent: BaseDocument, { action, type }: Write, entry: Data): BaseDocument | undefined {
  const field = EMBEDDED[type] ?? "";
  const children = parent.getEmbeddedCollection(type);
  const child = children.get(String(entry._id));
  const sources = asList(parent._source[field]);
  if (action === "update") child?.updateSource(entry);
  else
    parent._source[field] = action === "create" ? [...sources, entry] : sources.filter(({ _id }) => _id !== entry._id);
  parent.lineage.at(-1)?.reset();
  return child ?? children.get(String(entry._id));
}

function announce(document: BaseDocument, { action, type, options }: Write, entry: Data, userId: string): void {
  if (action === "create") document._onCreate(entry, options, userId);
  else if (action === "update") document._onUpdate(entry, options, userId);
  else document._onDelete(options, userId);
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [entry] : []), options, userId);
}

function reported<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function receivePacks({ action, data }: Write): void {
  for (const entry of data) {
    if (action === "create") game.packs.add(worldPack(entry), []);
    else game.packs.delete(`world.${String(entry._id)}`);
  }
  game.packs.render();
}

/** The whole batch is applied before any document hears of it. */
export function receiveWrite(write: Write, userId: string): BaseDocument[] {
  const { action, type, options, data, within: [top, ...inner] = [] } = write;
  if (type === "Compendium") receivePacks(write);
  const pack = write.pack === undefined ? undefined : game.packs.get(write.pack);
  const collection = write.pack ? pack : game.collections.get(top?.type ?? type);
  for (const record of write.before ?? []) if (!pack?.has(String(record._id))) pack?.load(record);
  const parent = inner.reduce(
    (outer, step) => outer?.getEmbeddedCollection(step.type).get(step.id),
    top && collection?.get(top.id),
  );
  if (!collection || (top && !parent)) return [];
  Object.assign(options, { parent: parent ?? null }, pack && { pack: pack.collection });

  const applied = data.flatMap((entry) => {
    const document = reported(() =>
      parent ? applyToParent(parent, write, entry) : applyToTop(collection, action, entry),
    );
    return document ? [{ document, entry }] : [];
  });
  const documents = applied.map(({ document }) => document);
  for (const document of parent ? [] : documents) {
    if (action === "delete") pack?.index.delete(String(document.id));
    else pack?.indexDocument(document);
  }
  for (const { document, entry } of applied) reported(() => announce(document, write, entry, userId));

  if (options.render !== false) {
    const context = { renderContext: `${action}${type}`, renderData: data };
    for (const ancestor of parent?.lineage ?? []) ancestor.render(false, context);
    collection.render(context);
    if (pack && action !== "update") game.packs.render();
  }
  if (pack && !parent) Hooks.callAll("updateCompendium", pack, documents, options, userId);
  return documents;
}

/** True if the write adds users of whom this tab is to hear only when they connect. */
export function keptQuiet({ action, type, data }: Write): boolean {
  if (type !== "User" || action !== "create" || !doubted("quiet-users")) return false;
  for (const record of data) strangers.set(record._id, record);
  return true;
}

export function receivePresence(userId: string, active: boolean): void {
  const stranger = strangers.get(userId);
  const user = game.users.get(userId) ?? (stranger && game.users.load(stranger));
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}
