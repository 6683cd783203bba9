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

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const [, id = "", nested] = uuid.split(".");
  if (uuid.startsWith("Actor.") && !nested) return game.actors.get(id);
  // An unlinked token has an actor of its own.
  const found = /^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/.test(uuid) ? foundry.utils.fromUuidSync(uuid) : null;
  return found instanceof Actor ? found : undefined;
}

/** Whether an actor is nobody's player character. Most systems name that type as we do. */
export function isNpc(actor: { type: string } | undefined): boolean {
  return actor?.type === "npc";
}

export function itemAt(uuid: string): Item.Implementation | undefined {
  return uuid.startsWith("Item.") ? game.items.get(uuid.slice("Item.".length)) : undefined;
}

export function journalAt(uuid: string): JournalEntry.Implementation | undefined {
  return uuid.startsWith("JournalEntry.") ? game.journal.get(uuid.slice("JournalEntry.".length)) : undefined;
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
  return Reflect.get(_source, "system");
}

/** The documents behind one of our world settings. */
export function worldSettings(key: string): Setting.Implementation[] {
  // The types do not tell the world's store, a collection, from the browser's.
  const all = game.settings.storage.get("world") as Iterable<Setting.Implementation>;
  return [...all].filter((setting) => setting.key === `${PACKAGE}.${key}`);
}
