import { storage } from "../../installed";
import { saveAroundEdits } from "../shared/crossing";
import { FORMAT } from "../shared/format";
import { changesSince, formatOn, type MayWrite, type Migration } from "../shared/upgrade";

// The module's first format is 2. All that it stores, but for cards, is on journal entries.

function isOlder(entry: JournalEntry.Implementation): boolean {
  return formatOn(entry) < FORMAT;
}

async function run(entry: JournalEntry.Implementation, mayWrite: MayWrite): Promise<void> {
  if ((await mayWrite()) && isOlder(entry))
    await saveAroundEdits(entry, changesSince(formatOn(entry), entry), { diff: false });
}

export const JOURNAL_MIGRATION: Migration<JournalEntry.Implementation> = { isOlder, run };

/** For an entry that is about to be created: from a file, from a compendium, or by undoing its deletion. */
export function bringEntryUpToDate(entry: JournalEntry.Implementation): void {
  if (isOlder(entry)) entry.updateSource(storage().changesTo(entry, changesSince(formatOn(entry), entry)));
}
