// The second half of a write: what every client does when the server announces it.
import { applyChanges, asList, type Data } from "../common/objects.ts";
import { EMBEDDED, type Write } from "../common/protocol.ts";
import type { WorldCollection } from "./collections.ts";
import type { BaseDocument } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";

function applyToWorld(collection: WorldCollection, action: Write["action"], entry: Data): BaseDocument | undefined {
  const id = String(entry._id);
  if (action === "create") return collection.load(entry);
  const document = collection.get(id);
  if (action === "delete") {
    const deleted = document ?? collection.getInvalid(id, { strict: false });
    collection.delete(id);
    collection.forgetInvalid(id);
    return deleted;
  }
  if (!document) return collection.load(applyChanges(collection.getInvalid(id)?.toObject() ?? {}, entry));
  document.updateSource(entry);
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
  parent.reset();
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

/** The whole batch is applied before any document hears of it. */
export function receiveWrite(write: Write, userId: string): BaseDocument[] {
  const collection = game.collections.get(write.parent?.type ?? write.type);
  const parent = write.parent && collection?.get(write.parent.id);
  if (!collection || (write.parent && !parent)) return [];
  write.options.parent = parent ?? null;

  const applied = write.data.flatMap((entry) => {
    const document = reported(() =>
      parent ? applyToParent(parent, write, entry) : applyToWorld(collection, write.action, entry),
    );
    return document ? [{ document, entry }] : [];
  });
  for (const { document, entry } of applied) reported(() => announce(document, write, entry, userId));

  if (write.options.render !== false) {
    const context = { renderContext: `${write.action}${write.type}`, renderData: write.data };
    parent?.render(false, context);
    collection.render(context);
  }
  return applied.map(({ document }) => document);
}
