import { isLeader } from "../../commands/leader";
import { bringEntryUpToDate, JOURNAL_MIGRATION } from "../../data/host/migrate";
import { isMigrating } from "../../data/shared/crossing";
import { migrateEach } from "../../data/shared/upgrade";
import { reportFailures, stillLeads } from "../shared/migration";

/** For the tab that has taken the lead. */
export function migrateJournal(entries: JournalEntry.Implementation[] = game.journal.contents): Promise<void> {
  return reportFailures(migrateEach(JOURNAL_MIGRATION, entries, stillLeads));
}

/** During `init`, after `useFlagModels`. */
export function registerMigration(): void {
  Hooks.on("preCreateJournalEntry", bringEntryUpToDate);
  // Import Data writes an old file over an entry.
  Hooks.on("updateJournalEntry", (entry, _changes, options) => {
    if (isLeader() && !entry.pack && !isMigrating(options)) void migrateJournal([entry]);
  });
}
