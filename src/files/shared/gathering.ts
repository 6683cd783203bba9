import { LINK_LISTS, type PreparedModel } from "../../data/day-stack/prepared";
import { idFrom } from "../../data/shared/ids";
import { isNpc, linkName } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { solePart } from "../../installed";
import type { Parcel, Remark } from "./codec";
import { type Contents, KINDS, type Packed } from "./copies";
import { PAGE_TYPES } from "./shape";

// Finding all that an adventure links to.

const LINK =
  /(?<![\w.])(?:Compendium\.([\w-]+)\.[\w-]+\.)?(Actor|Item|RollTable|JournalEntry|Scene|Macro|Playlist|Cards)[.[]([a-zA-Z0-9]{16})/g;

/** What the GM should know of the documents that it links to, by their names. */
export type Remarks = Map<Remark, string[]>;

type Linked = Actor.Implementation | Item.Implementation | JournalEntry.Implementation | RollTable.Implementation;

function mayTravel(found: unknown): found is Linked {
  if (found instanceof JournalEntry) return !foundry.utils.hasProperty(found, `flags.${PACKAGE}.story`);
  return found instanceof Actor || found instanceof Item || found instanceof RollTable;
}

/** Only on an actor can the GM's writing be told from a player's, and a player's own character is no part of an adventure. */
function isPlayers(found: Linked, prepared: PreparedModel): boolean {
  if (!found.hasPlayerOwner || found.pack || found === prepared.parent) return false;
  const isListed = LINK_LISTS.some((list) => prepared[list].includes(found.uuid));
  return !(found instanceof Actor && (isListed || isNpc(found)));
}

function remarkOnPage(page: JournalEntryPage.Implementation): Remark | undefined {
  if (!PAGE_TYPES.includes(page.type)) return "leftOut";
  const { ownership } = page;
  const levels = game.users.players.map(({ id }) => ownership[id ?? ""] ?? ownership.default);
  return levels.includes(CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER) && !page.pack ? "playersOwn" : undefined;
}

/** A secret that was revealed at one table is a secret again at the next. */
function concealed(html: string): string {
  return html.replaceAll(/<section\b[^<>]*>/g, (tag) => tag.replace(/ revealed\b|\brevealed /, ""));
}

/** The package's own compendiums are in every world. A document from any other is taken along as if it were the world's. */
export async function contentsOf(prepared: PreparedModel): Promise<{ contents: Contents; remarks: Remarks }> {
  const { parent } = prepared;
  const contents: Contents = { name: parent.name, actors: [], items: [], tables: [], journal: [], folders: [] };
  const remarks: Remarks = new Map();
  const remark = (about: Remark, name: string): unknown => remarks.set(about, [...(remarks.get(about) ?? []), name]);

  async function packed(found: Linked): Promise<Parcel | undefined> {
    const parcel: Parcel | undefined =
      found instanceof RollTable ? { list: "tables", data: found.toObject() } : await solePart("fileCodec").pack(found);
    if (!parcel || isPlayers(found, prepared)) {
      remark(parcel ? "playersOwn" : "leftOut", found.name);
      return undefined;
    }
    if (parcel.remark) remark(parcel.remark, found.name);
    if (!(found instanceof JournalEntry) || parcel.list !== "journal") return parcel;
    const pages: object[] = [];
    for (const page of found.pages) {
      const why = remarkOnPage(page);
      if (why) remark(why, page.name);
      else pages.push(page.toObject());
    }
    return { ...parcel, data: { ...parcel.data, pages } };
  }

  const moved = new Map<string, string>();
  const wanted = new Set([parent.uuid]);
  for (const uuid of wanted) {
    const found: unknown = await fromUuid(uuid);
    if (found && !mayTravel(found)) remark("leftOut", linkName(uuid) ?? uuid);
    const parcel = mayTravel(found) && (await packed(found));
    if (!parcel) continue;
    // These do not travel, so neither may what they link to.
    const json = JSON.stringify(parcel.data, (key, value: unknown) => {
      if (key === "_stats" || key === "flags") return undefined;
      return typeof value === "string" ? concealed(value) : value;
    });
    const data: Packed = JSON.parse(json);
    // The world may have a copy of it under the same id.
    if (uuid.startsWith("Compendium.")) data._id = idFrom(uuid);
    moved.set(uuid, `${KINDS[parcel.list]}.${data._id}`);
    contents[parcel.list].push(data);
    for (const [link, scope, type, id] of json.replaceAll("\\n", " ").matchAll(LINK)) {
      if (scope !== PACKAGE) wanted.add(scope ? link : `${type}.${id}`);
    }
  }
  const json = JSON.stringify(contents).replaceAll(
    /(?:Compendium(?:\.[\w-]+){3}|JournalEntry)\.[a-zA-Z0-9]{16}/g,
    (link) => moved.get(link) ?? link,
  );
  return { contents: JSON.parse(json), remarks };
}
