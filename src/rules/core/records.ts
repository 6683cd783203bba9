export function recordOf<Key extends string, Value>(keys: readonly Key[], of: (key: Key) => Value): Record<Key, Value> {
  // `fromEntries` forgets its keys.
  return Object.fromEntries(keys.map((key) => [key, of(key)])) as Record<Key, Value>;
}

export function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  // So does `Object.keys`.
  return Object.keys(record) as Key[];
}
