import { t } from "../../play/words";
import { type Button, button } from "../kit/buttons";

export type Template<Model> = Item.Implementation & { system: Model };
type ModelClass<Model> = abstract new (...parts: never[]) => Model;

export function isTemplate<Model>(item: unknown, Model: ModelClass<Model>): item is Template<Model> {
  const system: unknown = item instanceof Item && item.system;
  return system instanceof Model;
}

/** Those of these items that still exist. */
export async function templatesAt<Model>(
  uuids: readonly string[],
  Model: ModelClass<Model>,
): Promise<Template<Model>[]> {
  const found: unknown[] = await Promise.all(uuids.filter(Boolean).map((uuid) => fromUuid(uuid)));
  return found.filter((item) => isTemplate(item, Model));
}

const compendiumItems = new Map<string, Promise<unknown[]>>();

/** Every item of a type that this user can see, in the world and in compendiums, by name. */
export async function templatesOf<Model>(type: string, Model: ModelClass<Model>): Promise<Template<Model>[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.documentName === "Item" &&
      pack.visible &&
      pack.index.some((entry) => "type" in entry && entry.type === type),
  );
  // A form asks again at every keystroke, so a pack is fetched again only once its index has changed.
  const packed = packs.map((pack) => {
    const key = JSON.stringify([pack.collection, pack.index.contents]);
    const items = compendiumItems.get(key) ?? pack.getDocuments();
    compendiumItems.set(key, items);
    return items;
  });
  const all = [...game.items.filter((item) => item.visible), ...(await Promise.all(packed)).flat()];
  return all
    .filter((item) => isTemplate(item, Model))
    .filter((item) => item.type === type)
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

/** The name of a linked document, or null if it has been deleted. */
export function linkName(uuid: string): string | null {
  const found = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found && "name" in found ? String(found.name) : null;
}

export function linkButton(uuid: string): Button {
  const name = linkName(uuid);
  return button(
    name ?? t("IDLE.Gone"),
    { errand: "openSheet", about: { uuid } },
    { look: "quiet", refused: name === null },
  );
}

export async function openSheet({ uuid }: { uuid: string }): Promise<void> {
  const found = await fromUuid(uuid);
  const sheet = found && "sheet" in found ? found.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
