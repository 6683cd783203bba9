import { MODELS } from "../data/models";
import { FORMAT, formatOf } from "../data/shared/format";
import { find } from "../rules/core/state";
import { asWritten } from "./as-written";
import type { Packed } from "./prep/copies";
import { cleanFor, type Customs, type Parcel, type Unpacked } from "./prep/customs";

/** Gives its name if it is of no type that we have, or its model rejects it. */
function faultIn(kind: "Actor" | "Item", { name, type = "", system = {}, items = [] }: Packed): string | undefined {
  const Model: unknown = find<unknown>(CONFIG[kind].dataModels, type);
  if (typeof Model !== "function") return name;
  try {
    cleanFor(Model, system);
    CONFIG[kind].documentClass.fromSource(Object({ name, type, system: structuredClone(system) }), { strict: true });
  } catch {
    return name;
  }
  return items.map((item) => faultIn("Item", item)).find(Boolean);
}

export const SYSTEM_CUSTOMS: Customs = {
  async pack(document): Promise<Parcel | undefined> {
    if (document instanceof JournalEntry) return { list: "journal", data: document.toObject() };
    // Another world may lack the module whose type this is, and the summer is the record of play.
    if (!(document.type in MODELS[document.documentName]) || document.type === "summer") return undefined;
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
