import { applyChanges, asData, asList, deepClone, getProperty, setProperty, type Data } from "../common/objects.ts";
import { mayWrite } from "../common/permissions.ts";
import { EMBEDDED, OWNERSHIP, type Manifest, type WorldRecords, type Write } from "../common/protocol.ts";
import { randomID } from "../common/text.ts";

/** A top-level record as it is to be stored; `record` is null for a deletion. */
export interface Change {
  type: string;
  id: string;
  record: Data | null;
}

export interface Plan {
  /** The write as clients are to hear of it, with ids, stamps and clean HTML. */
  write: Write;
  changes: Change[];
}

export interface WorldRules {
  manifest: Manifest;
  sanitise(html: string): string;
}

const CORE_HTML: Record<string, string[]> = { ChatMessage: ["content", "flavor"], JournalEntryPage: ["text.content"] };

const byId = (records: Data[]): Map<string, Data> => new Map(records.map((record) => [String(record._id), record]));

/** The stored records. Like Foundry's server, it runs none of the system's data models. */
export class World {
  readonly #tables = new Map<string, Map<string, Data>>();
  readonly #rules: WorldRules;

  constructor(records: WorldRecords, rules: WorldRules) {
    for (const [type, list] of Object.entries(records)) this.#tables.set(type, byId(deepClone(list)));
    this.#rules = rules;
  }

  get records(): WorldRecords {
    return Object.fromEntries([...this.#tables].map(([type, table]) => [type, [...table.values()]]));
  }

  /** Works out a write without making it. One refused document refuses the whole batch. */
  plan(write: Write, userId: string): Plan {
    const { action, type } = write;
    const user = this.#stored(this.#table("User"), "User", userId);
    const parent = write.parent && this.#stored(this.#table(write.parent.type), write.parent.type, write.parent.id);
    const field = EMBEDDED[type] ?? "";
    const siblings = parent ? byId(asList(parent[field])) : this.#table(type);
    const results = new Map<string, Data | null>();

    const data = write.data.map((sent) => {
      const id = action === "create" && !(write.options.keepId && sent._id) ? randomID() : String(sent._id);
      if (action === "create" && (siblings.has(id) || results.has(id))) {
        throw new Error(`The _id [${id}] already exists within the ${type} collection.`);
      }
      const record = action === "create" ? sent : (results.get(id) ?? this.#stored(siblings, type, id));
      if (!mayWrite(user, { action, type, record, changes: sent, parent })) {
        throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${id}].`);
      }
      const entry = action === "delete" ? { _id: id } : this.#stamp(write, { ...sent, _id: id }, record, userId);
      results.set(
        id,
        action === "delete" ? null : action === "create" ? entry : applyChanges(deepClone(record), entry),
      );
      return entry;
    });

    if (!write.parent)
      return { write: { ...write, data }, changes: [...results].map(([id, record]) => ({ type, id, record })) };
    const children = [...new Map([...siblings, ...results]).values()].filter(Boolean);
    return { write: { ...write, data }, changes: [{ ...write.parent, record: { ...parent, [field]: children } }] };
  }

  commit(changes: Change[]): void {
    for (const { type, id, record } of changes) {
      if (record) this.#table(type).set(id, record);
      else this.#table(type).delete(id);
    }
  }

  #stamp({ action, type, parent }: Write, entry: Data, record: Data, userId: string): Data {
    const declared = this.#rules.manifest.documentTypes?.[type]?.[String(record.type)]?.htmlFields ?? [];
    for (const path of [...(CORE_HTML[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
      const html = getProperty(entry, path);
      if (typeof html === "string") setProperty(entry, path, this.#rules.sanitise(html));
    }
    const now = Date.now();
    const stats: Data = { ...asData(entry._stats), modifiedTime: now, lastModifiedBy: userId };
    if (action === "create") {
      stats.createdTime = now;
      if (entry.ownership && !parent) entry.ownership = { [userId]: OWNERSHIP.OWNER, ...asData(entry.ownership) };
    }
    return { ...entry, _stats: stats };
  }

  #table(type: string): Map<string, Data> {
    const table = this.#tables.get(type) ?? new Map<string, Data>();
    this.#tables.set(type, table);
    return table;
  }

  #stored(table: Map<string, Data>, type: string, id: string): Data {
    const record = table.get(id);
    if (!record) throw new Error(`${type} "${id}" does not exist!`);
    return record;
  }
}
