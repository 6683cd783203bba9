// Fatigue is an item or an effect on the host's actor. It is saved under a name that is in no language, and each tab
// translates it in memory for its own user.
import { runningStack } from "../../data/day-stack/model";
import { hostAdapter } from "../../data/host/adapter";
import { actorAt } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";

function translateFatigue(
  actor: Actor.Implementation,
  document: Item.Implementation | ActiveEffect.Implementation,
): void {
  const level: unknown = foundry.utils.getProperty(document._source, `flags.${PACKAGE}.fatigue`);
  const words = typeof level === "number" && hostAdapter().fatigueWords?.(level);
  if (!words) return;
  // Only the prepared values change, and nothing is saved.
  for (const [path, text] of Object.entries(words)) foundry.utils.setProperty(document, path, text);
  if (document instanceof Item) for (const effect of document.effects) effect.name = document.name;
  hostAdapter().renameFatigue?.(actor, { saved: document._source.name, shown: document.name });
}

function translateAllFatigue(actor: unknown): void {
  if (!(actor instanceof Actor)) return;
  for (const document of [...actor.items, ...actor.effects]) translateFatigue(actor, document);
}

/** Any change to an actor prepares its items again from what is saved, so they must be translated again. */
export function watchFatigue(): void {
  Hooks.once("ready", () => runningStack()?.stack.members.forEach(({ id }) => translateAllFatigue(actorAt(id))));
  Hooks.on("updateActor", translateAllFatigue);
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}Item`, ({ parent }: Item.Implementation) => translateAllFatigue(parent));
    Hooks.on(`${action}ActiveEffect`, ({ parent }: ActiveEffect.Implementation) =>
      translateAllFatigue(parent instanceof Item ? parent.parent : parent),
    );
  }
}
