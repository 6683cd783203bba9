import { isWritingKnown, originalAt, preparedPaths } from "../../data/character/written";
import { HeroModel } from "../../data/hero/model";
import { KidModel } from "../../data/kid/model";
import { FORMAT } from "../../data/shared/format";
import { newHero } from "../../rules/hero/hero";
import { newKid } from "../../rules/kid/kid";
import type { Remark } from "../shared/codec";

// A character for an adventure's file, with nothing that a player wrote or that play did.

/** What a character is first made of, and is seldom changed by play. */
const BASICS = /^(name|img|system\.state\.(dots|playbook|skill|stamina|fullLuck|socialClass|specials|members|ties))$/;

function blankState({ system }: Actor.Implementation): object {
  if (system instanceof KidModel) return newKid();
  // A hero's perks are only ever stored as items.
  return system instanceof HeroModel ? { ...newHero(), perks: undefined } : {};
}

/** Nobody can tell who wrote what on a character that was played in an earlier release, but a compendium's is as it was. */
async function standInFor(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const source: unknown = actor._stats.compendiumSource && (await fromUuid(actor._stats.compendiumSource));
  return source instanceof Actor && source.type === actor.type && isWritingKnown(source) ? source : undefined;
}

function writtenOn(actor: Actor.Implementation, paths: readonly string[]): Record<string, unknown> {
  const source = actor.toObject();
  const values = paths.map((path): [string, unknown] => {
    const original = originalAt(actor, path);
    return [path, original === undefined ? foundry.utils.getProperty(source, path) : JSON.parse(original)];
  });
  return Object.fromEntries(values);
}

export async function asWritten(actor: Actor.Implementation): Promise<{ data: object; remark?: Remark }> {
  const { getProperty, setProperty } = foundry.utils;
  const paths = preparedPaths(actor);
  const isKnown = isWritingKnown(actor);
  const standIn = isKnown ? undefined : await standInFor(actor);
  const values = {
    ...writtenOn(actor, isKnown ? paths : paths.filter((path) => BASICS.test(path))),
    ...(standIn && writtenOn(standIn, preparedPaths(standIn))),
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

  if (actor.system instanceof HeroModel)
    setProperty(data, "system.state.luck", getProperty(data, "system.state.fullLuck"));
  for (const item of data.items) if (getProperty(item, "system.usedOn")) setProperty(item, "system.usedOn", 0);
  if (!isKnown) return { data, remark: standIn ? "fromCompendium" : "bare" };
  return paths.some((path) => originalAt(actor, path) !== undefined) ? { data, remark: "asWritten" } : { data };
}
