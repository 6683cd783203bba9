// What the buttons and menus of a directory do.
import { askFor } from "../applications/dialog.ts";
import { el } from "../applications/dom.ts";
import type { MenuEntry } from "../applications/menu.ts";
import type { DocumentCollection, WorldCollection } from "../client/collections.ts";
import type { BaseDocument } from "../client/document.ts";
import type { Folder } from "../client/documents/library.ts";
import { notifications } from "../client/notifications.ts";
import { documentClass, documentConfig, game, screen } from "../client/state.ts";
import { fromUuid } from "../client/uuid.ts";
import { asData, type Data } from "../common/objects.ts";
import { OWNERSHIP } from "../common/protocol.ts";
import { escapeHTML, messageOf } from "../common/text.ts";

export function choice(
  label: string,
  name: string,
  choices: [value: string, text: string][],
  current?: unknown,
): HTMLElement {
  const options = choices.map(([value, text]) => el("option", { value, selected: value === String(current) }, text));
  return el("label", {}, el("span", {}, label), el("select", { name }, ...options));
}

export const nameField = (): HTMLElement =>
  el(
    "label",
    {},
    el("span", {}, "Name"),
    el("input", { type: "text", name: "name", required: true, pattern: ".*\\S.*" }),
  );

export async function createEntry({ documentName }: DocumentCollection, pack?: string): Promise<void> {
  const types = Object.entries(documentConfig[documentName]?.typeLabels ?? {}).map(
    ([type, label]): [string, string] => [type, game.i18n.localize(label)],
  );
  const data = await askFor(`Create ${documentName}`, "Create", [
    nameField(),
    ...(types.length ? [choice("Type", "type", types)] : []),
  ]);
  if (data) await documentClass(documentName).create(data, { pack, renderSheet: true });
}

export async function createFolder({ documentName }: WorldCollection): Promise<void> {
  const data = await askFor("Create Folder", "Create", [nameField()]);
  if (data) await documentClass("Folder").create({ ...data, type: documentName });
}

/** A world document moves into the folder; one from a compendium is copied there. */
export async function dropEntry(
  collection: WorldCollection,
  { type, uuid }: Data,
  folder: BaseDocument | null,
): Promise<unknown> {
  const dropped = game.user.isGM && type === collection.documentName && (await fromUuid(uuid));
  if (!dropped) return;
  if (!dropped.pack && !dropped.parent) return dropped.update({ folder: folder?.id ?? null });
  return documentClass(collection.documentName).create({
    ...collection.fromCompendium(dropped),
    folder: folder?.id ?? null,
  });
}

async function configureOwnership(entry: BaseDocument): Promise<void> {
  const levels = Object.entries(OWNERSHIP).map(([name, level]): [string, string] => [
    String(level),
    level < 0 ? "Default" : name.charAt(0) + name.slice(1).toLowerCase(),
  ]);
  const now = asData(entry._source.ownership);
  const players = game.users.players.map(({ id, name }) => choice(name, String(id), levels, now[String(id)]));
  const data = await askFor(`Ownership: ${entry.name}`, "Save", [
    choice("All players", "default", levels.slice(1), now.default),
    ...players,
  ]);
  if (!data) return;
  const chosen = Object.entries({ ...now, ...data }).map(([id, level]) => [id, Number(level)] as const);
  await entry.update({ ownership: Object.fromEntries(chosen.filter(([, level]) => level >= 0)) }, { recursive: false });
}

function importInto(entry: BaseDocument): void {
  const input = el("input", { type: "file", accept: ".json" });
  const read = async (): Promise<void> => {
    try {
      for (const file of input.files ?? []) await entry.importFromJSON(await file.text());
    } catch (error) {
      notifications.warn(`That file was not imported. ${escapeHTML(messageOf(error))}`);
    }
  };
  input.addEventListener("change", () => void read());
  input.click();
}

export function entryMenu(entry: BaseDocument): MenuEntry[] {
  const owners: MenuEntry[] = [
    ["Export data", () => entry.exportToJSON()],
    ["Import data", () => importInto(entry)],
  ];
  if (!game.user.isGM) return entry.isOwner ? owners : [];
  return [
    ["Configure ownership", () => configureOwnership(entry)],
    [
      "Duplicate",
      () => entry.clone({ name: `${entry.name} (Copy)`, "_stats.duplicateSource": entry.uuid }, { save: true }),
    ],
    ...owners,
    ["Delete", () => entry.deleteDialog()],
  ];
}

export function folderMenu(folder: Folder): MenuEntry[] {
  const remove = async (): Promise<unknown> =>
    (await screen().confirm(`Delete ${folder.name}?`, "<p>What is in it is kept.</p>")) && folder.delete();
  return game.user.isGM ? [["Remove folder", remove]] : [];
}
