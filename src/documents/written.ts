import { markOn } from "../commands/marks";
import { flagsBefore, isOnAdventure, preparedPaths, WRITTEN } from "../data/character/written";

// Edits by hand, to a character whose GM's writing is kept. A command's changes are seen by `WRITTEN_STORE`.

function isPlay(actor: Actor.Implementation): boolean {
  return !game.user.isGM || isOnAdventure(actor);
}

/** Adds to an actor's update whatever must be put by with it. */
export function keepWritten(
  actor: Actor.Implementation,
  changes: object,
  options: Actor.Database.PreUpdateOptions,
): void {
  if (markOn(options)) return;
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const isChanged = (path: string): boolean =>
    hasProperty(changes, path) &&
    JSON.stringify(getProperty(changes, path)) !== JSON.stringify(getProperty(actor._source, path));
  // Whoever is given it may write on it from now on. The key starts with an operator when its value is replaced whole.
  const isHandedOver = Object.keys(changes).some((key) => key.endsWith("ownership"));
  const flags = {
    ...flagsBefore(actor, preparedPaths(actor).filter(isChanged), isPlay(actor)),
    ...(isHandedOver && flagsBefore(actor, [], true)),
  };
  // Such an update, as from an import or the ownership window, replaces all of the flags if it names any.
  if (options.recursive === false) {
    const carry = (path: string): unknown =>
      setProperty(changes, path, structuredClone(getProperty(actor._source, path) ?? null));
    if (!("flags" in changes)) carry("flags");
    else if (isPlay(actor)) carry(WRITTEN);
  }
  for (const [path, value] of Object.entries(flags)) setProperty(changes, path, value);
}

function keepList(changing: Item.Implementation | ActiveEffect.Implementation, options: object): void {
  const actor: unknown = changing.parent instanceof Item ? changing.parent.parent : changing.parent;
  if (!(actor instanceof Actor) || markOn(options)) return;
  const list = changing instanceof ActiveEffect && changing.parent === actor ? "effects" : "items";
  const flags = flagsBefore(actor, [list], isPlay(actor));
  if (Object.keys(flags).length > 0) void actor.update(flags);
}

/** An actor's items and effects are changed with no update to the actor. */
export function watchBelongings(): void {
  Hooks.on("preCreateItem", (item, _data, options) => keepList(item, options));
  Hooks.on("preUpdateItem", (item, _changes, options) => keepList(item, options));
  Hooks.on("preDeleteItem", (item, options) => keepList(item, options));
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => keepList(effect, options));
  Hooks.on("preUpdateActiveEffect", (effect, _changes, options) => keepList(effect, options));
  Hooks.on("preDeleteActiveEffect", (effect, options) => keepList(effect, options));
}
