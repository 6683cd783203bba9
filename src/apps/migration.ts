import { migrateEach } from "../data/migrations/migrate";
import { isNewer } from "../data/shared/format";
import { inert } from "../data/shared/rich";
import { joined, t, warn } from "../i18n/translate";

// What a GM is told about data of other formats.

interface Saved {
  name?: string | null;
  system?: unknown;
}

function newerDocuments(): Saved[] {
  return [game.actors, game.items, game.combats].flatMap((collection): Saved[] => {
    const invalid = [...collection.invalidDocumentIds].map((id) => collection.getInvalid(id, {}));
    return [...collection, ...invalid].flatMap(({ _source }) => (isNewer(_source.system) ? [_source] : []));
  });
}

export function reportNewer(): void {
  const names = game.user.isGM ? newerDocuments().map(({ name }) => name || t("TYPES.Combat.dayStack")) : [];
  if (names.length > 0) warn(t("IDLE.Notice.newer", { names: joined(names) }));
}

export async function reportFailures(migration: Promise<string[]>): Promise<void> {
  const names = await migration;
  if (names.length > 0)
    ui.notifications.warn(inert(t("IDLE.Notice.notMigrated", { names: joined(names) })), { permanent: true });
}

const opened = new WeakSet<object>();

/** Another package's compendium is migrated a document at a time, as each is opened to be edited. */
export function migrateOpened({ document, isEditable }: { document: unknown; isEditable: boolean }): void {
  if (!(document instanceof Actor || document instanceof Item) || !document.pack || !isEditable || opened.has(document))
    return;
  opened.add(document);
  void reportFailures(migrateEach([document]));
}
