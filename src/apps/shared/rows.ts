// Rows in an item's data. Each is under its own key, so that two people can edit two at once.

import { deletion } from "../../data/shared/generation";
import { type ContentDocument, isContent, savedAt, saveTo } from "../../data/shared/storage";
import { t, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { type Button, iconButton } from "./buttons";
import type { DialogSpec, Form } from "./form";
import { Actions } from "./ui-actions";

export interface RowAt {
  uuid: string;
  path: string;
  key: string;
}

/** Foundry may not fill in the defaults of a row that comes in an update, so `row` must have every field. */
export async function addRow(document: ContentDocument, path: string, row: object): Promise<void> {
  // Every path that is given here is a `keyed` field, whose rows have a `sort`.
  const saved = savedAt(document, path) as Record<string, { sort: number }> | undefined;
  const rows = Object.values(saved ?? {});
  if (rows.length >= LIMITS.list) return warn(t("IDLE.Refusal.listFull", { most: LIMITS.list }));
  const sort = Math.max(-1, ...rows.map((each) => each.sort)) + 1;
  await saveTo(document, { [`${path}.${foundry.utils.randomID()}`]: { ...row, sort } });
}

export function removeRowButton(row: RowAt, name: string): Button {
  return iconButton("cross", t("IDLE.Do.remove", { name }), Actions.confirmRemoval({ ...row, name }));
}

export async function removeRow({ uuid, path, key }: RowAt): Promise<void> {
  const document = await fromUuid(uuid);
  if (isContent(document)) await saveTo(document, deletion(path, key));
}

/** Writing on a sheet is no command and has no undo, so this asks first. */
export function confirmRemoval(form: Form, about: RowAt & { name: string }): DialogSpec {
  form.note(t("IDLE.Item.confirmRemoval"));
  const title = t("IDLE.Do.remove", { name: about.name });
  return { title, submit: title, after: () => removeRow(about) };
}
