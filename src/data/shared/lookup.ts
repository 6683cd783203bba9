import { solePart } from "../../installed";
import { CollectionIndex, type DocumentTest } from "./collection-index";
import { PACKAGE } from "./package";

const ACTOR_INDEX = new CollectionIndex<Actor.Implementation>("Actor", () => game.actors);

/** The world's actors that pass a test. Give a named function that looks only at saved data and at ownership. */
export function actorsWhere(test: DocumentTest<Actor.Implementation>): Actor.Implementation[] {
  return ACTOR_INDEX.where(test);
}

export function hasPlayerOwner(actor: Actor.Implementation): boolean {
  return actor.hasPlayerOwner;
}

/** The id in the uuid of one of the world's own documents of this kind. For any other uuid it is no document's id. */
function worldId(kind: "Actor" | "Item" | "JournalEntry", uuid: string): string {
  return uuid.startsWith(`${kind}.`) ? uuid.slice(kind.length + 1) : "";
}

/** The uuid of the actor that an unlinked token has of its own. */
const TOKEN_ACTOR = /^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/;

/** An actor of the world, or an unlinked token's. The uuid may be anything that a macro has given. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  if (!TOKEN_ACTOR.test(uuid)) return game.actors.get(worldId("Actor", uuid));
  const found = foundry.utils.fromUuidSync(uuid);
  return found instanceof Actor ? found : undefined;
}

/** Whether an actor is nobody's player character. */
export function isNpc(actor: { type: string } | undefined): boolean {
  return !!actor && solePart("people").isNpc(actor.type);
}

export function itemAt(uuid: string): Item.Implementation | undefined {
  return game.items.get(worldId("Item", uuid));
}

/** An item's data without what ties it to its place in the world, for making more of it. */
export function itemData(item: Item.Implementation): { name: string; type: string } {
  const { _id, _stats, folder: _folder, ownership: _ownership, sort: _sort, ...data } = item.toObject();
  return data;
}

export function journalAt(uuid: string): JournalEntry.Implementation | undefined {
  return game.journal.get(worldId("JournalEntry", uuid));
}

/** The name of a linked document, or null if it has been deleted. */
export function linkName(uuid: string): string | null {
  const found = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found && "name" in found ? String(found.name) : null;
}

/** In this folder, or in one within it. */
export function isFiledIn({ folder }: Item.Implementation | JournalEntry.Implementation, id: string): boolean {
  return !!folder && [folder, ...folder.ancestors].some((each) => each.id === id);
}

/** A document's `system` as it is saved, before any effect has added to it. */
export function savedIn<Data>({ _source }: { _source: object; system: Data }): Data {
  // Our models hold plain data, so what is saved has the model's own shape.
  return (_source as { system: Data }).system;
}

/** The documents behind one of our world settings. */
export function worldSettings(key: string): Setting.Implementation[] {
  // The types do not tell the world's store, a collection, from the browser's.
  const all = game.settings.storage.get("world") as Iterable<Setting.Implementation>;
  return [...all].filter((setting) => setting.key === `${PACKAGE}.${key}`);
}
