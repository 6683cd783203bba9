import { FORMAT, formatOf } from "../shared/format";
import { refusesNewer } from "../shared/stored";
import { withEmbeddedPerks } from "./format-2";

// Old data that enters the world after it has been migrated: from a file, a compendium or a macro.

function changesFor(source: { items?: readonly object[]; system?: unknown }): object {
  const format = formatOf(source.system) < FORMAT ? { system: { format: FORMAT } } : {};
  return foundry.utils.mergeObject(withEmbeddedPerks(source), format);
}

/** For a document that is about to be created. */
export function bringUpToDate(document: { toObject(): object; updateSource(changes: object): unknown }): void {
  const changes = changesFor(document.toObject());
  if (Object.keys(changes).length > 0) document.updateSource(changes);
}

/** An exported file in this release's format. Nothing for a later release's, which core would blame on some field. */
export function upToDate(json: string): string | undefined {
  const source = JSON.parse(json);
  return refusesNewer(source?.system)
    ? undefined
    : JSON.stringify(foundry.utils.mergeObject(source, changesFor(source)));
}
