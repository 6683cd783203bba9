// A sheet, a macro or another package can write past the history. An undo must not put back an old value over such an
// edit, or delete a document that somebody has worked on.
import { actorAt } from "../data/shared/lookup";
import { applyUpdates, type Change, contains, type Operation, valueFor } from "../data/shared/operations";
import { isGeneratedPage, modelOf, type SavedSource, sourceOf } from "../data/shared/storage";
import { storage } from "../installed";
import { documentAt, splitUuid, type Writable } from "./read";

/** The document that has been edited, and the path of the edit in it. */
export interface HandEdit {
  who: string;
  field: string;
}

/** As much of a saved document as holds anyone's work. */
interface Source extends SavedSource {
  _id?: string | null;
  _stats?: { createdTime?: number | null; modifiedTime?: number | null };
  items?: Source[];
  effects?: Source[];
  pages?: Source[];
}

const EMBEDDED = ["items", "effects", "pages"] as const;
const OWN_PATHS = ["name", "img", "src", "text.content", "image.caption", "description", "changes", "disabled"];

function isSame(a: unknown, b: unknown): boolean {
  return contains(a, b) && contains(b, a);
}

/** A host may fill in fields and add items as it creates an actor. Its stamps tell that from an edit. */
function isAsCreated({ _stats }: Source, parent: Source): boolean {
  return !_stats?.modifiedTime || _stats.modifiedTime === parent._stats?.createdTime;
}

/**
 * The first path at which a document differs from how it was made. `root` is the document that holds it, or itself.
 * `isOurs` is false for a host system's document, whose own additions are no edit.
 */
function editedPath(made: Source, stored: Source, root: Source, isOurs: boolean): string | undefined {
  const keys = Object.keys(stored.system ?? {}).filter((key) => key !== "format");
  const paths = isOurs || !isAsCreated(stored, root) ? [...OWN_PATHS, ...keys.map((key) => `system.${key}`)] : [];
  const { getProperty } = foundry.utils;
  const path = paths.find((each) => !isSame(getProperty(made, each), getProperty(stored, each)));
  const isEdited = (list: (typeof EMBEDDED)[number], child: Source): boolean => {
    const original = made[list]?.find(({ _id, name }) => _id === child._id || name === child.name);
    if (original) return !!editedPath(original, child, root, isOurs);
    return !isGeneratedPage(child._id) && (isOurs || !isAsCreated(child, root));
  };
  return path ?? EMBEDDED.find((list) => stored[list]?.some((child) => isEdited(list, child)));
}

/** By the data that a command made a document from, what was saved. Building a document to find that out is slow. */
export type MadeDocuments = WeakMap<object, Source>;

/** What was saved when a document was made from `data`, with every default filled in. */
function asMade(built: MadeDocuments, document: Writable, uuid: string, data: object): Source {
  const known = built.get(data);
  if (known) return known;
  // To the compiler a `constructor` is any function. Every document class is made from its data and its parent.
  const DocumentClass = document.constructor as new (data: object, context: { parent: unknown }) => Writable;
  const given = storage().newData(splitUuid(uuid).kind, structuredClone(data));
  const made = sourceOf(new DocumentClass(given, { parent: document.parent }));
  built.set(data, made);
  return made;
}

function editToCreated(
  built: MadeDocuments,
  { uuid, data }: { uuid: string; data: object },
  ourUpdates: readonly Operation[],
): string | undefined {
  const document = documentAt(uuid);
  if (!document) return undefined;
  const updates = ourUpdates.flatMap((each) => (each.action === "update" && each.uuid === uuid ? [each.changes] : []));
  const made = applyUpdates(asMade(built, document, uuid, data), updates);
  const stored: Source = sourceOf(document);
  const isOurs = document instanceof JournalEntry || !!modelOf(document);
  return editedPath(made, stored, stored, isOurs);
}

/** A hand edit to what this operation wrote. Its path is empty if a deleted document has been made again. */
function editTo(
  built: MadeDocuments,
  operation: Operation & { uuid: string },
  ourUpdates: () => readonly Operation[],
): HandEdit | undefined {
  const document = documentAt(operation.uuid);
  const editAt = (field: string | undefined): HandEdit | undefined =>
    field === undefined ? undefined : { who: operation.uuid, field };
  if (operation.action === "create") return editAt(editToCreated(built, operation, ourUpdates()));
  if (operation.action !== "update") return document && editAt("");
  if (!document || operation.lasting) return undefined;
  const stands = (change: Change): boolean => contains(valueFor(sourceOf(document), change), change.after);
  const edited = operation.changes.find((change) => !stands(change));
  // A character's account follows their sheet, and it is the character that somebody has changed.
  const character = edited?.row && actorAt(String(JSON.parse(edited.row.key)));
  return character ? { who: character.uuid, field: "" } : editAt(edited?.path);
}

/** The first thing that undoing these operations would destroy. `lasting` gives what we have written for good since. */
export function handEditIn(
  built: MadeDocuments,
  operations: readonly Operation[],
  lasting: () => readonly Operation[],
): HandEdit | undefined {
  const ourUpdates = (): Operation[] => [...operations, ...lasting()];
  for (const operation of operations) {
    if (operation.action === "advance") continue;
    const edit = editTo(built, operation, ourUpdates);
    if (edit) return edit;
  }
  return undefined;
}
