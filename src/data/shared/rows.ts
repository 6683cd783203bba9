import { isRecord } from "./paths";

/** A row as it is stored by key: under its id, with its place in the order. */
export type Sorted<Row> = Omit<Row, "id"> & { sort: number };

function firstFreeId(taken: ReadonlySet<unknown>): string {
  let n = 1;
  while (taken.has(`row${n}`)) n += 1;
  return `row${n}`;
}

/** A macro may leave a row's id out, or copy it. This gives such a row a new one, which is the same on every client. */
export function nameRows(rows: unknown): void {
  if (!Array.isArray(rows)) return;
  const taken = new Set<unknown>(rows.map((row) => row?.id));
  const seen = new Set<unknown>();
  for (const row of rows.filter((each) => typeof each === "object" && each !== null)) {
    if (!row.id || seen.has(row.id)) row.id = firstFreeId(taken);
    seen.add(row.id);
    taken.add(row.id);
  }
}

/**
 * Format 1 kept rows in arrays, and a macro may still give them so. A dot in a key would be taken for a path. In `path`,
 * a `*` stands for every key.
 */
export function keyRows(source: object, path: string): void {
  const [outer = "", inner] = path.split(".*.");
  const rows: unknown = foundry.utils.getProperty(source, outer);
  if (inner && isRecord(rows)) for (const row of Object.values(rows).filter(isRecord)) keyRows(row, inner);
  if (inner || !Array.isArray(rows)) return;
  nameRows(rows);
  const pairs = rows.map(({ id, ...row }, sort) => [String(id).replaceAll(".", "_"), { ...row, sort }]);
  foundry.utils.setProperty(source, path, Object.fromEntries(pairs));
}

export function inOrder<Row>(rows: Record<string, Row & { sort: number }>): (Omit<Row, "sort"> & { id: string })[] {
  const sorted = Object.entries(rows).toSorted(([, a], [, b]) => a.sort - b.sort);
  return sorted.map(([id, { sort: _sort, ...row }]) => ({ id, ...row }));
}

/** The `sort` of a row that is added after these. */
export function nextSort(rows: Record<string, { sort: number }>): number {
  return Math.max(-1, ...Object.values(rows).map(({ sort }) => sort)) + 1;
}
