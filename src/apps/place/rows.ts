import { deletion } from "../../data/shared/generation";
import { t, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { newEntry, newTier } from "../../rules/place/place";
import type { DialogSpec, Form } from "../shared/form";

// A place's entries and credit terms. Each is under its own key, so that two people can edit two at once.

export const ENTRIES = "system.entries";
export const TIERS = "system.lender.tiers";

/** Foundry may take a row in an update as it comes, so it is written whole. */
export async function addRow(item: Item.Implementation, path: string, row: object = {}): Promise<void> {
  const rows: { sort: number }[] = Object.values(foundry.utils.getProperty(item, path) ?? {});
  if (rows.length >= LIMITS.list) return warn(t("IDLE.Refusal.listFull", { most: LIMITS.list }));
  const sort = Math.max(-1, ...rows.map((each) => each.sort)) + 1;
  await item.update({
    [`${path}.${foundry.utils.randomID()}`]: { ...(path === TIERS ? newTier() : newEntry()), ...row, sort },
  });
}

/** Writing on a sheet is no command and has no undo, so this asks first. */
export function confirmRemoval(
  form: Form,
  about: { uuid: string; path: string; key: string; name: string },
): DialogSpec {
  form.note(t("IDLE.Item.confirmRemoval"));
  const title = t("IDLE.Do.remove", { name: about.name });
  const after = async (): Promise<unknown> => {
    const item = await fromUuid(about.uuid);
    return item instanceof Item && item.update(deletion(about.path, about.key));
  };
  return { title, submit: title, after };
}
