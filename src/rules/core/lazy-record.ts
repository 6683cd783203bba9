// A world may hold thousands of actors, and a command needs a handful. So a table in the state, such as `kids`, may be a
// lazy record: to a rule it is a plain object, but it reads each entry only when that is first asked for. Nothing is kept
// from one state to the next, so a new state is never out of date.
//
// Looking up one key costs one entry. `Object.keys`, `Object.entries` and spreading read every entry, so code that runs
// on each command or redraw uses `entriesWhere` instead. The functions here take plain records too, such as a macro's.

type Test<Value> = (value: Value) => boolean;

/** Where a lazy record gets its entries. Either list of keys may have more than it should, but never fewer. */
export interface RecordSource<Value> {
  read(key: string): Value | undefined;
  keys(): string[];
  /** The keys whose values pass, if they can be found without reading every value. */
  keysWhere?(test: Test<Value>): string[];
}

/** A lazy record gives its handler under this key. */
const HANDLER = Symbol("handler");

class Handler<Value> implements ProxyHandler<Record<string, Value>> {
  readonly source: RecordSource<Value>;
  /** What has been read. Copies share it, so an entry that a command left alone is the same object before and after. */
  readonly known: Map<string, Value | undefined>;
  /** What has been assigned, to this record or to the one that it is a copy of. */
  readonly assigned: Map<string, Value>;

  constructor(source: RecordSource<Value>, original?: Handler<Value>) {
    this.source = source;
    this.known = original?.known ?? new Map();
    this.assigned = new Map(original?.assigned);
  }

  #valueAt(key: string | symbol): Value | undefined {
    if (typeof key === "symbol") return undefined;
    if (this.assigned.has(key)) return this.assigned.get(key);
    if (!this.known.has(key)) this.known.set(key, this.source.read(key));
    return this.known.get(key);
  }

  get(_target: object, key: string | symbol): unknown {
    return key === HANDLER ? this : this.#valueAt(key);
  }

  set(_target: object, key: string, value: Value): boolean {
    this.assigned.set(key, value);
    return true;
  }

  has(_target: object, key: string | symbol): boolean {
    return key === HANDLER || this.#valueAt(key) !== undefined;
  }

  ownKeys(): string[] {
    return [...new Set([...this.source.keys(), ...this.assigned.keys()])];
  }

  getOwnPropertyDescriptor(_target: object, key: string | symbol): PropertyDescriptor | undefined {
    const value = this.#valueAt(key);
    return value === undefined ? undefined : { value, enumerable: true, writable: true, configurable: true };
  }
}

function handlerOf<Value>(record: Record<string, Value> & { [HANDLER]?: Handler<Value> }): Handler<Value> | undefined {
  return record[HANDLER];
}

export function lazyRecord<Value>(source: RecordSource<Value>): Record<string, Value> {
  return new Proxy({}, new Handler(source));
}

export function isLazyRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && HANDLER in data;
}

/** A copy that can be assigned to, and that shares its entries with the original. It reads none of them. */
export function copyRecord<Value>(record: Record<string, Value>): Record<string, Value> {
  const handler = handlerOf(record);
  return handler ? new Proxy({}, new Handler(handler.source, handler)) : { ...record };
}

function entriesAt<Value>(record: Record<string, Value>, keys: Iterable<string>): [string, Value][] {
  const entries: [string, Value][] = [];
  for (const key of new Set(keys)) {
    const value = record[key];
    if (value !== undefined) entries.push([key, value]);
  }
  return entries;
}

/** The source remembers its answer for each `test`, so give a named function that looks only at its argument. */
export function entriesWhere<Value>(record: Record<string, Value>, test: Test<Value>): [string, Value][] {
  const handler = handlerOf(record);
  const found = handler?.source.keysWhere?.(test) ?? Object.keys(record);
  return entriesAt(record, [...found, ...(handler?.assigned.keys() ?? [])]).filter(([, value]) => test(value));
}

/** The entries that a command has replaced. `after` is `before`, or was copied from it. */
export function editedEntries<Value>(
  before: Record<string, Value>,
  after: Record<string, Value>,
): { key: string; was: Value; is: Value }[] {
  const keys = handlerOf(after)?.assigned.keys() ?? Object.keys(after);
  return entriesAt(after, keys)
    .map(([key, is]) => ({ key, was: before[key] ?? is, is }))
    .filter(({ was, is }) => was !== is);
}
