// What Sheet fields offers, which is found by looking at the world's own actors and items.
import { foodKey } from "../../adapters/generic";
import { fieldName, savedPaths } from "../../data/shared/actor-numbers";
import { isNpc } from "../../data/shared/lookup";
import { t } from "../../i18n/translate";
import { byLabel, type Option } from "../shared/form";

/** The fields of this kind that any of these documents saves. */
export function fieldOptions(
  documents: Iterable<Actor.Implementation | Item.Implementation>,
  kind: "number" | "boolean",
): Option[] {
  const labels = new Map<string, string>();
  for (const document of documents) {
    for (const path of savedPaths(document, kind)) {
      const name = game.i18n.localize(fieldName(document, path));
      labels.set(path, t("IDLE.Host.field", { name, path: path.slice("system.".length) }));
    }
  }
  return byLabel([...labels].map(([value, label]) => ({ value, label })));
}

export function actorFields(kind: "number" | "boolean"): Option[] {
  return fieldOptions(new Map(game.actors.map((actor) => [actor.type, actor])).values(), kind);
}

/** The items of the player characters and of the world, by `foodKey`. The world's own copy stands for the rest. */
export function itemsByKey(): Map<string, Item.Implementation> {
  const carried = game.actors.filter((actor) => !isNpc(actor)).flatMap(({ items }) => items.contents);
  return new Map([...carried, ...game.items].map((item) => [foodKey(item), item]));
}
