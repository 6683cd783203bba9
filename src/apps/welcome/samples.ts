import { runningStack } from "../../data/lookup";
import { SYSTEM } from "../../data/system";
import { inform, perform, warn } from "../../play/perform";
import { t } from "../../play/words";
import type { FieldsOf } from "../../rules/commands";
import { runErrand } from "../errands";
import { showTab } from "../kit/sidebar";
import { ownedBy } from "./setting-up";

export const SAMPLES = { summer: "sampleSummer0000", city: "sampleCity000000" };

interface Contents {
  name: string;
  flags: Record<string, { start: FieldsOf<"start"> }>;
  folders: (Folder.CreateData & { _id: string })[];
  actors: (Actor.CreateData & { _id: string })[];
  items: (Item.CreateData & { _id: string })[];
  tables: (RollTable.CreateData & { _id: string })[];
  journal: (JournalEntry.CreateData & { _id: string })[];
}

/** Core's importer keeps ids, and so overwrites a copy that has been played. This gives every document and link a new one. */
function freshCopy(adventure: Adventure.Implementation): Contents {
  const json = JSON.stringify(adventure.toObject());
  const { folders, actors, items, tables, journal }: Contents = JSON.parse(json);
  const ids = new Map(
    [...folders, ...actors, ...items, ...tables, ...journal].map(({ _id }) => [_id, foundry.utils.randomID()]),
  );
  return JSON.parse(json.replaceAll(/Compendium\.[\w.-]+|\b[a-zA-Z0-9]{16}\b/g, (id) => ids.get(id) ?? id));
}

/** Starts a loaded sample, which keeps how to start it on its folder of places. The rules check what it says. */
export async function startPrepared({ folder }: { folder: string }): Promise<boolean> {
  const kept: unknown = foundry.utils.getProperty(game.folders.get(folder) ?? {}, `flags.${SYSTEM}.start`);
  const start: FieldsOf<"start"> = Object.assign({ name: "" }, kept, { folder });
  const members = start.members?.filter((uuid) => foundry.utils.fromUuidSync(uuid)) ?? [];
  return (await perform({ type: "start", ...start, members })).ok;
}

async function createAll(copy: Contents, start: FieldsOf<"start">): Promise<void> {
  const { players } = game.users;
  const cast = (start.members ?? []).map((uuid) => copy.actors.find(({ _id }) => uuid === `Actor.${_id}`));
  for (const [index, actor] of cast.entries()) if (actor) actor.ownership = ownedBy(players[index]);
  const earlier = game.folders.filter(({ type, name }) => type === "Item" && name.startsWith(copy.name)).length;
  for (const folder of copy.folders) {
    if (earlier > 0) folder.name = `${copy.name} (${earlier + 1})`;
    if (folder.type === "Item") foundry.utils.setProperty(folder, `flags.${SYSTEM}.start`, start);
  }
  // Foundry writes onto the options that it is given, so no two calls may share them.
  await Folder.implementation.createDocuments(copy.folders, { keepId: true });
  await Promise.all([
    Actor.implementation.createDocuments(copy.actors, { keepId: true }),
    Item.implementation.createDocuments(copy.items, { keepId: true }),
    RollTable.implementation.createDocuments(copy.tables, { keepId: true }),
    JournalEntry.implementation.createDocuments(copy.journal, { keepId: true }),
  ]);
  for (const [index, player] of players.entries()) {
    if (!player.character && cast[index]) await player.update({ character: cast[index]._id });
  }
}

/** Makes a new copy of a sample, hands its cast to the players, and starts it unless another adventure is running. */
export async function loadSample({ sample }: { sample: keyof typeof SAMPLES }): Promise<void> {
  if (!game.user.isGM) return warn(t("IDLE.Refusal.gmOnly"));
  const adventure = await fromUuid(`Compendium.${SYSTEM}.adventures.Adventure.${SAMPLES[sample]}`);
  if (!(adventure instanceof Adventure)) return warn(t("IDLE.Welcome.noSample", { name: sample }));
  const copy = freshCopy(adventure);
  const start = copy.flags[SYSTEM]?.start ?? { name: copy.name };
  await createAll(copy, start);
  if (runningStack()) return inform(t("IDLE.Welcome.loadedOnly", { name: copy.name }));
  if (!(await startPrepared({ folder: copy.folders.find(({ type }) => type === "Item")?._id ?? "" }))) return;
  inform(t("IDLE.Welcome.loaded", { name: copy.name }));
  await showTab("combat");
  await runErrand({ errand: "openSheet", about: { uuid: start.members?.[0] ?? "" } });
}
