import { PACKAGE } from "../../data/shared/package";
import { t } from "../../i18n/translate";
import type { FieldsOf } from "../../rules/core/rulebook";

export const SAMPLES = { summer: "sampleSummer0000", city: "sampleCity000000" };
export type Sample = keyof typeof SAMPLES;

export interface Contents {
  name: string;
  flags: Record<string, { start: FieldsOf<"start"> }>;
  folders: (Folder.CreateData & { _id: string })[];
  actors: (Actor.CreateData & { _id: string })[];
  items: (Item.CreateData & { _id: string })[];
  tables: (RollTable.CreateData & { _id: string })[];
  journal: (JournalEntry.CreateData & { _id: string })[];
}

/** Core's importer keeps ids, and so overwrites a copy that has been played. This gives every document and link a new one. */
export async function freshCopy(sample: Sample): Promise<Contents | undefined> {
  const adventure = await fromUuid(`Compendium.${PACKAGE}.adventures.Adventure.${SAMPLES[sample]}`);
  if (!(adventure instanceof Adventure)) return undefined;
  const json = JSON.stringify(adventure.toObject());
  const { folders, actors, items, tables, journal }: Contents = JSON.parse(json);
  const ids = new Map(
    [...folders, ...actors, ...items, ...tables, ...journal].map(({ _id }) => [_id, foundry.utils.randomID()]),
  );
  return JSON.parse(json.replaceAll(/Compendium\.[\w.-]+|\b[a-zA-Z0-9]{16}\b/g, (id) => ids.get(id) ?? id));
}

/** Each kind of document in a copy, with those of its ids that the world has. */
function made(copy: Contents): { wanted: number; ids: string[]; remove: (ids: string[]) => Promise<unknown> }[] {
  const kind = (
    all: { _id: string }[],
    world: { has(id: string): boolean },
    Class: { deleteDocuments(ids: string[]): Promise<unknown> },
  ): ReturnType<typeof made>[number] => ({
    wanted: all.length,
    ids: all.map(({ _id }) => _id).filter((id) => world.has(id)),
    remove: (ids) => Class.deleteDocuments(ids),
  });
  return [
    kind(copy.actors, game.actors, Actor.implementation),
    kind(copy.items, game.items, Item.implementation),
    kind(copy.tables, game.tables, RollTable.implementation),
    kind(copy.journal, game.journal, JournalEntry.implementation),
    kind(copy.folders, game.folders, Folder.implementation),
  ];
}

export async function removeCopy(copy: Contents): Promise<void> {
  for (const { ids, remove } of made(copy)) if (ids.length > 0) await remove(ids);
}

/** Makes all of a copy, and gives its folder of places. If any of it cannot be made, none is kept. */
export async function createCopy(copy: Contents): Promise<string> {
  const start = copy.flags[PACKAGE]?.start ?? { name: copy.name };
  for (const actor of copy.actors.filter(({ _id }) => start.members?.includes(`Actor.${_id}`))) {
    actor.ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  }
  const earlier = game.folders.filter(({ type, name }) => type === "Item" && name.startsWith(copy.name)).length;
  if (earlier > 0) for (const folder of copy.folders) folder.name = `${copy.name} (${earlier + 1})`;
  // Foundry writes onto the data and the options that it is given, so no two calls may share them.
  const { folders, actors, items, tables, journal } = structuredClone(copy);
  await Folder.implementation.createDocuments(folders, { keepId: true });
  await Promise.allSettled([
    Actor.implementation.createDocuments(actors, { keepId: true }),
    Item.implementation.createDocuments(items, { keepId: true }),
    RollTable.implementation.createDocuments(tables, { keepId: true }),
    JournalEntry.implementation.createDocuments(journal, { keepId: true }),
  ]);
  if (made(copy).some(({ ids, wanted }) => ids.length < wanted)) {
    await removeCopy(copy);
    throw new Error(t("IDLE.Welcome.notLoaded", { name: copy.name }));
  }
  const places = copy.folders.find(({ type }) => type === "Item")?._id ?? "";
  // This comes last, because the tracker offers to start any folder that has it.
  await game.folders.get(places)?.setFlag(PACKAGE, "start", structuredClone(start));
  return places;
}
