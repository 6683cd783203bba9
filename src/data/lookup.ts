import { DayStackModel } from "./day-stack";
import { HeroModel } from "./hero";
import { KidModel } from "./kid";

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const [, id = "", nested] = uuid.split(".");
  if (uuid.startsWith("Actor.") && !nested) return game.actors.get(id);
  // An unlinked token has an actor of its own.
  const found = /^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/.test(uuid) ? foundry.utils.fromUuidSync(uuid) : null;
  return found instanceof Actor ? found : undefined;
}

export function itemAt(uuid: string): Item.Implementation | undefined {
  return uuid.startsWith("Item.") ? game.items.get(uuid.slice("Item.".length)) : undefined;
}

export function kidAt(uuid: string): KidModel | undefined {
  const system = actorAt(uuid)?.system;
  return system instanceof KidModel ? system : undefined;
}

export function characterAt(uuid: string): KidModel | HeroModel | undefined {
  const system = actorAt(uuid)?.system;
  return system instanceof KidModel || system instanceof HeroModel ? system : undefined;
}

/** The running adventure. `game.combat` follows the viewed scene, so it cannot say. A duplicate waits its turn. */
export function runningStack(): DayStackModel | undefined {
  const age = (combat: Combat.Implementation): number => combat._stats.createdTime ?? 0;
  const oldestFirst = game.combats.contents.toSorted((a, b) => age(a) - age(b));
  return oldestFirst.map(({ system }): unknown => system).find((system) => system instanceof DayStackModel);
}
