import { DayStackModel } from "../day-stack/model";
import { saveAroundEdits } from "../shared/crossing";
import { FORMAT, formatOf } from "../shared/format";
import { savedIn } from "../shared/lookup";
import { PACKAGE } from "../shared/package";
import { StoredModel } from "../shared/stored";
import { changesSince, formatOn, type MayWrite, migrateOne, type Migration } from "../shared/upgrade";
import { actorChanges, embedPerks, sourceChanges, storyChanges } from "./format-2";
import { playbookSourceChanges } from "./playbook-source";

// Migrates one actor, item or Combat from any format to the present one. To "stamp" a document is to save the present
// format in its `system.format`. Its embedded items are migrated first, and its own data changes last, in the one write
// that stamps it. So a run that is cut short leaves the document marked as old, and the next run finishes it.

export type Migratable = Actor.Implementation | Item.Implementation | Combat.Implementation;

/** What an unlinked token itself stores of its actor. */
export function deltaOf(document: Migratable): { system?: object } | undefined {
  return (document instanceof Actor && document.token?.toObject().delta) || undefined;
}

/** An unlinked token inherits its actor's stamp. Until it has one of its own, what it stores is as old as the world. */
export function storedFormat(document: Migratable): number {
  const delta = deltaOf(document);
  const own = formatOn(document);
  if (!delta || own > FORMAT || !(document.system instanceof StoredModel)) return own;
  const hasOwnPerks = foundry.utils.hasProperty(delta, "system.state.perks");
  return formatOf({ format: hasOwnPerks ? 1 : game.settings.get(PACKAGE, "format"), ...delta.system });
}

function isOlder(document: Migratable): boolean {
  if (storedFormat(document) > FORMAT) return false;
  return storedFormat(document) < FORMAT || (document instanceof Actor && document.items.some(isOlder));
}

/** It saves with `diff: false`, since `migrateData` has changed the copy in memory, and Foundry would see nothing new. */
function stamp(document: Migratable, lookedUp: Record<string, unknown>): Promise<void> {
  const format = storedFormat(document);
  if (format === 1 && document instanceof Item) {
    const system = { ...structuredClone(savedIn<object>(document)), format: FORMAT };
    return saveAroundEdits(document, { system }, { diff: false, recursive: false });
  }
  const delta = deltaOf(document);
  // In all else, a token goes on following its actor.
  const isOwn = ([path]: [string, unknown]): boolean =>
    !delta || path === "system.format" || foundry.utils.hasProperty(delta, path);
  const changes = {
    ...changesSince(format, document),
    ...(format === 1 && document instanceof Actor && actorChanges(document)),
    ...(format === 1 && document.system instanceof DayStackModel && storyChanges(document.system)),
    ...(format < 3 && document.system instanceof DayStackModel && sourceChanges(document.system)),
  };
  const own = Object.fromEntries(Object.entries(changes).filter(isOwn));
  return saveAroundEdits(document, { ...own, ...lookedUp }, { diff: false });
}

async function run(document: Migratable, mayWrite: MayWrite): Promise<void> {
  const isBefore = async (format: number): Promise<boolean> => (await mayWrite()) && storedFormat(document) < format;
  if (document instanceof Actor) {
    const base = document.token?.baseActor;
    if (base) await migrateOne(MIGRATION, base, mayWrite);
    if (base && isOlder(base)) return;
    await Promise.all(document.items.filter(isOlder).map((item) => run(item, mayWrite)));
    await embedPerks(document, () => isBefore(2));
  }
  // This may wait for a compendium, so it comes before the last check that this tab may write.
  const lookedUp = await playbookSourceChanges(deltaOf(document) ?? document._source, storedFormat(document));
  if (await isBefore(FORMAT)) await stamp(document, lookedUp);
}

export const MIGRATION: Migration<Migratable> = { isOlder, run };
