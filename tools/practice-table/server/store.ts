import type { WorldRecords } from "../common/protocol.ts";
import type { Change } from "./tables.ts";

const RECORDS = "records";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(new Error(`The browser's storage failed: ${request.error?.message}`));
  });
}

/** A world in IndexedDB, one row for each document, so a write costs the same in a world of any size. */
export class Store {
  readonly #database: IDBDatabase;

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  static async open(world: string): Promise<Store> {
    const request = indexedDB.open(`practice-table.${world}`);
    request.onupgradeneeded = (): void => void request.result.createObjectStore(RECORDS, { keyPath: ["type", "id"] });
    return new Store(await result(request));
  }

  async load(): Promise<WorldRecords> {
    const rows = await result<Change[]>(this.#database.transaction(RECORDS).objectStore(RECORDS).getAll());
    const records: WorldRecords = {};
    for (const { type, record } of rows) if (record) (records[type] ??= []).push(record);
    return records;
  }

  save(changes: Change[]): Promise<void> {
    return this.#write((rows) => {
      for (const change of changes) {
        if (change.record) rows.put(change);
        else rows.delete([change.type, change.id]);
      }
    });
  }

  replace(records: WorldRecords): Promise<void> {
    return this.#write((rows) => {
      rows.clear();
      for (const [type, list] of Object.entries(records)) {
        for (const record of list) rows.put({ type, id: record._id, record });
      }
    });
  }

  #write(work: (rows: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(RECORDS, "readwrite");
      transaction.oncomplete = (): void => resolve();
      transaction.onabort = (): void => reject(new Error(`The browser could not save: ${transaction.error?.message}`));
      work(transaction.objectStore(RECORDS));
      transaction.commit();
    });
  }
}
