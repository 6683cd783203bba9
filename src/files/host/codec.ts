import * as v from "valibot";
import { biographyOf, npcData, npcIn } from "../../adapters/people";
import { LINK_LISTS, PreparedModel } from "../../data/day-stack/prepared";
import type { Npc } from "../../data/host/adapter";
import { LocationModel } from "../../data/place/model";
import { FORMAT } from "../../data/shared/format";
import { asRich } from "../../data/shared/rich";
import { buildModel, isContent, type ModelClass, modelOf, sourceOf } from "../../data/shared/storage";
import { solePart } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { recordOf } from "../../rules/core/records";
import { whole } from "../../rules/core/rule";
import { find } from "../../rules/core/state";
import { cleanFor, type FileCodec, type Parcel, type Unpacked } from "../shared/codec";
import type { Packed } from "../shared/copies";

// The module's journal entries and the host's NPCs, into an adventure's file and out of it.

const TRAVELLING = { location: LocationModel, adventure: PreparedModel };

const prose = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => foundry.utils.cleanHTML(asRich(text))),
  ),
);
const score = v.optional(whole(0, LIMITS.score));

/** As much of Idle Hours' NPC as any host can use. */
const npcShape = v.object({
  ...recordOf(["description", "notes", "wants", "knows", "manner"] as const, () => prose),
  state: v.optional(
    v.object({
      ...recordOf(["skill", "stamina", "luck"] as const, () => score),
      specials: v.optional(v.array(v.object({ name: v.string(), rating: whole(0, LIMITS.score) })), []),
    }),
    {},
  ),
});

/** A package's own pictures are not in a world that lacks the package. */
function portable(img: string | null | undefined): { img?: string } {
  return img && !/^(systems|modules)\/[^/]+\/assets\/(default|icons)\//.test(img) ? { img } : {};
}

function packNpc(_id: string | null, { name, img, biography, scores, specials }: Npc): object {
  const state = { ...scores, ...(scores.luck !== undefined && { fullLuck: scores.luck }), specials };
  // Nothing says which part of a host's biography is public, so all of it is the GM's.
  return { _id, name, type: "npc", ...portable(img), system: { format: FORMAT, notes: biography, state } };
}

function unpackNpc({ _id, name, img, system = {} }: Packed): Packed | undefined {
  const read = v.safeParse(npcShape, system);
  if (!read.success) return undefined;
  const {
    state: { specials, ...scores },
    ...texts
  } = read.output;
  return { ...npcData({ name, ...portable(img), biography: biographyOf(texts), scores, specials }), _id, name };
}

function unpackKept({ _id, name, type = "", img, system = {} }: Packed, gone: ReadonlySet<string>): Packed | undefined {
  const Model = find<ModelClass>(TRAVELLING, type);
  if (!Model) return undefined;
  try {
    cleanFor(Model, system);
    buildModel(Model, structuredClone(system), { strict: true });
  } catch {
    return undefined;
  }
  for (const list of type === "adventure" ? LINK_LISTS : []) {
    const links: string[] = Reflect.get(system, list) ?? [];
    Reflect.set(
      system,
      list,
      links.filter((uuid) => !gone.has(uuid.split(".")[1] ?? "")),
    );
  }
  return { _id, name, type, ...portable(img), system };
}

export const HOST_CODEC: FileCodec = {
  profileOf: npcIn,

  pack(document): Parcel | undefined {
    if (document instanceof Item) return undefined;
    const { name, type = "", img, system } = sourceOf(document);
    if (isContent(document) && type in TRAVELLING)
      return {
        list: "items",
        data: { _id: document.id, name, type, ...portable(img), system: structuredClone(system) },
      };
    const npc = npcIn(document);
    if (npc) return { list: "actors", data: packNpc(document.id, npc) };
    return document instanceof Actor || modelOf(document) ? undefined : { list: "journal", data: document.toObject() };
  },

  unpack(contents): Unpacked | string {
    const people = contents.actors.filter(({ type }) => type === "npc");
    const kept = contents.items.filter(({ type = "" }) => Object.hasOwn(TRAVELLING, type));
    const others = [...contents.actors, ...contents.items].filter(
      (each) => !people.includes(each) && !kept.includes(each),
    );
    const gone = new Set(others.map(({ _id }) => _id));

    const made = [...people.map(unpackNpc), ...kept.map((each) => unpackKept(each, gone))];
    const broken = [...people, ...kept].find((_, index) => !made[index]);
    if (broken) return broken.name;

    const whole = made.filter((each) => !!each);
    const actors = solePart("people").kind() === "Actor" ? whole.splice(0, people.length) : [];
    const moved = new Set(whole.map(({ _id }) => _id));
    const json = JSON.stringify({ ...contents, actors, items: [], journal: [...contents.journal, ...whole] });
    const relinked = json.replaceAll(/\b(?:Actor|Item)\.([a-zA-Z0-9]{16})/g, (link, id) =>
      moved.has(id) ? `JournalEntry.${id}` : link,
    );
    return { contents: JSON.parse(relinked), leftOut: others.map(({ name }) => name) };
  },
};
