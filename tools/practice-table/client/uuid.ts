import type { Data } from "../common/objects.ts";
import type { BaseDocument } from "./document.ts";
import type { CompendiumCollection } from "./packs.ts";
import { game } from "./state.ts";

function parse(uuid: unknown): { pack?: CompendiumCollection; type: string; id: string; embedded: string[] } {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [type = "", id = "", ...embedded] = parts;
  return packId === undefined ? { type, id, embedded } : { pack: game.packs.get(packId), type: "", id, embedded };
}

function descend(document: BaseDocument | null | undefined, [type, id = "", ...rest]: string[]): BaseDocument | null {
  if (!document || !type) return document ?? null;
  return descend(document.getEmbeddedCollection(type).get(id), rest);
}

export async function fromUuid(uuid: unknown): Promise<BaseDocument | null> {
  const { pack, type, id, embedded } = parse(uuid);
  return descend(pack ? await pack.getDocument(id) : game.collections.get(type)?.get(id), embedded);
}

/** A compendium document that is not loaded comes back as its index entry, which has no `system`. Its child throws. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): BaseDocument | Data | null {
  const { pack, type, id, embedded } = parse(uuid);
  if (pack && !pack.has(id)) {
    if (!embedded.length) return pack.index.get(id) ?? null;
    if (strict) throw new Error(`${String(uuid)} is embedded in a compendium, so fromUuidSync cannot give it.`);
    return null;
  }
  return descend((pack ?? game.collections.get(type))?.get(id), embedded);
}
