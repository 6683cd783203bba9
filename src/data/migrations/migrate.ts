import { FORMAT, formatOf } from "../shared/format";
import { PACKAGE } from "../shared/package";
import { keepRules } from "./first-rules";
import { documentSamples, toFormat2 } from "./format-2";
import { toFormat3 } from "./format-3";

export type Migratable = Actor.Implementation | Item.Implementation | Combat.Implementation;

/** In order. Each brings one document up from the format before, and is safe to interrupt and to repeat. */
const MIGRATIONS = [
  { format: 2, run: toFormat2 },
  { format: 3, run: toFormat3 },
];

/** An unlinked token's actor is of the format of whatever the token itself stores. */
function storedFormat(document: Migratable): number {
  const delta = document instanceof Actor && document.token?.toObject().delta;
  if (!delta) return formatOf(document.system);
  const hasOwnPerks = !!foundry.utils.getProperty(delta, "system.state.perks");
  // Notes on a token say nothing of their format, so they are old only in a world that is.
  const hasOldNotes = foundry.utils.hasProperty(delta, "system.notes") && game.settings.get(PACKAGE, "format") < 2;
  return hasOwnPerks || hasOldNotes ? formatOf({ format: 1, ...delta.system }) : formatOf(delta.system);
}

function isOlder(document: Migratable): boolean {
  return storedFormat(document) < FORMAT;
}

async function migrateDocument(document: Migratable): Promise<void> {
  for (const { format, run } of MIGRATIONS) if (storedFormat(document) < format) await run(document);
}

/** Gives the names of those that could not be migrated. Each of them is left as it was. */
export async function migrateEach(documents: readonly Migratable[]): Promise<string[]> {
  const failed: string[] = [];
  for (const document of documents.filter(isOlder)) {
    await migrateDocument(document).catch((error: unknown) => {
      console.warn(`Idle Hours | ${document.uuid} could not be migrated`, error);
      failed.push(
        `${"name" in document ? document.name : game.i18n.localize("TYPES.Combat.dayStack")} (${document.uuid})`,
      );
    });
  }
  return failed;
}

function unlinkedIn(scenes: Iterable<Scene.Implementation>): Actor.Implementation[] {
  return [...scenes].flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => (actor?.isToken ? [actor] : [])));
}

/** Other packages' compendiums are not ours to write. What comes out of them is migrated as it enters the world. */
async function migratePacks(): Promise<string[]> {
  const failed: string[] = [];
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !["Actor", "Item"].includes(pack.documentName)) continue;
    const all: unknown[] = await pack.getDocuments();
    const older = all.filter((each) => each instanceof Actor || each instanceof Item).filter(isOlder);
    const locked = pack.locked && older.length > 0;
    if (locked) await pack.configure({ locked: false });
    failed.push(...(await migrateEach(older).finally(() => locked && pack.configure({ locked: true }))));
  }
  return failed;
}

/** Brings the whole world up to date, and names what it could not. That is tried again the next time. */
export async function migrateWorld(): Promise<string[]> {
  await keepRules();
  const failed = await migrateEach([...game.actors, ...game.items, ...game.combats]);
  failed.push(...(await migrateEach(unlinkedIn(game.scenes))));
  if (game.settings.get(PACKAGE, "format") >= FORMAT) return failed;
  await documentSamples();
  failed.push(...(await migratePacks()));
  if (failed.length === 0) await game.settings.set(PACKAGE, "format", FORMAT);
  return failed;
}

/** For a scene or a token that has come into the world since, perhaps from an old file. */
export function migrateTokens(scene: Scene.Implementation): Promise<string[]> {
  return migrateEach(unlinkedIn([scene]));
}
