import { StoredModel } from "../../data/shared/stored";
import { t, type Under, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { button, iconButton } from "./buttons";
import type { DialogSpec, Form } from "./form";
import { linkButton, templatesOf } from "./library";

// A list of links to other documents, in an item's data.

export interface LinkList {
  uuid: string;
  path: string;
}

type LinkKind = Under<"IDLE.Item.list">;

let turns: Promise<unknown> = Promise.resolve();

/** Foundry replaces an array whole, so edits take turns and each starts from what the last one saved. */
function editLinks({ uuid, path }: LinkList, change: (links: string[]) => string[]): Promise<unknown> {
  const save = async (): Promise<unknown> => {
    const item = await fromUuid(uuid);
    const links: unknown = item && foundry.utils.getProperty(item, path);
    return item instanceof Item && Array.isArray(links) && item.update({ [path]: change(links) });
  };
  return (turns = turns.then(save, save));
}

export function appendLink(list: LinkList, link: string): Promise<unknown> {
  return editLinks(list, (links) => {
    const full = links.length >= LIMITS.list;
    if (full) warn(t("IDLE.Refusal.listFull", { most: LIMITS.list }));
    return full || links.includes(link) ? links : [...links, link];
  });
}

/** By what it links to: its place in the list may have changed since the sheet was drawn. */
export function removeLink({ link, ...list }: LinkList & { link: string }): Promise<unknown> {
  return editLinks(list, (links) => links.filter((each) => each !== link));
}

/** The context of the `idle-links` partial. */
export function linksView(list: LinkList, kind: LinkKind, uuids: readonly string[]): object {
  const links = uuids.map((link) => {
    const open = linkButton(link);
    const label = t("IDLE.Do.remove", { name: open.label });
    return { open, remove: iconButton("cross", label, { ui: "removeLink", about: { ...list, link } }) };
  });
  const add = button(
    t(`IDLE.Item.add.${kind}`),
    { ui: "addLink", about: { ...list, kind } },
    { look: "quiet", icon: "plus" },
  );
  return { label: t(`IDLE.Item.list.${kind}`), links, add };
}

/** The keyboard's way to do what a drop does. */
export async function addLink(form: Form, { kind, ...list }: LinkList & { kind: LinkKind }): Promise<DialogSpec> {
  const found = kind === "npc" ? game.actors.filter(({ visible }) => visible) : await templatesOf(kind, StoredModel);
  const among = found.filter((each) => !(each instanceof Actor && each.hasPlayerOwner));
  const label = t(`IDLE.Item.add.${kind}`);
  const link = form.pick(
    "select",
    "link",
    among.map(({ uuid, name }) => ({ value: uuid, label: name })),
    "",
    { label, wide: true },
  );
  return {
    title: label,
    submit: t("IDLE.Do.add"),
    fault: link ? undefined : t("IDLE.Grow.nothingLeft"),
    after: () => appendLink(list, link),
  };
}
