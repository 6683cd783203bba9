export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  // `Object.fromEntries` types its keys as any string.
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

export function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  // `Object.keys` types its keys as any string.
  return Object.keys(record) as Key[];
}

/** Joins tables into one. A name that is in two of them is a mistake, where a spread would let the last one win. */
export function merged<Value>(what: string, tables: readonly Record<string, Value>[]): Record<string, Value> {
  const all: Record<string, Value> = {};
  for (const [name, value] of tables.flatMap((table) => Object.entries(table))) {
    if (Object.hasOwn(all, name)) throw new Error(`Two features declare the ${what} "${name}".`);
    all[name] = value;
  }
  return all;
}
