import { deepClone, type Data } from "../common/objects.ts";
import { packTable, type WorldRecords } from "../common/protocol.ts";

/** A top-level record as it is to be stored; `record` is null for a deletion. */
export interface Change {
  type: string;
  id: string;
  record: Data | null;
}

export const byId = (records: Data[]): Map<string, Data> =>
  new Map(records.map((record) => [String(record._id), record]));

/** The stored records. A package's files are never written to, so the world keeps what has changed in its packs. */
export class Tables {
  readonly #tables = new Map<string, Map<string, Data>>();
  readonly #shipped: Map<string, Map<string, Data>>;

  constructor(records: WorldRecords, packs: Record<string, Data[]>) {
    for (const [type, list] of Object.entries(records)) this.#tables.set(type, byId(deepClone(list)));
    this.#shipped = new Map(Object.entries(packs).map(([pack, list]) => [packTable(pack), byId(list)]));
  }

  get records(): WorldRecords {
    return Object.fromEntries([...this.#tables].map(([type, table]) => [type, [...table.values()]]));
  }

  read(type: string): ReadonlyMap<string, Data> {
    const [own, shipped] = [this.#tables.get(type) ?? new Map<string, Data>(), this.#shipped.get(type)];
    return shipped ? new Map([...new Map([...shipped, ...own])].filter(([, record]) => !record._deleted)) : own;
  }

  change(type: string, id: string, record: Data | null): Change {
    return { type, id, record: record ?? (this.#shipped.get(type)?.has(id) ? { _id: id, _deleted: true } : null) };
  }

  commit(changes: Change[]): void {
    for (const { type, id, record } of changes) {
      const table = this.#tables.get(type) ?? new Map<string, Data>();
      this.#tables.set(type, table);
      if (record) table.set(id, record);
      else table.delete(id);
    }
  }
}
