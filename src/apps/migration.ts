import { catchUp, isStale } from "../commands/connection";
import { isLeader } from "../commands/election";
import { type Migratable, MIGRATION, storedFormat } from "../data/migrations/document";
import { upgradeBatch } from "../data/migrations/history";
import { bringUpToDate } from "../data/migrations/incoming";
import { migrateWorld, unlinkedAmong } from "../data/migrations/migrate";
import { isMigrating } from "../data/shared/crossing";
import { isNewer } from "../data/shared/format";
import type { BeforeEdit } from "../data/shared/stored";
import { isUnderWay, migrateEach, migrateOne } from "../data/shared/upgrade";
import type { Feature } from "../feature";
import { joined, t, warn } from "../i18n/translate";
import { reportFailures, stillLeads } from "./shared/migration";

// When the system migrates, and what it tells the user. data/migrations says how. The leader migrates the world as it takes
// the lead, and whatever old data arrives later. Anyone who edits a document that is still old migrates it first.

interface NamedSource {
  name?: string | null;
  system?: unknown;
}

function newerDocuments(): NamedSource[] {
  return [game.actors, game.items, game.combats].flatMap((collection): NamedSource[] => {
    const invalid = [...collection.invalidDocumentIds].map((id) => collection.getInvalid(id, {}));
    return [...collection, ...invalid].flatMap(({ _source }) => (isNewer(_source.system) ? [_source] : []));
  });
}

function reportNewer(): void {
  if (!game.user.isGM) return;
  const names = newerDocuments().map(({ name }) => name || t("TYPES.Combat.dayStack"));
  if (names.length > 0) warn(t("IDLE.Notice.newer", { names: joined(names) }));
}

function migrateArrivals(documents: Migratable[]): void {
  const inWorld = documents.filter(({ pack }) => !pack);
  if (isLeader()) void reportFailures(migrateEach(MIGRATION, inWorld, stillLeads));
}

/** A tab that has missed writes would save an old view of the document. */
async function hasHeardEveryWrite(): Promise<boolean> {
  await catchUp();
  return !isStale();
}

async function migrateFirst(document: Migratable, isSafe: () => boolean): Promise<boolean> {
  await migrateOne(MIGRATION, document, hasHeardEveryWrite);
  if (!isSafe()) warn(t(isStale() ? "IDLE.Refusal.reload" : "IDLE.Refusal.olderFormat"));
  return isSafe();
}

/**
 * An edit is in this release's format, so whoever makes it first migrates what they edit. They may be a player with no GM,
 * or be in another package's compendium. What states its own format is a whole document, and is migrated once it is in.
 */
function beforeEdit(...[model, changes, options]: Parameters<BeforeEdit>): ReturnType<BeforeEdit> {
  const edited: unknown = model.parent;
  if (!(edited instanceof Actor || edited instanceof Item || edited instanceof Combat)) return true;
  if (isMigrating(options) || foundry.utils.hasProperty(changes, "system.format")) return true;
  const document = edited.parent instanceof Actor ? edited.parent : edited;
  if (!MIGRATION.isOlder(document) && !isUnderWay(document)) return true;
  return migrateFirst(document, () => !model.isReshapedBy(changes, storedFormat(edited)));
}

function watchArrivals(): void {
  // Undoing an old End makes its Combat again.
  Hooks.on("preCreateCombat", bringUpToDate);
  Hooks.on("createScene", ({ tokens }) => migrateArrivals(unlinkedAmong(tokens.contents)));
  Hooks.on("createToken", (token) => migrateArrivals(unlinkedAmong([token])));
  // Core's importer writes an old Adventure's documents over the world's.
  for (const hook of ["updateActor", "updateItem", "updateCombat"] as const) {
    Hooks.on(hook, (document: Migratable, changes: object, options: object) => {
      if (foundry.utils.hasProperty(changes, "system.format") && !isMigrating(options)) migrateArrivals([document]);
    });
  }
}

export const MIGRATION_FEATURE: Feature = {
  beforeEdit,
  upgradeBatch,
  onLead: () => reportFailures(migrateWorld(stillLeads)),
  init: watchArrivals,
  ready: reportNewer,
};
