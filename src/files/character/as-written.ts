import { isWritingKnown, originalAt, preparedPaths } from "../../data/character/written";
import { HeroModel } from "../../data/hero/model";
import { KidModel } from "../../data/kid/model";
import { FORMAT } from "../../data/shared/format";
import { type Hero, newHero } from "../../rules/hero/hero";
import { type Kid, newKid } from "../../rules/kid/kid";
import type { PackedDocument } from "../shared/codec";

// A character for an adventure's file, with nothing that a player wrote or that play did. It starts as a blank character,
// and gets each field as the GM wrote it: the original that data/character/written.ts saved, or else the present value.

/** What a character is first made of, and is seldom changed by play. */
const BASICS = /^(name|img|system\.state\.(dots|playbook|skill|stamina|fullLuck|socialClass|specials|members|ties))$/;

function blankState({ system }: Actor.Implementation): Partial<Kid | Hero> {
  if (system instanceof KidModel) return newKid();
  // A hero's perks are only ever stored as items.
  return system instanceof HeroModel ? { ...newHero(), perks: undefined } : {};
}

/** An earlier release saved no originals. If such a character came from a compendium, the copy there is still as written. */
async function compendiumOriginalOf(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const source: unknown = actor._stats.compendiumSource && (await fromUuid(actor._stats.compendiumSource));
  return source instanceof Actor && source.type === actor.type && isWritingKnown(source) ? source : undefined;
}

function writtenValues(actor: Actor.Implementation, paths: readonly string[]): Record<string, unknown> {
  const source = actor.toObject();
  const values = paths.map((path): [string, unknown] => {
    const original = originalAt(actor, path);
    return [path, original === undefined ? foundry.utils.getProperty(source, path) : JSON.parse(original)];
  });
  return Object.fromEntries(values);
}

export async function asWritten(actor: Actor.Implementation): Promise<Omit<PackedDocument, "list">> {
  const { getProperty, setProperty } = foundry.utils;
  const paths = preparedPaths(actor);
  const isKnown = isWritingKnown(actor);
  const original = isKnown ? undefined : await compendiumOriginalOf(actor);
  const trustedPaths = isKnown ? paths : paths.filter((path) => BASICS.test(path));
  const values = {
    ...writtenValues(actor, trustedPaths),
    ...(original && writtenValues(original, preparedPaths(original))),
  };
  const items: object[] = [];
  const data = {
    _id: actor.id,
    type: actor.type,
    sort: actor.sort,
    items,
    system: { format: FORMAT, state: blankState(actor) },
  };
  for (const [path, value] of Object.entries(values)) setProperty(data, path, value);

  // Luck and limited abilities start fresh.
  if (actor.system instanceof HeroModel) {
    setProperty(data, "system.state.luck", getProperty(data, "system.state.fullLuck"));
  }
  for (const item of data.items) {
    if (getProperty(item, "system.usedOn")) setProperty(item, "system.usedOn", 0);
  }

  if (!isKnown) return { data, remark: original ? "fromCompendium" : "bare" };
  const hasChanged = paths.some((path) => originalAt(actor, path) !== undefined);
  return hasChanged ? { data, remark: "asWritten" } : { data };
}
