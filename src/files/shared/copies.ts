import { preparedAt, type PreparedModel } from "../../data/day-stack/prepared";
import { storage } from "../../installed";
import { keysOf } from "../../rules/core/records";

// A new copy of an adventure with all that goes with it, from a sample or from a file.

/** Each kind of document that goes with an adventure, under the name of the world's collection of it. */
export const KINDS = { actors: "Actor", items: "Item", tables: "RollTable", journal: "JournalEntry" } as const;
const ALL_KINDS = { ...KINDS, folders: "Folder" } as const;

export interface Packed {
  _id: string;
  name: string;
  type?: string;
  img?: string | null;
  folder?: string | null;
  system?: object;
  items?: Packed[];
}

/** The first of its documents of type `adventure` is the adventure. */
export interface Contents extends Record<keyof typeof ALL_KINDS, Packed[]> {
  name: string;
}

export function documentsIn(contents: Contents): Packed[] {
  return keysOf(ALL_KINDS).flatMap((kind) => contents[kind]);
}

/** Gives every document a new id, and every link to one with it. */
export function withFreshIds(contents: Contents): Contents {
  const ids = new Map(documentsIn(contents).map(({ _id }) => [_id, foundry.utils.randomID()]));
  const renamed = (_key: string, value: unknown): unknown =>
    typeof value === "string"
      ? value.replaceAll(/Compendium\.[\w.-]+|\b[a-zA-Z0-9]{16}\b/g, (id) => ids.get(id) ?? id)
      : value;
  return JSON.parse(JSON.stringify(contents), renamed);
}

function call(kind: keyof typeof ALL_KINDS, method: string, given: unknown[], options: object = {}): Promise<unknown> {
  // Foundry writes onto the data and the options that it is given, so no two calls may share them.
  return Reflect.get(CONFIG[ALL_KINDS[kind]].documentClass, method).call(
    CONFIG[ALL_KINDS[kind]].documentClass,
    structuredClone(given),
    { ...options },
  );
}

function madeOf(copy: Contents, kind: keyof typeof ALL_KINDS): string[] {
  return copy[kind].map(({ _id }) => _id).filter((id) => game[kind].has(id));
}

export async function removeCopy(copy: Contents): Promise<void> {
  for (const kind of keysOf(ALL_KINDS)) {
    const ids = madeOf(copy, kind);
    if (ids.length > 0) await call(kind, "deleteDocuments", ids);
  }
}

/** Makes all of a copy, and gives its adventure. If any of it cannot be made, none is kept. */
export async function createCopy(copy: Contents): Promise<PreparedModel | undefined> {
  const earlier = game.folders.filter(
    ({ type, name }) => type === storage().contentKind && name.startsWith(copy.name),
  ).length;
  if (earlier > 0) for (const folder of copy.folders) folder.name = `${copy.name} (${earlier + 1})`;
  const home = storage().contentKind === "Item" ? "items" : "journal";
  const adventure = copy[home].find(({ type }) => type === "adventure");
  const create = (kind: keyof typeof ALL_KINDS, all: Packed[]): Promise<unknown> =>
    call(
      kind,
      "createDocuments",
      all.map((data) => storage().newData(ALL_KINDS[kind], data)),
      { keepId: true },
    ).catch(console.warn);
  await create("folders", copy.folders);
  await Promise.all(
    keysOf(KINDS).map((kind) =>
      create(
        kind,
        copy[kind].filter((each) => each !== adventure),
      ),
    ),
  );
  // This comes last, because the tracker offers to start it.
  if (adventure) await create(home, [adventure]);
  if (keysOf(ALL_KINDS).every((kind) => madeOf(copy, kind).length === copy[kind].length))
    return preparedAt(`${storage().contentKind}.${adventure?._id}`);
  await removeCopy(copy);
  return undefined;
}
