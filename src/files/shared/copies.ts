import { preparedAt, type PreparedModel } from "../../data/day-stack/prepared";
import { documentClassOf } from "../../data/shared/document-class";
import { storage } from "../../installed";
import { keysOf } from "../../rules/core/records";

// A new copy of an adventure with all that goes with it, from a sample or from a file.

/** Each kind of document that goes with an adventure, under the name of the world's collection of it. */
export const KINDS = { actors: "Actor", items: "Item", tables: "RollTable", journal: "JournalEntry" } as const;
const ALL_KINDS = { ...KINDS, folders: "Folder" } as const;
type CollectionName = keyof typeof ALL_KINDS;

/** A document's data, as a file or a sample holds it. */
export interface DocumentData {
  _id: string;
  name: string;
  type?: string;
  img?: string | null;
  folder?: string | null;
  system?: object;
  items?: DocumentData[];
}

/** The first of its documents of type `adventure` is the adventure. */
export interface Contents extends Record<CollectionName, DocumentData[]> {
  name: string;
}

export function documentsIn(contents: Contents): DocumentData[] {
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

/** The ids of those documents of a copy that are in the world. */
function createdIds(copy: Contents, collection: CollectionName): string[] {
  return copy[collection].map(({ _id }) => _id).filter((id) => game[collection].has(id));
}

async function removeCopy(copy: Contents): Promise<void> {
  for (const collection of keysOf(ALL_KINDS)) {
    const ids = createdIds(copy, collection);
    if (ids.length > 0) await documentClassOf(ALL_KINDS[collection]).deleteDocuments(ids, {});
  }
}

/** A failure is only logged. The caller finds out by looking at what is in the world. */
async function createAll(collection: CollectionName, documents: DocumentData[]): Promise<void> {
  const kind = ALL_KINDS[collection];
  // Foundry writes onto the data that it is given, so it gets a copy.
  const data = structuredClone(documents.map((each) => storage().newData(kind, each)));
  await documentClassOf(kind).createDocuments(data, { keepId: true }).catch(console.warn);
}

/** The folders of a second copy are named "Name (2)", so that the GM can tell the copies apart. */
function numberFolders(copy: Contents): void {
  const earlier = game.folders.filter(({ type, name }) => type === storage().contentKind && name.startsWith(copy.name));
  if (earlier.length === 0) return;
  for (const folder of copy.folders) folder.name = `${copy.name} (${earlier.length + 1})`;
}

/** Makes all of a copy, and gives its adventure. If any of it cannot be made, the rest is deleted again. */
export async function createCopy(copy: Contents): Promise<PreparedModel | undefined> {
  numberFolders(copy);
  const contentCollection = storage().contentKind === "Item" ? "items" : "journal";
  const adventure = copy[contentCollection].find(({ type }) => type === "adventure");
  const othersIn = (collection: CollectionName): DocumentData[] =>
    copy[collection].filter((each) => each !== adventure);

  await createAll("folders", copy.folders);
  await Promise.all(keysOf(KINDS).map((collection) => createAll(collection, othersIn(collection))));
  // The adventure comes last, because the tracker offers to start it as soon as it exists.
  if (adventure) await createAll(contentCollection, [adventure]);

  const isComplete = keysOf(ALL_KINDS).every((each) => createdIds(copy, each).length === copy[each].length);
  if (isComplete) return preparedAt(`${storage().contentKind}.${adventure?._id}`);
  await removeCopy(copy);
  return undefined;
}
