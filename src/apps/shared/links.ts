import { queue } from "../../data/shared/queue";
import {
  contentAt,
  type ContentDocument,
  createOne,
  isContent,
  modelOf,
  savedAt,
  saveTo,
  sourceOf,
} from "../../data/shared/storage";
import { StoredModel } from "../../data/shared/stored";
import { pictureOf } from "../../i18n/names";
import { t, type Under, warn } from "../../i18n/translate";
import { solePart, storage } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { type Button, button, iconButton } from "./buttons";
import type { DialogSpec, Form } from "./form";
import { linkButton, openSheet, templatesOf } from "./library";
import { Actions } from "./ui-actions";

// A list of links to other documents, in an item's data.

export interface LinkList {
  uuid: string;
  path: string;
}

type LinkKind = Under<"IDLE.Item.list">;

/** The kinds that can be made on the spot. */
const BLANKS = ["location", "npc", "cast", "handout"] as const;

const inTurn = queue();

/** Foundry replaces an array whole, so edits take turns and each starts from what the last one saved. */
function editLinks({ uuid, path }: LinkList, change: (links: string[]) => string[]): Promise<unknown> {
  const save = async (): Promise<unknown> => {
    const document = await fromUuid(uuid);
    const links = isContent(document) && savedAt(document, path);
    return isContent(document) && Array.isArray(links) && saveTo(document, { [path]: change(links) });
  };
  return inTurn(save);
}

export function appendLink({ link, ...list }: LinkList & { link: string }): Promise<unknown> {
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
export function linksView(
  list: LinkList,
  kind: LinkKind,
  uuids: readonly string[],
  toolsFor: (link: string, name: string) => Button[] = () => [],
): object {
  const links = uuids.map((link) => {
    const open = linkButton(link);
    const label = t("IDLE.Do.remove", { name: open.label });
    const remove = iconButton("cross", label, Actions.removeLink({ ...list, link }));
    return { open: { ...open, img: pictureOf(link) }, tools: [...toolsFor(link, open.label), remove] };
  });
  const add = button(t(`IDLE.Item.add.${kind}`), Actions.addLink({ ...list, kind }), { look: "quiet", icon: "plus" });
  const blank = BLANKS.find((each) => each === kind);
  const make =
    blank &&
    button(t(`IDLE.Item.new.${blank}`), Actions.newLink({ ...list, kind: blank }), { look: "quiet", icon: "pencil" });
  return { label: t(`IDLE.Item.list.${kind}`), links, tools: make ? [add, make] : [add] };
}

/** Makes a blank document of this kind, lists it and opens it. */
export async function newLink(
  { kind, ...list }: LinkList & { kind: (typeof BLANKS)[number] },
  opener?: Element,
): Promise<void> {
  const name = t(`IDLE.Item.new.${kind}`);
  const folder = contentAt(list.uuid)?.folder?.id;
  const made = await (kind === "location"
    ? createOne(storage().contentKind, { name, type: kind, folder })
    : kind === "handout"
      ? createOne("JournalEntry", { name })
      : createOne(
          solePart("people").kind(),
          solePart("people").dataOf({ name, notes: "", wants: "", knows: "", scores: {}, specials: [] }),
        ));
  if (made) await Promise.all([appendLink({ ...list, link: made.uuid }), openSheet(made, opener)]);
}

async function linkable(kind: LinkKind): Promise<{ uuid: string; name: string }[]> {
  const actors = game.actors.filter(({ visible }) => visible);
  const journals = game.journal.filter((journal) => !modelOf(journal));
  const typeOf = (document: ContentDocument): string => sourceOf(document).type ?? "";
  switch (kind) {
    case "npc":
    case "cast":
      return [
        ...actors.filter(({ hasPlayerOwner }) => !hasPlayerOwner),
        ...(solePart("people").kind() === "Actor" ? [] : journals),
      ];
    case "party":
      return actors.filter(({ type }) => !["npc", "gang"].includes(type));
    case "handout":
      return journals;
    case "extra":
      return [
        ...journals,
        ...game.tables,
        ...storage()
          .allContent()
          .filter((each) => ["playbook", "ability", "gear", "maturity"].includes(typeOf(each))),
      ];
    case "location":
      return storage()
        .allContent()
        .filter((each) => typeOf(each) === kind);
    case "ability":
    case "gear":
      return templatesOf(kind, StoredModel);
  }
}

/** The keyboard's way to do what a drop does. */
export async function addLink(form: Form, { kind, ...list }: LinkList & { kind: LinkKind }): Promise<DialogSpec> {
  const document = await fromUuid(list.uuid);
  const listed = isContent(document) && savedAt(document, list.path);
  const among = (await linkable(kind)).filter(({ uuid }) => !(Array.isArray(listed) && listed.includes(uuid)));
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
    after: () => appendLink({ ...list, link }),
  };
}
