import { isMigrating } from "../data/shared/crossing";
import { idFrom } from "../data/shared/ids";
import { PACKAGE } from "../data/shared/package";
import { markOn, type Writer } from "./marks";
import type { Writable } from "./read";

// Two writes cross when each was sent before its writer had heard of the other. The server takes both, and the later
// wipes out the earlier. So every update carries, in its options, what its writer saw in each field that it changes, and
// every tab remembers the last write that it heard to each field. If the two disagree, the writes have crossed.

const WATCHED = ["Actor", "Item", "Combat", "JournalEntry"] as const;
const STAMPS = `${PACKAGE}-stamps` as const;
/** Of two writes that cross, the one that is later in this list is the `edit`, which must not be lost. */
const WRITERS: readonly Writer[] = ["leader", "alone", "hand"];
/** More edits than this are never on their way at once. */
const RUN = 20;

/** A number as it is, and any other value in a few letters. */
export type Digest = number | string;

/** What the writer of one document saw. */
interface Stamp {
  tab: string;
  count: number;
  modifiedTime: number;
  was: [path: string, was: Digest][];
}

/** One write to one field. */
export interface Heard {
  /** The same in every tab. */
  id: string;
  writer: Writer;
  isFromThisTab: boolean;
  batch: string | undefined;
  was: Digest | undefined;
  /** What it and the edits that led straight up to it each started from. */
  starts: (Digest | undefined)[];
  value: unknown;
  modifiedTime: number;
}

export interface Watched extends Writable {
  uuid: string;
  update(changes: object): Promise<unknown>;
}

export interface Crossing {
  document: Watched;
  path: string;
  edit: Heard;
  /** Null if the command deleted the document. */
  command: Heard | null;
  isEditLost: boolean;
}

interface Field extends Partial<Record<Writer, Heard>> {
  last: Heard;
}

/** By uuid, and then by path. */
const fields = new Map<string, Map<string, Field>>();

export function fieldHeard(uuid: string, path: string): Readonly<Field> | undefined {
  return fields.get(uuid)?.get(path);
}

/** The next edit to this field starts a new run. */
export function endRun({ edit }: Crossing): void {
  edit.starts = [];
}

/** Two tabs may hold one object's keys in different orders. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

export function digestOf(value: unknown): Digest {
  return typeof value === "number" ? value : idFrom(JSON.stringify(value ?? null, withSortedKeys));
}

export function savedValue({ _source }: Watched, path: string): unknown {
  return foundry.utils.getProperty(_source, path);
}

function modifiedTimeOf(document: Watched): number {
  return Number(savedValue(document, "_stats.modifiedTime"));
}

/** Without the signs that delete or replace a key. */
function pathsIn(changes: object): string[] {
  const paths = Object.keys(foundry.utils.flattenObject(changes)).filter((path) => !path.startsWith("_"));
  return paths.map((path) => path.replaceAll(/[-=]=/g, ""));
}

/** Several documents can share one write, so its stamps go by their ids. */
function stampsOn(options: object): Record<string, Stamp | undefined> {
  const stamped: { [STAMPS]?: Record<string, Stamp> } = options;
  return stamped[STAMPS] ?? {};
}

function crossingOf(document: Watched, path: string, earlier: Heard, later: Heard): Crossing | undefined {
  if (earlier.writer === later.writer || later.was === undefined) return undefined;
  if (later.was === digestOf(earlier.value)) return undefined;
  const isEditLost = WRITERS.indexOf(earlier.writer) > WRITERS.indexOf(later.writer);
  return { document, path, edit: isEditLost ? earlier : later, command: isEditLost ? later : earlier, isEditLost };
}

function hearUpdate(document: Watched, changes: object, options: object, tab: string): Crossing[] {
  const { writer = "hand", batch } = markOn(options) ?? {};
  const stamp = stampsOn(options)[document.id ?? ""];
  const seen = new Map(stamp?.was);
  const known = fields.get(document.uuid) ?? new Map<string, Field>();
  fields.set(document.uuid, known);
  return pathsIn(changes).flatMap((path) => {
    for (const other of known.keys()) {
      if (other.startsWith(`${path}.`) || path.startsWith(`${other}.`)) known.delete(other);
    }
    const field = known.get(path);
    const was = seen.get(path);
    const previous = field?.[writer];
    const run = previous && writer === "hand" && digestOf(previous.value) === was ? previous.starts : [];
    const heard: Heard = {
      id: `${stamp?.tab} ${stamp?.count}`,
      writer,
      isFromThisTab: stamp?.tab === tab,
      batch,
      was,
      starts: [...run, was].slice(-RUN),
      value: foundry.utils.deepClone(savedValue(document, path)),
      modifiedTime: modifiedTimeOf(document),
    };
    known.set(path, { ...field, [writer]: heard, last: heard });
    return (field && crossingOf(document, path, field.last, heard)) ?? [];
  });
}

function hearDeletion(document: Watched, options: object): Crossing[] {
  const known = [...(fields.get(document.uuid) ?? [])];
  for (const uuid of fields.keys()) if (uuid.startsWith(document.uuid)) fields.delete(uuid);
  const stamp = stampsOn(options)[document.id ?? ""];
  if (!stamp || !markOn(options)?.writer) return [];
  return known
    .filter(([, { last }]) => last.writer === "hand" && last.modifiedTime > stamp.modifiedTime)
    .map(([path, { last }]) => ({ document, path, edit: last, command: null, isEditLost: true }));
}

/** During `ready`. */
export function overhear(onCrossing: (crossing: Crossing) => Promise<void>): void {
  const tab = foundry.utils.randomID();
  let count = 0;
  const stamp = (document: Watched, changes: object, options: object): void => {
    // A sheet may submit its whole form, and only what differs is sent.
    const isNew = (path: string): boolean => foundry.utils.getProperty(changes, path) !== savedValue(document, path);
    const was = pathsIn(changes)
      .filter(isNew)
      .map((path): Stamp["was"][number] => [path, digestOf(savedValue(document, path))]);
    count += 1;
    const own: Stamp = { tab, count, modifiedTime: modifiedTimeOf(document), was };
    Object.assign(options, { [STAMPS]: { ...stampsOn(options), [document.id ?? ""]: own } });
  };
  for (const kind of WATCHED) {
    Hooks.on(`preUpdate${kind}`, stamp);
    Hooks.on(`preDelete${kind}`, (document: Watched, options: object) => stamp(document, {}, options));
    Hooks.on(`update${kind}`, (document: Watched, changes: object, options: object) => {
      // A migration puts back for itself any edit that it lands on.
      if (isMigrating(options)) return void fields.delete(document.uuid);
      for (const crossing of hearUpdate(document, changes, options, tab)) void onCrossing(crossing);
    });
    Hooks.on(`delete${kind}`, (document: Watched, options: object) => {
      for (const crossing of hearDeletion(document, options)) void onCrossing(crossing);
    });
  }
}
