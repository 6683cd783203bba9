import { PlaybookModel } from "../../data/items";
import { itemAt } from "../../data/lookup";
import { isPublic } from "../../play/names";
import { list, t } from "../../play/words";
import type { Form } from "../forms/form";
import { button } from "../kit/buttons";

// Foundry hides a new item from the players, who then cannot choose it or read its name.

function isHidden(uuid: string): boolean {
  return !!itemAt(uuid) && !isPublic(uuid);
}

/** The item, and any of a playbook's abilities and gear, that the players cannot see. */
function hiddenWith(uuid: string): Item.Implementation[] {
  const system = itemAt(uuid)?.system;
  const linked = system instanceof PlaybookModel ? [...system.abilities, ...system.gear] : [];
  return [uuid, ...linked].filter(isHidden).flatMap((each) => itemAt(each) ?? []);
}

export async function share({ uuid }: { uuid: string }): Promise<void> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await Item.implementation.updateDocuments(hiddenWith(uuid).map(({ id }) => ({ _id: id, ownership })));
}

export function offerSharing(form: Form, uuid: string): void {
  const hidden = game.user.isGM ? hiddenWith(uuid) : [];
  if (hidden.length === 0) return;
  form.section("", {
    boxed: true,
    buttons: [button(t("IDLE.Do.share"), { errand: "share", about: { uuid } }, { icon: "eye" })],
  });
  const names = list(hidden.map(({ name }) => name));
  form.note(t(itemAt(uuid)?.type === "location" ? "IDLE.Item.hiddenPlace" : "IDLE.Item.hidden", { names }));
  form.section();
}

/** An item's name in a list to choose from. */
export function listedName({ uuid, name }: Item.Implementation): string {
  return game.user.isGM && isHidden(uuid) ? t("IDLE.Item.hiddenName", { name }) : name;
}

/** Tells a player why something that they have heard of may be missing from a list. */
export function noteUnshared(form: Form, ...types: string[]): void {
  if (game.items.some(({ type, visible }) => types.includes(type) && !visible)) form.note(t("IDLE.Item.unshared"));
}
