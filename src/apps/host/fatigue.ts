// What we put on a tired actor is saved under a name that is in no language, and each reader's tab words it for them.
import { runningStack } from "../../data/day-stack/model";
import { hostAdapter } from "../../data/host/adapter";
import { actorAt } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";

function word(document: Item.Implementation | ActiveEffect.Implementation): void {
  const level: unknown = foundry.utils.getProperty(document._source, `flags.${PACKAGE}.fatigue`);
  const words = typeof level === "number" && hostAdapter().fatigueWords?.(level);
  if (!words) return;
  // Only the prepared values change, and nothing is saved.
  for (const [path, text] of Object.entries(words)) foundry.utils.setProperty(document, path, text);
  if (document instanceof Item) for (const effect of document.effects) effect.name = document.name;
}

function wordAll(actor: unknown): void {
  if (actor instanceof Actor) for (const document of [...actor.items, ...actor.effects]) word(document);
}

/** Any change to an actor prepares its items again from what is saved. */
export function wordFatigue(): void {
  Hooks.once("ready", () => runningStack()?.stack.members.forEach(({ id }) => wordAll(actorAt(id))));
  Hooks.on("updateActor", wordAll);
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}Item`, ({ parent }: Item.Implementation) => wordAll(parent));
    Hooks.on(`${action}ActiveEffect`, ({ parent }: ActiveEffect.Implementation) =>
      wordAll(parent instanceof Item ? parent.parent : parent),
    );
  }
}
