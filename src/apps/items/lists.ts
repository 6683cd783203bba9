import { PerkModel } from "../../data/items";
import { warn } from "../../play/perform";
import { t } from "../../play/words";
import { LIMITS } from "../../rules/limits";
import { newEntry, newTier } from "../../rules/place/place";
import type { Form, Plan } from "../forms/form";
import { edit } from "../kit/saving";
import { templatesOf } from "./library";

/** A list in an item's data. */
interface List {
  uuid: string;
  path: string;
}

async function editList({ uuid, path }: List, change: (rows: unknown[]) => unknown[]): Promise<void> {
  const item = await fromUuid(uuid);
  if (item instanceof Item) await edit(item, path, (rows) => change(Array.isArray(rows) ? rows : []));
}

/** Foundry may take a row in an update as it comes, so it is written whole. */
function newRow(path: string): object {
  return path.endsWith("tiers") ? newTier() : newEntry(foundry.utils.randomID());
}

/** Adds a link, or else a new entry or tier. */
export function addRow({ link, row, ...list }: List & { link?: string; row?: object }): Promise<void> {
  return editList(list, (rows) => {
    const full = rows.length >= LIMITS.list;
    if (full) warn(t("IDLE.Refusal.listFull", { most: LIMITS.list }));
    return full || rows.includes(link) ? rows : [...rows, link ?? { ...newRow(list.path), ...row }];
  });
}

/** By what it links to: its place in the list may have changed since the sheet was drawn. */
export function removeLink({ link, ...list }: List & { link: string }): Promise<void> {
  return editList(list, (rows) => rows.filter((row) => row !== link));
}

/** Writing on a sheet is no command and has no undo, so this asks first. */
export function confirmRemoval(form: Form, { name, index, ...list }: List & { index: number; name: string }): Plan {
  form.note(t("IDLE.Item.confirmRemoval"));
  const title = t("IDLE.Do.remove", { name });
  return { title, submit: title, after: () => editList(list, (rows) => rows.toSpliced(index, 1)) };
}

/** The keyboard's way to do what a drop does. */
export async function addLink(
  form: Form,
  { kind, ...list }: List & { kind: "npc" | "ability" | "gear" },
): Promise<Plan> {
  const found =
    kind === "npc"
      ? game.actors.filter(({ type, visible }) => visible && type !== "kid")
      : await templatesOf(kind, PerkModel);
  const label = t(`IDLE.Item.add.${kind}`);
  const link = form.pick(
    "select",
    "link",
    found.map(({ uuid, name }) => ({ value: uuid, label: name })),
    "",
    { label, wide: true },
  );
  return {
    title: label,
    submit: t("IDLE.Do.add"),
    fault: link ? undefined : t("IDLE.Grow.nothingLeft"),
    after: () => addRow({ ...list, link }),
  };
}
