import { find } from "../rules/core/state";
import type { Packed } from "./prep/copies";
import { cleanFor, type Customs, type Unpacked } from "./prep/customs";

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

/** The system's documents travel as they are. */
export const SYSTEM_CUSTOMS: Customs = {
  pack: (document) => ({
    list: document instanceof Actor ? "actors" : document instanceof Item ? "items" : "journal",
    data: document.toObject(),
  }),

  unpack(contents): Unpacked | string {
    const { actors, items } = contents;
    const faults = [...actors.map((each) => faultIn("Actor", each)), ...items.map((each) => faultIn("Item", each))];
    return faults.find(Boolean) ?? { contents, leftOut: [] };
  },
};
