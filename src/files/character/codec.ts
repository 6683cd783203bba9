import { HeroModel, heroOf } from "../../data/hero/model";
import { documentClassOf } from "../../data/shared/document-class";
import { FORMAT, formatOf } from "../../data/shared/format";
import { contains } from "../../data/shared/operations";
import type { Feature } from "../../feature";
import { installed } from "../../installed";
import { find } from "../../rules/core/state";
import { type Hero, newHero } from "../../rules/hero/hero";
import { cleanFor, type FileCodec, type PackedDocument, type Profile, type Unpacked } from "../shared/codec";
import type { DocumentData } from "../shared/copies";
import { asWritten } from "./as-written";

/** The name of this document, or of an item on it, that is of no type that we have or that its model rejects. */
function damagedName(
  kind: "Actor" | "Item",
  { name, type = "", system = {}, items = [] }: DocumentData,
): string | undefined {
  const Model = find(installed().models[kind], type);
  if (!Model) return name;
  try {
    cleanFor(Model, system);
    documentClassOf(kind).fromSource({ name, type, system: structuredClone(system) }, { strict: true });
  } catch {
    return name;
  }
  return items.map((item) => damagedName("Item", item)).find(Boolean);
}

function scoresOf({ skill, stamina, fullLuck, socialClass }: Hero): Profile["scores"] {
  return { skill, stamina, luck: fullLuck, socialClass };
}

/** In a game of kids alone nobody sets an NPC's scores, and those that they start with mean nothing. */
function profileOf(document: Actor.Implementation | JournalEntry.Implementation): Profile | undefined {
  const system: unknown = document instanceof Actor && document.system;
  if (!(system instanceof HeroModel)) return undefined;
  const hero = heroOf(system);

  const isSet = hero.specials.length > 0 || !contains(scoresOf(newHero()), scoresOf(hero));
  const isWanted = isSet || game.actors.some(({ type }) => type === "hero");
  return { scores: isWanted ? scoresOf(hero) : {}, specials: hero.specials };
}

const SYSTEM_CODEC: FileCodec = {
  profileOf,

  async pack(document): Promise<PackedDocument | undefined> {
    if (document instanceof JournalEntry) return { list: "journal", data: document.toObject() };
    // Another world may lack the module whose type this is, and the summer is the record of play.
    if (!(document.type in installed().models[document.documentName]) || document.type === "summer") return undefined;
    if (document instanceof Item) return { list: "items", data: document.toObject() };
    // An older format keeps its fields elsewhere. Only a compendium still has such an actor, and there nobody plays it.
    if (document.pack && formatOf(document.system) < FORMAT) return { list: "actors", data: document.toObject() };
    return { list: "actors", ...(await asWritten(document)) };
  },

  unpack(contents): Unpacked | string {
    const { actors, items } = contents;
    const damaged = [
      ...actors.map((each) => damagedName("Actor", each)),
      ...items.map((each) => damagedName("Item", each)),
    ];
    return damaged.find(Boolean) ?? { contents, leftOut: [] };
  },
};

/** The system's actors and items, into an adventure's file and out of it. */
export const SYSTEM_FILES: Feature = { fileCodec: SYSTEM_CODEC };
