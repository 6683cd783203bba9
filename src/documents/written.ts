import { markOn } from "../commands/marks";
import { flagsBefore, isOnAdventure, preparedPaths, WRITTEN } from "../data/character/written";

// An adventure's file holds a character as the GM wrote them. So the first time that a player or play changes a field, its
// value is saved in a flag (data/character/written.ts). This does that for edits by hand. `WRITTEN_STORE` does it for commands.

/** Whether an edit that is made now is part of play, and not of the GM's preparation. */
function isPlay(actor: Actor.Implementation): boolean {
  return !game.user.isGM || isOnAdventure(actor);
}

/** Adds to an actor's update the flags that save the values which it overwrites. */
export function saveOriginals(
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

/** Before an item or an effect changes, saves its actor's whole list of them. */
function saveOriginalList(changing: Item.Implementation | ActiveEffect.Implementation, options: object): void {
  const actor: unknown = changing.parent instanceof Item ? changing.parent.parent : changing.parent;
  if (!(actor instanceof Actor) || markOn(options)) return;
  const list = changing instanceof ActiveEffect && changing.parent === actor ? "effects" : "items";
  const flags = flagsBefore(actor, [list], isPlay(actor));
  if (Object.keys(flags).length > 0) void actor.update(flags);
}

/** An actor's items and effects are changed with no update to the actor. */
export function watchBelongings(): void {
  Hooks.on("preCreateItem", (item, _data, options) => saveOriginalList(item, options));
  Hooks.on("preUpdateItem", (item, _changes, options) => saveOriginalList(item, options));
  Hooks.on("preDeleteItem", (item, options) => saveOriginalList(item, options));
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => saveOriginalList(effect, options));
  Hooks.on("preUpdateActiveEffect", (effect, _changes, options) => saveOriginalList(effect, options));
  Hooks.on("preDeleteActiveEffect", (effect, options) => saveOriginalList(effect, options));
}
