import type { Data } from "../common/objects.ts";
import type { BaseDocument } from "./document.ts";
import { documentConfig, game } from "./state.ts";

interface Parsed {
  uuid: string;
  pack?: string;
  /** The top-level document. */
  documentType?: string;
  documentId: string;
  /** Pairs of a document name and an id, from there inwards. */
  embedded: string[];
  type?: string;
  id: string;
}

interface Options {
  /** What a UUID that starts with a dot is read against. */
  relative?: BaseDocument | null;
  strict?: boolean;
}

/** ".id" is a sibling, and ".Type.id" a child. */
function absolute(uuid: string, relative: Options["relative"]): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.split(".").length % 2 ? relative.uuid + uuid : relative.uuid.replace(/\.[^.]+$/, uuid);
}

export function parseUuid(given: unknown, { relative }: Options = {}): Parsed | null {
  if (typeof given !== "string" || !given) return null;
  const uuid = absolute(given, relative);
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  // An old compendium UUID leaves out the document's name.
  if (pack && parts.length % 2) parts.unshift(game.packs?.get(pack)?.documentName ?? "");
  const [documentType, documentId = "", ...embedded] = parts;
  const type = parts.at(-2);
  return {
    uuid,
    pack,
    documentType,
    documentId,
    embedded,
    type: type && type in documentConfig ? type : undefined,
    id: parts.at(-1) ?? "",
  };
}

function descend(document: BaseDocument | null | undefined, [type, id = "", ...rest]: string[]): BaseDocument | null {
  if (!document || !type) return document ?? null;
  return descend(document.getEmbeddedCollection(type).get(id), rest);
}

export async function fromUuid(uuid: unknown, options: Options = {}): Promise<BaseDocument | null> {
  const { pack, documentType = "", documentId = "", embedded = [] } = parseUuid(uuid, options) ?? {};
  const top = pack
    ? await game.packs.get(pack)?.getDocument(documentId)
    : game.collections.get(documentType)?.get(documentId);
  return descend(top, embedded);
}

/** A compendium document that is not loaded comes back as its index entry, which has no `system`. Its child throws. */
export function fromUuidSync(uuid: unknown, options: Options = {}): BaseDocument | Data | null {
  const { pack: packId, documentType = "", documentId = "", embedded = [] } = parseUuid(uuid, options) ?? {};
  if (!packId) return descend(game.collections.get(documentType)?.get(documentId), embedded);
  const pack = game.packs.get(packId);
  if (!pack || pack.has(documentId)) return descend(pack?.get(documentId), embedded);
  if (!embedded.length) return pack.index.get(documentId) ?? null;
  if (options.strict === false) return null;
  throw new Error(`${String(uuid)} is embedded in a compendium, so fromUuidSync cannot give it.`);
}
