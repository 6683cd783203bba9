// An entry's job and wares, in edit mode.

import { linkName } from "../../data/shared/lookup";
import { contentAt } from "../../data/shared/storage";
import { wareName } from "../../i18n/trade";
import { t } from "../../i18n/translate";
import { hasHeroes, kindsInWorld, type MemberWords } from "../../i18n/wording";
import { partsOfFeatures } from "../../installed";
import { waresOf } from "../../rules/day-stack/wares";
import { type Entry, type Ware, WARE_KINDS } from "../../rules/place/place";
import type { Button } from "../shared/buttons";
import { byLabel, type Option, optionsOf, withSaved } from "../shared/form";
import { addRow, removeRowButton } from "../shared/rows";

/** The kinds of member may bring the actions that a job is rolled with, and the items that can be sold. */
function wordsWith<Key extends "actions" | "isGear">(key: Key): MemberWords[Key] {
  return partsOfFeatures("memberWords").find((words) => words[key])?.[key];
}

export function isGear(item: Item.Implementation): boolean {
  return wordsWith("isGear")?.(item) ?? false;
}

/** Empty where nobody rolls actions. */
export function actionOptions(): Option[] {
  const actions = kindsInWorld().flatMap((words) => words.actions?.() ?? []);
  return actions.length > 0 ? [{ value: "", label: t("IDLE.Job.bestAction") }, ...actions] : [];
}

export interface WareForm {
  ware: Ware;
  name: string;
  path: string;
  kinds: Option[];
  /** Empty unless it is gear. */
  items: Option[];
  remove: Button;
}

function itemOptions(saved: string): Option[] {
  const gear = game.items.filter((item) => item.visible && isGear(item));
  const options = gear.map(({ uuid, name }) => ({ value: uuid, label: name }));
  return withSaved([{ value: "", label: t("IDLE.Ware.noItem") }, ...byLabel(options)], saved, linkName(saved));
}

/** `path` is where the entry's wares are saved. */
export function wareForms(uuid: string, path: string, entry: Entry): WareForm[] {
  return waresOf(entry).map((ware) => {
    // Only those who have actions, the kids, eat snacks.
    const kinds = WARE_KINDS.filter((kind) => kind !== "snacks" || kind === ware.kind || wordsWith("actions"));
    return {
      ware,
      name: wareName(ware),
      path: `${path}.${ware.id}`,
      kinds: optionsOf(kinds, (kind) => t(`IDLE.Ware.kind.${kind}`)),
      items: ware.kind === "gear" ? itemOptions(ware.item) : [],
      remove: removeRowButton({ uuid, path, key: ware.id }, wareName(ware)),
    };
  });
}

/** With no item, it starts as whatever this world's characters eat. */
export function newWare(item: string = ""): Omit<Ware, "id"> {
  const food = hasHeroes() ? "provisions" : "snacks";
  return { kind: item ? "gear" : food, name: "", item, price: 1, stock: 0 };
}

export async function addWare({ uuid, path }: { uuid: string; path: string }): Promise<void> {
  const document = contentAt(uuid);
  if (document) await addRow(document, path, newWare());
}
