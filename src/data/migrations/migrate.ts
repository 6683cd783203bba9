import { FORMAT } from "../shared/format";
import { PACKAGE } from "../shared/package";
import { type MayWrite, migrateEach } from "../shared/upgrade";
import { deltaOf, type Migratable, MIGRATION } from "./document";
import { writeFirstRules } from "./first-rules";
import { documentSamples } from "./format-2";
import { setWithoutDuplicate } from "../shared/shared-setting";

/** The actors of the unlinked tokens that store anything of ours. */
export function unlinkedAmong(tokens: readonly TokenDocument.Implementation[]): Actor.Implementation[] {
  const actors = tokens.flatMap(({ actor }) => (actor?.isToken ? [actor] : []));
  return actors.filter(
    (actor) =>
      !foundry.utils.isEmpty(deltaOf(actor)?.system ?? {}) || actor.items.some((item) => MIGRATION.isOlder(item)),
  );
}

/** The world notes which pack it has unlocked, so that it is locked again even by a later leader. */
async function lockAgain(): Promise<void> {
  const unlocked = game.settings.get(PACKAGE, "unlockedPack");
  if (!unlocked) return;
  await game.packs.get(unlocked)?.configure({ locked: true });
  await game.settings.set(PACKAGE, "unlockedPack", "");
}

async function migratePack(pack: CompendiumCollection.Any, mayWrite: MayWrite): Promise<Migratable[]> {
  const all: unknown[] = await pack.getDocuments();
  const older = all
    .filter((each) => each instanceof Actor || each instanceof Item)
    .filter((each) => MIGRATION.isOlder(each));
  if (older.length === 0 || !(await mayWrite())) return [];
  const { locked } = pack;
  if (locked) await setWithoutDuplicate("unlockedPack", pack.collection);
  if (locked && (await mayWrite())) await pack.configure({ locked: false });
  const failed = await migrateEach(MIGRATION, older, mayWrite);
  if (await mayWrite()) await lockAgain();
  // On a slow line, the unlocking may have landed after another leader had finished with the pack.
  else if (locked && !pack.locked && !game.settings.get(PACKAGE, "unlockedPack")) await pack.configure({ locked });
  return failed;
}

/** Brings the whole world up to date, and gives what it could not. That is tried again the next time. */
export async function migrateWorld(mayWrite: MayWrite): Promise<Migratable[]> {
  if (await mayWrite()) await Promise.all([writeFirstRules(), lockAgain()]);
  const failed = await migrateEach(MIGRATION, [...game.actors, ...game.items, ...game.combats], mayWrite);
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  failed.push(...(await migrateEach(MIGRATION, unlinkedAmong(tokens), mayWrite)));

  const isBefore = async (format: number): Promise<boolean> =>
    (await mayWrite()) && game.settings.get(PACKAGE, "format") < format;
  await documentSamples(() => isBefore(2));
  // Other packages' compendiums are not ours to write. What comes out of them is migrated as it enters the world.
  for (const pack of game.packs) {
    const isOurs = pack.metadata.packageType === "world" && ["Actor", "Item"].includes(pack.documentName);
    if (isOurs && (await isBefore(FORMAT))) failed.push(...(await migratePack(pack, mayWrite)));
  }
  if (failed.length === 0 && (await isBefore(FORMAT))) await setWithoutDuplicate("format", FORMAT);
  return failed;
}
