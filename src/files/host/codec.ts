import * as v from "valibot";
import { biographyOf, npcData, npcIn } from "../../adapters/people";
import { LINK_LISTS, PreparedModel } from "../../data/day-stack/prepared";
import { TOWN_LISTS, TownModel } from "../../data/day-stack/town";
import type { Npc } from "../../data/host/adapter";
import { LocationModel } from "../../data/place/model";
import { FORMAT } from "../../data/shared/format";
import { linkName } from "../../data/shared/lookup";
import { isRecord } from "../../data/shared/paths";
import { asRich } from "../../data/shared/rich";
import { buildModel, isContent, type ModelClass, modelOf, sourceOf } from "../../data/shared/storage";
import { solePart } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { recordOf } from "../../rules/core/records";
import { integer } from "../../rules/core/rule";
import { find } from "../../rules/core/state";
import { cleanFor, type FileCodec, type PackedDocument, type Unpacked } from "../shared/codec";
import { type Contents, type DocumentData, idIn } from "../shared/copies";

// The module's side of an adventure's file. A file always holds Idle Hours' own types. So on the way out, the module's
// journal entries become items, and the host's NPCs become Idle Hours' NPCs. On the way in they are turned back, links
// follow them, and whatever the module has no type for, such as a kid, is left out.

const TRAVELLING = { location: LocationModel, adventure: PreparedModel, town: TownModel };

const prose = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => foundry.utils.cleanHTML(asRich(text))),
  ),
);
const score = v.optional(integer(0, LIMITS.score));

/** As much of Idle Hours' NPC as any host can use. */
const npcShape = v.object({
  ...recordOf(["description", "notes", "wants", "knows", "manner"] as const, () => prose),
  state: v.optional(
    v.object({
      ...recordOf(["skill", "stamina", "luck"] as const, () => score),
      specials: v.optional(v.array(v.object({ name: v.string(), rating: integer(0, LIMITS.score) })), []),
    }),
    {},
  ),
});

/** A package's own pictures are not in a world that lacks the package. */
function portable(img: string | null | undefined): { img?: string } {
  return img && !/^(systems|modules)\/[^/]+\/assets\/(default|icons)\//.test(img) ? { img } : {};
}

function packNpc(_id: string, { name, img, biography, scores, specials }: Npc): DocumentData {
  const state = { ...scores, ...(scores.luck !== undefined && { fullLuck: scores.luck }), specials };
  // Nothing says which part of a host's biography is public, so all of it is the GM's.
  return { _id, name, type: "npc", ...portable(img), system: { format: FORMAT, notes: biography, state } };
}

function unpackNpc({ _id, origin, name, img, system = {} }: DocumentData): DocumentData | undefined {
  const read = v.safeParse(npcShape, system);
  if (!read.success) return undefined;
  const {
    state: { specials, ...scores },
    ...texts
  } = read.output;
  return { ...npcData({ name, ...portable(img), biography: biographyOf(texts), scores, specials }), _id, origin, name };
}

function removeLinks(
  system: Partial<Pick<PreparedModel, (typeof LINK_LISTS)[number]>>,
  lists: readonly (typeof LINK_LISTS)[number][],
  ids: ReadonlySet<string>,
): void {
  for (const list of lists) system[list] = (system[list] ?? []).filter((uuid) => !ids.has(idIn(uuid)));
}

/** Links to these documents named actors and items in the file, and here must name journal entries. */
function relinkToJournal(contents: Contents, entries: readonly DocumentData[]): Contents {
  const ids = new Set(entries.map(({ _id }) => _id));
  const json = JSON.stringify(contents).replaceAll(/\b(?:Actor|Item)\.([a-zA-Z0-9]{16})/g, (link, id) =>
    ids.has(id) ? `JournalEntry.${id}` : link,
  );
  return JSON.parse(json);
}

/** Gear is an item of one system's own, which no other can read. So a ware leaves its item behind, and takes its name. */
function detachWares(system: object, nameOf: (item: string) => string | null | undefined): void {
  const rowsOf = (holder: unknown, key: string): unknown[] =>
    isRecord(holder) && isRecord(holder[key]) ? Object.values(holder[key]) : [];
  for (const ware of rowsOf(system, "entries").flatMap((entry) => rowsOf(entry, "wares"))) {
    if (!isRecord(ware) || typeof ware.item !== "string" || !ware.item) continue;
    Object.assign(ware, { name: ware.name || (nameOf(ware.item) ?? ""), item: "" });
  }
}

/** A place, a town or an adventure. Nothing if it is damaged. */
function unpackContent(
  { _id, origin, name, type = "", img, system = {} }: DocumentData,
  leftOutIds: ReadonlySet<string>,
): DocumentData | undefined {
  const Model = find<ModelClass>(TRAVELLING, type);
  if (!Model) return undefined;
  try {
    cleanFor(Model, system);
    buildModel(Model, structuredClone(system), { strict: true });
  } catch {
    return undefined;
  }
  if (type !== "location") removeLinks(system, type === "town" ? TOWN_LISTS : LINK_LISTS, leftOutIds);
  return { _id, origin, name, type, ...portable(img), system };
}

export const HOST_CODEC: FileCodec = {
  profileOf: npcIn,

  pack(document): PackedDocument | undefined {
    if (document instanceof Item) return undefined;
    const { name, type = "", img, system } = sourceOf(document);
    if (isContent(document) && type in TRAVELLING) {
      const data = { _id: document.id, name, type, ...portable(img), system: structuredClone(system) };
      detachWares(data.system ?? {}, linkName);
      return { list: "items", data };
    }
    const npc = npcIn(document);
    if (npc) return { list: "actors", data: packNpc(document.id ?? "", npc) };
    return document instanceof Actor || modelOf(document) ? undefined : { list: "journal", data: document.toObject() };
  },

  unpack(contents): Unpacked | string {
    const people = contents.actors.filter(({ type }) => type === "npc");
    const content = contents.items.filter(({ type = "" }) => Object.hasOwn(TRAVELLING, type));
    const leftOut = [...contents.actors, ...contents.items].filter(
      (each) => !people.includes(each) && !content.includes(each),
    );
    const leftOutIds = new Set(leftOut.map(({ _id }) => _id));

    const actors: DocumentData[] = [];
    const entries: DocumentData[] = [];
    const peopleAreActors = solePart("people").kind() === "Actor";
    for (const person of people) {
      const unpacked = unpackNpc(person);
      if (!unpacked) return person.name;
      if (peopleAreActors) actors.push(unpacked);
      else entries.push(unpacked);
    }
    for (const item of content) {
      const unpacked = unpackContent(item, leftOutIds);
      if (!unpacked) return item.name;
      detachWares(unpacked.system ?? {}, (uuid) => leftOut.find(({ _id }) => _id === idIn(uuid))?.name);
      entries.push(unpacked);
    }
    const moved = { ...contents, actors, items: [], journal: [...contents.journal, ...entries] };
    return { contents: relinkToJournal(moved, entries), leftOut: leftOut.map(({ name }) => name) };
  },
};
