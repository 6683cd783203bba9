import * as v from "valibot";
import { dayOf } from "../../rules/core/slots";
import { USUAL_RATES } from "../../rules/day-stack/rates";
import { type Perk, perkShape } from "../../rules/kid/perk";
import type { DayStackModel } from "../day-stack/model";
import { preparedAt } from "../day-stack/prepared";
import { itemOf, perksOn } from "../kid/copies";
import { locationAt, type LocationModel } from "../place/model";
import { migrationOptions, saveAroundEdits } from "../shared/crossing";
import { isFiledIn } from "../shared/lookup";
import { PACKAGE } from "../shared/package";
import { asRich } from "../shared/rich";
import type { MayWrite } from "../shared/upgrade";

// Format 2 made abilities and gear embedded items, and a loaded sample a document. The models' own `migrateData` reshapes
// places and the story, and makes plain text rich.

const GIVEN = v.object(perkShape.entries);

/** A perk of format 1, or one that a macro gave in part, as an item's data. */
function itemFrom(old: Partial<Perk>, sort: number): ReturnType<typeof itemOf> & { sort: number } {
  const { id = `row${sort}`, usedOn = 0, kind = "ability" } = old;
  const name = old.name?.trim() || game.i18n.localize(`TYPES.Item.${kind}`);
  return { ...itemOf({ ...v.parse(GIVEN, { ...old, kind, name }), id, usedOn }), sort };
}

export function oldPerksIn(source: object): Partial<Perk>[] {
  const perks: unknown = foundry.utils.getProperty(source, "system.state.perks");
  return Array.isArray(perks) ? perks : [];
}

/** The data of an actor who is not in the world yet, with any perks as items. A copy may have some of them already. */
export function withEmbeddedPerks(source: { items?: readonly { _id?: string | null }[] }): object {
  const { items = [] } = source;
  const wanted = oldPerksIn(source).map(itemFrom);
  const missing = wanted.filter(({ _id }) => !items.some((item) => item._id === _id));
  return wanted.length > 0 ? { items: [...items, ...missing], system: { state: { perks: [] } } } : {};
}

type Wanted = ReturnType<typeof itemFrom>;

/**
 * On a slow line, another tab may have made the same items first, and a player may have given one away since. Our write
 * would bring that one back, so any that is deleted while we wait is deleted again.
 */
async function makeItems(actor: Actor.Implementation, missing: Wanted[]): Promise<void> {
  const deleted = new Set<string | null>();
  const listener = Hooks.on("deleteItem", ({ id, parent }) => {
    if (parent?.uuid === actor.uuid) deleted.add(id);
  });
  try {
    await actor.createEmbeddedDocuments("Item", structuredClone(missing), { keepId: true });
  } finally {
    Hooks.off("deleteItem", listener);
  }
  const again = missing.map(({ _id }) => _id).filter((id) => deleted.has(id) && actor.items.has(id));
  if (again.length > 0) await actor.deleteEmbeddedDocuments("Item", again, migrationOptions());
}

/** An unlinked token inherits its actor's items, where format 1 gave it a whole list of its own. */
async function replaceInherited(actor: Actor.Implementation, wanted: Wanted[], isDue: MayWrite): Promise<void> {
  const base = actor.token?.baseActor;
  const inherited = perksOn(actor).flatMap(({ item }) => (base?.items.has(item.id ?? "") ? [item] : []));
  for (const item of inherited) {
    if (!(await isDue())) return;
    const own = wanted.find(({ _id }) => _id === item.id);
    await (own ? saveAroundEdits(item, structuredClone(own)) : item.delete(migrationOptions()));
  }
}

/**
 * Makes an item of each perk, under a fixed id, so that any tab can finish what another began. The old list is emptied
 * only with the stamp, and no item is deleted on a failure: it may be the one that another tab's stamp relies on.
 */
export async function embedPerks(actor: Actor.Implementation, isDue: MayWrite): Promise<void> {
  const delta = actor.token?.toObject().delta;
  if (!(await isDue()) || (delta && !foundry.utils.hasProperty(delta, "system.state.perks"))) return;
  const wanted = oldPerksIn(actor._source).map(itemFrom);
  const missing = (): Wanted[] => wanted.filter(({ _id }) => !actor.items.has(_id));
  if (missing().length > 0) {
    await makeItems(actor, missing()).catch((error: unknown) => {
      // Foundry refuses an id that another tab has just used.
      if (missing().length > 0) throw error;
    });
  }
  if ((await isDue()) && missing().length > 0) throw new Error("An item was cancelled");
  await replaceInherited(actor, wanted, isDue);
}

/** What is saved with the stamp of an actor whose perks have been embedded. */
export function actorChanges(actor: Actor.Implementation): Record<string, unknown> {
  // A token that has no notes of its own goes on showing its actor's.
  const written: unknown = foundry.utils.getProperty(actor.token?.toObject().delta ?? actor._source, "system.notes");
  const notes = typeof written === "string" ? asRich(written, true) : "";
  // Text with nothing to escape reads the same in every format, so there is no need to write over it.
  return {
    ...(notes.includes("&") && { "system.notes": notes }),
    ...(actor.type === "kid" && { "system.state.perks": [] }),
  };
}

/**
 * Saves each passage of the story under its own key, and empties the days' keys that held them in format 1. Nothing else
 * of the adventure is saved, since another leader may already be playing on.
 */
export function storyChanges({ stack, story }: DayStackModel): Record<string, unknown> {
  const changes: Record<string, string | null> = { ...story };
  for (let day = dayOf(stack.first); day <= dayOf(stack.next); day++) changes[day] = null;
  return { "system.story": changes };
}

/** Where format 1 kept how to start a loaded sample: in a flag on its folder of places. */
const SAMPLE_FLAG = `flags.${PACKAGE}.start`;

/** That flag's value. Its other fields have the names that a prepared adventure's have. */
interface SampleStart {
  name: string;
  members: string[];
  at: number;
  pins: object[];
}

/**
 * An adventure that was started in format 1 has no `id` and no `source`, and the release of format 2 left it so. If its
 * folder is a sample's, its source is the prepared adventure that `documentSamples` makes under that folder's id.
 */
export function sourceChanges({ stack }: DayStackModel): Record<string, unknown> {
  if (stack.id || stack.source) return {};
  const source = `Item.${stack.folder}`;
  const isSample = !!preparedAt(source) || foundry.utils.hasProperty(game.folders.get(stack.folder) ?? {}, SAMPLE_FLAG);
  return isSample ? { "system.stack.source": source } : {};
}

function placesIn(folder: string): LocationModel[] {
  return game.items.filter((item) => isFiledIn(item, folder)).flatMap(({ uuid }) => locationAt(uuid) ?? []);
}

/** Makes a prepared adventure of each sample that format 1 loaded. It takes its folder's id, so it is made only once. */
export async function documentSamples(mayWrite: MayWrite): Promise<void> {
  for (const folder of game.folders.contents) {
    // The types know only the flags that this release writes.
    const start = foundry.utils.getProperty(folder, SAMPLE_FLAG) as SampleStart | undefined;
    if (!start || !(await mayWrite()) || game.items.has(folder.id)) continue;
    const { name, members: party, at: first, pins: events, ...same } = structuredClone(start);
    const places = placesIn(folder.id);
    const cast = [...new Set(places.flatMap(({ place }) => place.entries.flatMap(({ npcs }) => npcs)))];
    const living = { rates: { ...USUAL_RATES, on: false }, findBeds: false };
    const system = { ...same, ...living, first, party, events, cast, places: places.map(({ parent }) => parent.uuid) };
    const data = { _id: folder.id, name, type: "adventure" as const, folder: folder.id, system };
    await Item.implementation.create(data, { keepId: true }).catch((error: unknown) => {
      if (!game.items.has(folder.id)) throw error;
    });
  }
}
