// The second half of a write: what every client does when the server announces it.
import { applyChanges, asList, deepClone, type Data } from "../common/objects.ts";
import { worldPack } from "../common/packages.ts";
import { EMBEDDED, type Write } from "../common/protocol.ts";
import type { DocumentCollection } from "./collections.ts";
import type { BaseDocument } from "./document.ts";
import { EmbeddedField } from "./embedded.ts";
import { Hooks } from "./hooks.ts";
import { documentClass, doubted, game } from "./state.ts";

/** Users who were added while this tab was open, and of whom it has not been told. */
const strangers = new Map<unknown, Data>();

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function applyToTop(collection: DocumentCollection, { action, options }: Write, entry: Data): BaseDocument | undefined {
  const id = String(entry._id);
  if (action === "create") return collection.load(entry);
  const document = collection.get(id);
  const invalid = document ? undefined : collection.getInvalid(id, { strict: false });
  if (action === "delete") {
    collection.delete(id);
    collection.forgetInvalid(id);
    return document ?? invalid;
  }
  const recursive = options.recursive !== false;
  if (invalid) return collection.load(invalid.preview(entry, recursive));
  document?.updateSource(entry, { recursive });
  return document;
}

/** Changes the parent's source only. The caller resets the outermost document once, after the whole batch. */
function applyToParent(parent: BaseDocument, { action, type, options }: Write, entry: Data): void {
  const field = parent.schema.get(EMBEDDED[type] ?? "");
  if (!(field instanceof EmbeddedField)) throw new Error(`${type} is not embedded in ${parent.documentName}.`);
  const sources = asList(parent._source[field.name]);
  const updated = (source: Data): Data =>
    field.cleanChild(options.recursive === false ? { ...source, ...entry } : applyChanges(deepClone(source), entry));
  parent._source[field.name] =
    action === "create"
      ? [...sources, field.cleanChild(entry)]
      : sources.flatMap((source) =>
          source._id !== entry._id ? [source] : action === "update" ? [updated(source)] : [],
        );
}

function applyWithin(parent: BaseDocument, write: Write): (BaseDocument | undefined)[] {
  const children = parent.getEmbeddedCollection(write.type);
  const named = (): (BaseDocument | undefined)[] =>
    write.data.map(({ _id }) => children.get(String(_id)) ?? children.getInvalid(String(_id), { strict: false }));
  const before = named();
  const token = write.delta && parent.lineage.find(({ documentName }) => documentName === "Token");
  if (token) token._source.delta = write.delta;
  else for (const entry of write.data) reported(() => applyToParent(parent, write, entry));
  parent.lineage.at(-1)?.reset();
  return write.action === "delete" ? before : named();
}

/** An unlinked token's actor follows the world's in whatever it has not changed. */
function refreshTokens(changed: (BaseDocument | undefined)[]): void {
  const ids = changed.flatMap((document) => (document?.documentName === "Actor" && !document.pack ? document.id : []));
  for (const scene of ids.length ? game.scenes : []) {
    for (const token of scene.tokens.filter(({ actorId, actorLink }) => !actorLink && ids.includes(actorId))) {
      token.reset();
      token.actor?.render();
    }
  }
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

  const [verb, field] = [VERBS[action], EMBEDDED[type] ?? ""];
  const told = action === "delete" ? data.map(({ _id }) => _id) : data;
  const tellAncestors = (tell: (ancestor: BaseDocument, holder: BaseDocument) => void): void => {
    if (parent && field) for (const ancestor of parent.lineage) reported(() => tell(ancestor, parent));
  };

  tellAncestors((ancestor, holder) => ancestor[`_pre${verb}DescendantDocuments`](holder, field, told, options, userId));
  const results = parent
    ? applyWithin(parent, write)
    : data.map((entry) => reported(() => applyToTop(collection, write, entry)));
  refreshTokens(parent ? parent.lineage.slice(-1) : results);
  const applied = data.flatMap((entry, index) => (results[index] ? [{ document: results[index], entry }] : []));
  const documents = applied.map(({ document }) => document);
  for (const document of parent ? [] : documents) {
    if (action === "delete") pack?.index.delete(String(document.id));
    else pack?.indexDocument(document);
  }
  for (const { document, entry } of applied) reported(() => announce(document, write, entry, userId));
  tellAncestors((ancestor, holder) =>
    ancestor[`_on${verb}DescendantDocuments`](holder, field, documents, told, options, userId),
  );
  documentClass(type)[`_on${verb}Operation`](documents, options, game.users.get(userId)).catch(console.error);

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
