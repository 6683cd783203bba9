import { HeroModel, heroOf } from "../../data/hero/model";
import { FORMAT, formatOf } from "../../data/shared/format";
import { contains } from "../../data/shared/operations";
import type { Feature } from "../../feature";
import { installed } from "../../installed";
import { find } from "../../rules/core/state";
import { type Hero, newHero } from "../../rules/hero/hero";
import { cleanFor, type FileCodec, type Parcel, type Profile, type Unpacked } from "../shared/codec";
import type { Packed } from "../shared/copies";
import { asWritten } from "./as-written";

/** Gives its name if it is of no type that we have, or its model rejects it. */
function faultIn(kind: "Actor" | "Item", { name, type = "", system = {}, items = [] }: Packed): string | undefined {
  const Model = find(installed().models[kind], type);
  if (!Model) return name;
  try {
    cleanFor(Model, system);
    CONFIG[kind].documentClass.fromSource(Object({ name, type, system: structuredClone(system) }), { strict: true });
  } catch {
    return name;
  }
  return items.map((item) => faultIn("Item", item)).find(Boolean);
}

/** In a game of kids alone nobody sets an NPC's scores, and those that they start with mean nothing. */
function profileOf(document: Actor.Implementation | JournalEntry.Implementation): Profile | undefined {
  const system: unknown = document instanceof Actor && document.system;
  if (!(system instanceof HeroModel)) return undefined;
  const hero = heroOf(system);
  const scoresOf = ({ skill, stamina, fullLuck, socialClass }: Hero): Profile["scores"] => ({
    skill,
    stamina,
    luck: fullLuck,
    socialClass,
  });
  const isSet = hero.specials.length > 0 || !contains(scoresOf(newHero()), scoresOf(hero));
  const isWanted = isSet || game.actors.some(({ type }) => type === "hero");
  return { scores: isWanted ? scoresOf(hero) : {}, specials: hero.specials };
}

const SYSTEM_CODEC: FileCodec = {
  profileOf,

  async pack(document): Promise<Parcel | undefined> {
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
    const faults = [...actors.map((each) => faultIn("Actor", each)), ...items.map((each) => faultIn("Item", each))];
    return faults.find(Boolean) ?? { contents, leftOut: [] };
  },
};

export const SYSTEM_FILES: Feature = { fileCodec: SYSTEM_CODEC };
