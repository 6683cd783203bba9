import * as v from "valibot";
import { type Perk, perkShape } from "../../rules/kid/perk";
import { itemOf, perksOn } from "../kid/copies";
import { locationAt, type LocationModel } from "../place/model";
import { isFiledIn, savedIn } from "../shared/lookup";
import { PACKAGE } from "../shared/package";
import { asRich } from "../shared/rich";
import type { Migratable } from "./migrate";

// Format 2 made abilities and gear embedded items, and a loaded sample a document. The models' own `migrateData` reshapes
// places and the story, and makes plain text rich.

const GIVEN = v.object(perkShape.entries);

/** A perk of format 1, or one that a macro gave in part, as an item's data. */
function itemFrom(old: Partial<Perk>, sort: number): ReturnType<typeof itemOf> & { sort: number } {
  const { id = `row${sort}`, usedOn = 0, kind = "ability" } = old;
  const name = old.name?.trim() || game.i18n.localize(`TYPES.Item.${kind}`);
  return { ...itemOf({ ...v.parse(GIVEN, { ...old, kind, name }), id, usedOn }), sort };
}

function oldPerksIn(source: object): Partial<Perk>[] {
  const perks: unknown = foundry.utils.getProperty(source, "system.state.perks");
  return Array.isArray(perks) ? perks : [];
}

/** The changes that bring the data of an actor who is not in the world yet up to date. */
export function withEmbeddedPerks(source: { items?: readonly object[] }): object {
  const moved = oldPerksIn(source).map(itemFrom);
  return moved.length > 0 ? { items: [...(source.items ?? []), ...moved], system: { state: { perks: [] } } } : {};
}

/** An unlinked token inherits its actor's items, where format 1 gave it a whole list of its own. */
async function replaceInherited(actor: Actor.Implementation, wanted: ReturnType<typeof itemFrom>[]): Promise<void> {
  const inherited = perksOn(actor).map(({ item }) => item.id ?? "");
  const dropped = inherited.filter((id) => !wanted.some(({ _id }) => _id === id));
  const kept = wanted.filter(({ _id }) => inherited.includes(_id));
  if (dropped.length > 0) await actor.deleteEmbeddedDocuments("Item", dropped);
  if (kept.length > 0) await actor.updateEmbeddedDocuments("Item", structuredClone(kept));
}

/** The items are made first, under fixed ids, so that it can be interrupted and run again. */
async function migrateActor(actor: Actor.Implementation): Promise<void> {
  const wanted = oldPerksIn(actor._source).map(itemFrom);
  const missing = wanted.filter(({ _id }) => !actor.items.has(_id));
  const isSaved = (): boolean => wanted.every(({ _id }) => actor.items.has(_id));
  try {
    if (missing.length > 0) await actor.createEmbeddedDocuments("Item", structuredClone(missing), { keepId: true });
    if (!isSaved()) throw new Error("An item was cancelled");
    const delta = actor.token?.toObject().delta;
    if (delta && foundry.utils.hasProperty(delta, "system.state.perks")) await replaceInherited(actor, wanted);
    // A token that has no notes of its own goes on showing its actor's.
    const written: unknown = foundry.utils.getProperty(delta ?? actor._source, "system.notes");
    const notes = typeof written === "string" && { notes: asRich(written, true) };
    const system = { format: 2, ...notes, ...(actor.type === "kid" && { state: { perks: [] } }) };
    if (!(await actor.update({ system }, { diff: false }))) throw new Error("The update was cancelled");
  } catch (error) {
    const made = missing.map(({ _id }) => _id).filter((id) => actor.items.has(id));
    if (made.length > 0) await actor.deleteEmbeddedDocuments("Item", made);
    throw error;
  }
}

export async function toFormat2(document: Migratable): Promise<void> {
  if (document instanceof Actor) return migrateActor(document);
  // What `migrateData` did is only in memory, so no difference would be found to save.
  const system = { ...structuredClone(savedIn<object>(document)), format: 2 };
  const saving: { update(data: object, options: object): Promise<unknown> } = document;
  if (!(await saving.update({ system }, { diff: false, recursive: false })))
    throw new Error("The update was cancelled");
}

function placesIn(folder: string): LocationModel[] {
  return game.items.filter((item) => isFiledIn(item, folder)).flatMap(({ uuid }) => locationAt(uuid) ?? []);
}

/** Format 1 kept how to start a loaded sample on its folder of places. Its document takes that folder's id. */
export async function documentSamples(): Promise<void> {
  for (const folder of game.folders.filter(({ id }) => !game.items.has(id))) {
    const kept: unknown = foundry.utils.getProperty(folder, `flags.${PACKAGE}.start`);
    if (!kept) continue;
    const { name, members: party, at: first, pins: events, ...same } = Object(structuredClone(kept));
    const places = placesIn(folder.id);
    const cast = [...new Set(places.flatMap(({ place }) => place.entries.flatMap(({ npcs }) => npcs)))];
    const system = { ...same, first, party, events, cast, places: places.map(({ parent }) => parent.uuid) };
    const data = { _id: folder.id, name, type: "adventure" as const, folder: folder.id, system };
    await Item.implementation.create(data, { keepId: true });
  }
}
