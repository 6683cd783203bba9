import { isLeader } from "../../commands/election";
import { bringEntryUpToDate, JOURNAL_MIGRATION } from "../../data/host/migrate";
import { isMigrating } from "../../data/shared/crossing";
import { migrateEach } from "../../data/shared/upgrade";
import type { Feature } from "../../feature";
import { reportFailures, stillLeads } from "../shared/migration";

function migrateJournal(entries: JournalEntry.Implementation[]): Promise<void> {
  return reportFailures(migrateEach(JOURNAL_MIGRATION, entries, stillLeads));
}

function watchArrivals(): void {
  Hooks.on("preCreateJournalEntry", bringEntryUpToDate);
  // Import Data writes an old file over an entry.
  Hooks.on("updateJournalEntry", (entry, _changes, options) => {
    if (isLeader() && !entry.pack && !isMigrating(options)) void migrateJournal([entry]);
  });
}

export const JOURNAL_MIGRATION_FEATURE: Feature = {
  onLead: () => migrateJournal(game.journal.contents),
  init: watchArrivals,
};
