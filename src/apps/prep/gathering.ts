import type { Writable } from "../../commands/read";
import type { PreparedModel } from "../../data/day-stack/prepared";
import { idFrom } from "../../data/shared/ids";
import { PACKAGE } from "../../data/shared/package";
import { linkName } from "../shared/library";
import { type Contents, KINDS, type Packed } from "./copies";
import { CUSTOMS } from "./customs";
import { PAGE_TYPES } from "./file-shape";

// Finding all that an adventure links to.

const LINK =
  /(?<![\w.])(?:Compendium\.([\w-]+)\.[\w-]+\.)?(Actor|Item|RollTable|JournalEntry|Scene|Macro|Playlist|Cards)[.[]([a-zA-Z0-9]{16})/g;

interface Gathered {
  contents: Contents;
  /** The names of what it links to and cannot take along. */
  leftOut: string[];
}

function packed(found: Writable): { list: keyof typeof KINDS; data: object } | undefined {
  if (found instanceof Actor || found instanceof Item || found instanceof JournalEntry) return CUSTOMS.pack(found);
  return found instanceof RollTable ? { list: "tables", data: found.toObject() } : undefined;
}

/** The package's own compendiums are in every world. A document from any other is taken along as if it were the world's. */
export async function contentsOf({ parent }: PreparedModel): Promise<Gathered> {
  const contents: Contents = { name: parent.name, actors: [], items: [], tables: [], journal: [], folders: [] };
  const leftOut: string[] = [];
  const moved = new Map<string, string>();
  const wanted = new Set([parent.uuid]);
  for (const uuid of wanted) {
    const found: unknown = await fromUuid(uuid);
    if (!(found instanceof foundry.abstract.Document)) continue;
    const { list: kind, data: whole } = packed(found) ?? {};
    if (!kind) {
      leftOut.push(linkName(uuid) ?? uuid);
      continue;
    }
    const { _stats, ...data } = Object(whole);
    // The world may have a copy of it under the same id.
    if (uuid.startsWith("Compendium.")) data._id = idFrom(uuid);
    moved.set(uuid, `${KINDS[kind]}.${data._id}`);
    const isForeign = ({ type = "" }: Packed): boolean => !PAGE_TYPES.includes(type);
    leftOut.push(...(data.pages ?? []).filter(isForeign).map(({ name }: Packed) => name));
    data.pages &&= data.pages.filter((page: Packed) => !isForeign(page));
    contents[kind].push(data);
    for (const [link, scope, type, id] of JSON.stringify(data).replaceAll("\\n", " ").matchAll(LINK)) {
      if (scope !== PACKAGE) wanted.add(scope ? link : `${type}.${id}`);
    }
  }
  const json = JSON.stringify(contents).replaceAll(
    /(?:Compendium(?:\.[\w-]+){3}|JournalEntry)\.[a-zA-Z0-9]{16}/g,
    (link) => moved.get(link) ?? link,
  );
  return { contents: JSON.parse(json), leftOut };
}
