import { isMigrating } from "../data/shared/crossing";
import { idFrom } from "../data/shared/ids";
import { PACKAGE } from "../data/shared/package";
import { withSortedKeys } from "../data/shared/paths";
import { markOn, type Writer } from "./marks";
import type { Writable } from "./read";

// Two writes cross when each was sent before its writer had heard of the other. The server takes both, and the later
// wipes out the earlier. So every update carries, in its options, what its writer saw in each field that it changes,
// and every tab remembers the last write that it heard to each field. If the two disagree, the writes have crossed.

const WATCHED = ["Actor", "Item", "Combat", "JournalEntry"] as const;
const STAMPS = `${PACKAGE}-stamps` as const;
/** Of two writes that cross, the one that is later in this list is the `edit`, which must not be lost. */
const WRITERS: readonly Writer[] = ["leader", "alone", "hand"];
/** A run is a series of hand edits to one field, each made on top of the last. No longer one is on its way at once. */
const LONGEST_RUN = 20;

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
  /** What its writer saw in the field. */
  was: Digest | undefined;
  /** What each edit of its run started from, ending with its own `was`. */
  starts: (Digest | undefined)[];
  value: unknown;
  modifiedTime: number;
}

export interface Watched extends Writable {
  uuid: string;
  update(changes: object): Promise<unknown>;
}

/** A hand edit and a command's write to one field, each sent before its writer had heard of the other. */
export interface Crossing {
  document: Watched;
  path: string;
  edit: Heard;
  /** Null if the command deleted the document. */
  command: Heard | null;
  /** Whether the command's write came second, and wiped out the edit. */
  isEditLost: boolean;
}

/** The last write to one field by each kind of writer, and the last of all. */
interface FieldWrites extends Partial<Record<Writer, Heard>> {
  last: Heard;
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

/** The paths that an update changes, without the signs that tell Foundry to delete or replace a key. */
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

/** Stamps this tab's updates with what it saw, remembers the last writes to each field, and finds those that cross. */
export class FieldWatcher {
  /** By a document's uuid, and then by path. */
  readonly #fields = new Map<string, Map<string, FieldWrites>>();
  /** With a count of its stamps, this tab's id names each of its writes. */
  #tab = "";
  #count = 0;

  /** During `ready`. */
  watch(onCrossing: (crossing: Crossing) => void): void {
    this.#tab = foundry.utils.randomID();
    for (const kind of WATCHED) {
      Hooks.on(`preUpdate${kind}`, (document: Watched, changes: object, options: object) =>
        this.#stamp(document, changes, options),
      );
      Hooks.on(`preDelete${kind}`, (document: Watched, options: object) => this.#stamp(document, {}, options));
      Hooks.on(`update${kind}`, (document: Watched, changes: object, options: object) => {
        // A migration puts back for itself any edit that it lands on.
        if (isMigrating(options)) this.#fields.delete(document.uuid);
        else for (const crossing of this.#hearUpdate(document, changes, options)) onCrossing(crossing);
      });
      Hooks.on(`delete${kind}`, (document: Watched, options: object) => {
        for (const crossing of this.#hearDeletion(document, options)) onCrossing(crossing);
      });
    }
  }

  writesTo(uuid: string, path: string): Readonly<FieldWrites> | undefined {
    return this.#fields.get(uuid)?.get(path);
  }

  /** Call before putting a crossed field right, so that the next edit to it is not taken to follow on from this one. */
  endRun({ edit }: Crossing): void {
    edit.starts = [];
  }

  #stamp(document: Watched, changes: object, options: object): void {
    // A sheet may submit its whole form, and only what differs is sent.
    const isNew = (path: string): boolean => foundry.utils.getProperty(changes, path) !== savedValue(document, path);
    const was = pathsIn(changes)
      .filter(isNew)
      .map((path): Stamp["was"][number] => [path, digestOf(savedValue(document, path))]);
    this.#count += 1;
    const stamp: Stamp = { tab: this.#tab, count: this.#count, modifiedTime: modifiedTimeOf(document), was };
    Object.assign(options, { [STAMPS]: { ...stampsOn(options), [document.id ?? ""]: stamp } });
  }

  #hearUpdate(document: Watched, changes: object, options: object): Crossing[] {
    const { writer = "hand", batch } = markOn(options) ?? {};
    const stamp = stampsOn(options)[document.id ?? ""];
    const seen = new Map(stamp?.was);
    const known = this.#fields.get(document.uuid) ?? new Map<string, FieldWrites>();
    this.#fields.set(document.uuid, known);
    return pathsIn(changes).flatMap((path) => {
      // What was heard of a field that holds this one, or that is held by it, is now out of date.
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
        isFromThisTab: stamp?.tab === this.#tab,
        batch,
        was,
        starts: [...run, was].slice(-LONGEST_RUN),
        value: foundry.utils.deepClone(savedValue(document, path)),
        modifiedTime: modifiedTimeOf(document),
      };
      known.set(path, { ...field, [writer]: heard, last: heard });
      return (field && crossingOf(document, path, field.last, heard)) ?? [];
    });
  }

  /** A command's deletion crosses every hand edit that its writer had not heard of. */
  #hearDeletion(document: Watched, options: object): Crossing[] {
    const known = [...(this.#fields.get(document.uuid) ?? [])];
    for (const uuid of this.#fields.keys()) if (uuid.startsWith(document.uuid)) this.#fields.delete(uuid);
    const stamp = stampsOn(options)[document.id ?? ""];
    if (!stamp || !markOn(options)?.writer) return [];
    return known
      .filter(([, { last }]) => last.writer === "hand" && last.modifiedTime > stamp.modifiedTime)
      .map(([path, { last }]) => ({ document, path, edit: last, command: null, isEditLost: true }));
  }
}
