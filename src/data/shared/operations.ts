import type { Accepted } from "../../rules/core/decide";
import type { State } from "../../rules/core/state";
import { isSameRich } from "./rich";

/** One value, or one row of a list, before and after. Null is for what is not there. */
export interface Change {
  path: string;
  row?: { key: string; index: number };
  before: unknown;
  after: unknown;
}

/** One thing that a command does to the world. Every value is absolute and every id fixed, so it can be done twice. */
export type Operation =
  | { action: "create" | "delete"; uuid: string; data: object }
  | {
      action: "update";
      uuid: string;
      changes: Change[];
      /** No undo takes it back. */
      lasting?: true;
      /** A player with no GM online may play on without it. A passage of the story then waits for the next GM. */
      incidental?: true;
    }
  | { action: "advance"; before: number; after: number };

/** The path of the change that lets every player know of a document. */
export const KNOWN = "ownership.default";

/** What a store is told of a command, beside its decision. */
export interface Played {
  id: string;
  /** Its card is not public, so what it told stays out of the story. */
  secret: boolean;
  byGm: boolean;
}

/** How one feature's part of the state is kept in Foundry. */
export interface Store {
  /** An unlinked token's actor is included only if it is `named`. */
  read?(named: readonly unknown[]): Partial<State>;
  /** What a command must write. */
  operations?(before: State, decision: Accepted, command: Played): Operation[];
}

function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null;
}

/** Whether `stored` has all of `wanted`. Foundry fills in defaults, and gives keys back in its schema's order. */
export function contains(stored: unknown, wanted: unknown): boolean {
  if ((stored ?? null) === (wanted ?? null)) return true;
  if (!isObject(stored) || !isObject(wanted)) return isSameRich(stored, wanted);
  if (Array.isArray(wanted) && stored.length !== wanted.length) return false;
  return Object.keys(wanted).every((key) => contains(stored[key], wanted[key]));
}

function keyOf(row: unknown): string {
  return isObject(row) ? JSON.stringify(row.id ?? row.at ?? row.name ?? null) : "null";
}

/** Row by row, so that the history grows with what changed. Null when the rows cannot be told apart, or have moved. */
function rowChanges(path: string, before: unknown[], after: unknown[]): Change[] | null {
  const old = before.map(keyOf);
  const fresh = after.map(keyOf);
  const distinct = [old, fresh].every((keys) => !keys.includes("null") && new Set(keys).size === keys.length);
  const stayed = (keys: string[], others: string[]): string => keys.filter((key) => others.includes(key)).join();
  if (!distinct || stayed(old, fresh) !== stayed(fresh, old)) return null;
  return [...new Set([...old, ...fresh])].flatMap((key) => {
    const was = old.indexOf(key);
    const is = fresh.indexOf(key);
    const change = {
      path,
      row: { key, index: is < 0 ? was : is },
      before: before[was] ?? null,
      after: after[is] ?? null,
    };
    return contains(change.before, change.after) ? [] : [change];
  });
}

/** What turns `before` into `after`, which are found at `path`. */
export function changesBetween(path: string, before: unknown, after: unknown): Change[] {
  if (contains(before, after)) return [];
  const whole = [{ path, before: before ?? null, after }];
  if (Array.isArray(before) && Array.isArray(after)) return rowChanges(path, before, after) ?? whole;
  if (!isObject(before) || !isObject(after)) return whole;
  return Object.keys(after).flatMap((key) => changesBetween(`${path}.${key}`, before[key], after[key]));
}

export function updateOf(
  uuid: string,
  changes: Change[],
  marks: { lasting?: true; incidental?: true } = {},
): Operation[] {
  return changes.length > 0 ? [{ action: "update", uuid, changes: structuredClone(changes), ...marks }] : [];
}

/** What `change` is about, within the value at its path. */
export function partOf(value: unknown, { row }: Change): unknown {
  return row && Array.isArray(value) ? value.find((each) => keyOf(each) === row.key) : value;
}

function applied(value: unknown, change: Change): unknown {
  const { row, after } = change;
  if (!row) return after;
  const rows: unknown[] = Array.isArray(value) ? value : [];
  const at = rows.findIndex((each) => keyOf(each) === row.key);
  return rows.toSpliced(at < 0 ? row.index : at, Number(at >= 0), ...(after === null ? [] : [after]));
}

/** What `change` is about, within a document's data. */
export function valueFor(source: object, change: Change): unknown {
  return partOf(foundry.utils.getProperty(source, change.path), change);
}

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const holder = isObject(data) ? data : {};
  return { ...holder, [key]: withValue(holder[key], rest, value) };
}

/** A copy of `source` with these operations' changes made to it. `isWanted` is given what each would replace. */
export function changed(
  source: object,
  updates: readonly Change[][],
  isWanted: (change: Change, found: unknown) => boolean = () => true,
): object {
  // Rows go first and come in order, so that each index means what it did.
  const turn = ({ row, after }: Change): number => (row && after !== null ? row.index : -1);
  let data = source;
  for (const change of updates.flatMap((changes) => changes.toSorted((a, b) => turn(a) - turn(b)))) {
    const value = foundry.utils.getProperty(data, change.path);
    if (!isWanted(change, partOf(value, change))) continue;
    // A path is never empty, so what comes back is an object.
    data = withValue(data, change.path.split("."), applied(value, change)) as object;
  }
  return data;
}

/** The operations that take these back. */
export function reversed(operations: readonly Operation[]): Operation[] {
  return operations.toReversed().flatMap((operation): Operation[] => {
    if (operation.action === "advance") return [{ ...operation, before: operation.after, after: operation.before }];
    if (operation.action !== "update")
      return [{ ...operation, action: operation.action === "create" ? "delete" : "create" }];
    const changes = operation.changes.map((change) => ({ ...change, before: change.after, after: change.before }));
    return operation.lasting ? [] : [{ ...operation, changes }];
  });
}
