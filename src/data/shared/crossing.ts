import { deletion } from "./generation";
import { PACKAGE } from "./package";
import { isRecord } from "./paths";
import { type Saved, saveTo, sourceOf, type Updatable } from "./storage";

// A migration saves values that it has only read, and Foundry's server takes any write, however old the view behind it. So
// it may land on top of an edit. Every tab hears the writes in the server's one order, so its sender can tell, and mend it.

/** In a write's options: that it is a migration's, and which. */
const MIGRATING = `${PACKAGE}Migrating`;

export interface Watched extends Updatable {
  uuid: string;
  documentName: "Actor" | "Item" | "Combat" | "JournalEntry";
}

/** The options for a migration's write. */
export function migrationOptions(id: string = foundry.utils.randomID()): object {
  return { [MIGRATING]: id };
}

export function isMigrating(options: object): boolean {
  return MIGRATING in options;
}

function editableIn(document: Saved): object {
  const { name, img, system } = sourceOf(document);
  return structuredClone({ name, img, system });
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** One value as a write's sender read it, as it was just before that write landed, and as the write left it. */
interface Crossing {
  read: unknown;
  before: unknown;
  after: unknown;
}

/** The changes that put back what others had written since it was read. */
function restoreOverwritten({ read, before, after }: Crossing, path: string[] = []): object {
  if (isSame(read, before) || isSame(before, after)) return {};
  if (before === undefined) return deletion(path.slice(0, -1).join("."), path.at(-1) ?? "");
  if (!isRecord(before) || !isRecord(after)) return { [path.join(".")]: before };
  const known = isRecord(read) ? read : {};
  const parts = Object.keys({ ...before, ...after }).map((key) =>
    restoreOverwritten({ read: known[key], before: before[key], after: after[key] }, [...path, key]),
  );
  return Object.assign({}, ...parts);
}

/** Saves changes that were worked out from `read`, and puts back any edit that they land on. */
export async function saveAroundEdits(
  document: Watched,
  changes: object,
  options: object = {},
  read: object = editableIn(document),
): Promise<void> {
  const id = foundry.utils.randomID();
  const heard: { before: object; after?: object } = { before: editableIn(document) };
  const hook = `update${document.documentName}` as const;
  const listener = Hooks.on(hook, (updated: Saved & { uuid: string }, _changes: object, given: object): void => {
    if (updated.uuid !== document.uuid || heard.after) return;
    const isOurWrite = foundry.utils.getProperty(given, MIGRATING) === id;
    if (isOurWrite) heard.after = editableIn(updated);
    else heard.before = editableIn(updated);
  });
  await saveTo(document, changes, { ...options, ...migrationOptions(id) }).finally(() => Hooks.off(hook, listener));

  const { before, after } = heard;
  const mends = after ? restoreOverwritten({ read, before, after }) : {};
  if (!foundry.utils.isEmpty(mends)) await saveAroundEdits(document, mends, {}, after);
}
