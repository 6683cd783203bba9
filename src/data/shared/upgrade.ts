import type { Watched } from "./crossing";
import { FORMAT } from "./format";
import { modelOf, type Saved, savedAt } from "./storage";

// What the system's migration and the module's have in common. Either may be interrupted at any write, and be run by
// two tabs at once.

/** Asked before every write. Once it says no, another tab goes on with the work. */
export type MayWrite = () => Promise<boolean>;

export interface Migration<Document> {
  isOlder(document: Document): boolean;
  /** Brings one document up to date. It is stamped last, and nothing is taken back. */
  run(document: Document, mayWrite: MayWrite): Promise<void>;
}

/** How many documents are migrated at a time. Nobody can play until all are done, so one by one would be too slow. */
const AT_ONCE = 20;

/** The last run that this tab has begun on each document. */
const underWay = new WeakMap<object, Promise<void>>();

/** The format that a document is saved in. One that has no model of ours counts as up to date. */
export function formatOn(document: Saved): number {
  return modelOf(document) ? Number(savedAt(document, "system.format")) : FORMAT;
}

/** The changes that save what its model has reshaped in memory since `format`, and stamp it. */
export function changesSince(format: number, document: Saved): Record<string, unknown> {
  const paths =
    modelOf(document)
      ?.reshapedSince(format)
      .map((path) => `system.${path}`) ?? [];
  const reshaped = paths.map((path) => [path, structuredClone(savedAt(document, path))]);
  return { ...Object.fromEntries(reshaped), "system.format": FORMAT };
}

export function isUnderWay(document: object): boolean {
  return underWay.has(document);
}

/** Runs after any earlier run on this document. A write may fail only because another tab has made it, so none throws. */
export async function migrateOne<Document extends Watched>(
  migration: Migration<Document>,
  document: Document,
  mayWrite: MayWrite,
): Promise<void> {
  const earlier = underWay.get(document) ?? Promise.resolve();
  const running = earlier
    .then(() => (migration.isOlder(document) ? migration.run(document, mayWrite) : undefined))
    .catch((error: unknown) => console.warn(`${document.uuid} could not be migrated`, error));
  underWay.set(document, running);
  await running;
  if (underWay.get(document) === running) underWay.delete(document);
}

/** Gives those that could not be migrated, and have not been deleted meanwhile. */
export async function migrateEach<Document extends Watched>(
  migration: Migration<Document>,
  documents: readonly Document[],
  mayWrite: MayWrite,
): Promise<Document[]> {
  const older = documents.filter((document) => migration.isOlder(document));
  for (let at = 0; at < older.length; at += AT_ONCE)
    await Promise.all(older.slice(at, at + AT_ONCE).map((document) => migrateOne(migration, document, mayWrite)));
  if (!(await mayWrite())) return [];
  const isThere = ({ uuid }: Document): boolean => uuid.startsWith("Compendium.") || !!foundry.utils.fromUuidSync(uuid);
  return older.filter((document) => migration.isOlder(document) && isThere(document));
}
