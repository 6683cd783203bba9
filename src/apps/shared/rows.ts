import { deletion } from "../../data/shared/generation";
import { isKeeper, type Keeper, savedAt, saveTo } from "../../data/shared/keeping";
import { t, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { type Button, iconButton } from "./buttons";
import type { DialogSpec, Form } from "./form";

// Rows in an item's data. Each is under its own key, so that two people can edit two at once.

export interface RowAt {
  uuid: string;
  path: string;
  key: string;
}

/** Foundry may take a row in an update as it comes, so it is written whole. */
export async function addRow(keeper: Keeper, path: string, row: object): Promise<void> {
  const rows: { sort: number }[] = Object.values(Object(savedAt(keeper, path)));
  if (rows.length >= LIMITS.list) return warn(t("IDLE.Refusal.listFull", { most: LIMITS.list }));
  const sort = Math.max(-1, ...rows.map((each) => each.sort)) + 1;
  await saveTo(keeper, { [`${path}.${foundry.utils.randomID()}`]: { ...row, sort } });
}

export function removeRowButton(row: RowAt, name: string): Button {
  return iconButton("cross", t("IDLE.Do.remove", { name }), { ui: "confirmRemoval", about: { ...row, name } });
}

export async function removeRow({ uuid, path, key }: RowAt): Promise<void> {
  const keeper = await fromUuid(uuid);
  if (isKeeper(keeper)) await saveTo(keeper, deletion(path, key));
}

/** Writing on a sheet is no command and has no undo, so this asks first. */
export function confirmRemoval(form: Form, about: RowAt & { name: string }): DialogSpec {
  form.note(t("IDLE.Item.confirmRemoval"));
  const title = t("IDLE.Do.remove", { name: about.name });
  return { title, submit: title, after: () => removeRow(about) };
}
