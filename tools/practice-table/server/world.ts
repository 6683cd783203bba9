import { applyDelta, deltaAfter } from "../common/delta.ts";
import {
  applyChanges,
  asData,
  asList,
  deepClone,
  getProperty,
  isData,
  objectsEqual,
  type Data,
} from "../common/objects.ts";
import { declaredPacks, indexEntry, packLevel, packState, worldPack, type PackMetadata } from "../common/packages.ts";
import { hasPermission, levelOf, mayWrite } from "../common/permissions.ts";
import { EMBEDDED, packTable, type Reference, type WorldRecords, type Write } from "../common/protocol.ts";
import { randomID } from "../common/text.ts";
import { stamp, type StampRules } from "./stamp.ts";
import { byId, Tables, type Change } from "./tables.ts";

export interface Plan {
  /** The write as clients are to hear of it, with ids, stamps and clean HTML. */
  write: Write;
  changes: Change[];
}

export interface WorldRules extends StampRules {
  /** The documents of each package's pack, by the pack's id. */
  packs?: Record<string, Data[]>;
}

function stored(table: ReadonlyMap<string, Data>, type: string, id: string): Data {
  const record = table.get(id);
  if (!record) throw new Error(`${type} "${id}" does not exist!`);
  return record;
}

const childrenOf = (parent: Data, type: string): Map<string, Data> => byId(asList(parent[EMBEDDED[type] ?? ""]));

type Results = Iterable<readonly [string, Data | null]>;

/** An unlinked token as it is to be stored, once a write has changed its actor. */
function withActor(token: Data, base: Data, results: Results, { type, data, options }: Write): Data {
  const written = type === "Actor" ? data : [];
  const kept = { ...asData(token.delta) };
  if (options.recursive === false)
    for (const key of written.flatMap(Object.keys)) if (isData(kept[key])) delete kept[key];
  return { ...token, delta: deltaAfter(base, kept, asData([...results][0]?.[1]), written[0] ?? {}) };
}

/** A copy of `parent` in which some children are changed, added or, for null, removed. */
function withChildren(parent: Data, type: string, results: Results): Data {
  const children = new Map([...childrenOf(parent, type), ...results]);
  return { ...parent, [EMBEDDED[type] ?? ""]: [...children.values()].filter(Boolean) };
}

function matches(record: Data, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) => {
    const [path = "", operator] = key.split("__");
    const value = getProperty(record, path);
    if (operator === "in") return Array.isArray(wanted) && wanted.includes(value);
    return objectsEqual(value, wanted) !== (operator === "ne");
  });
}

/** Reads and writes records. Like Foundry's server, it runs none of the system's data models. */
export class World {
  readonly tables: Tables;
  readonly #rules: WorldRules;

  constructor(records: WorldRecords, rules: WorldRules) {
    this.tables = new Tables(records, rules.packs ?? {});
    this.#rules = rules;
  }

  get packs(): PackMetadata[] {
    return [...declaredPacks(this.#rules), ...[...this.tables.read("Compendium").values()].map(worldPack)];
  }

  setting(key: string): unknown {
    for (const record of this.tables.read("Setting").values())
      if (record.key === key) return JSON.parse(String(record.value));
    return undefined;
  }

  can(userId: string, permission: string): boolean {
    return hasPermission(this.#user(userId), permission, this.setting("core.permissions"));
  }

  /** A pack's documents, or with `fields` their index entries. */
  readPack(pack: string, query: Data, fields?: string[]): Data[] {
    const found = [...this.tables.read(packTable(pack)).values()].filter((record) => matches(record, query));
    return fields ? found.map((record) => indexEntry(record, fields)) : found;
  }

  /** Works out a write without making it. One refused document refuses the whole batch. */
  plan(write: Write, userId: string, ownersShare = false): Plan {
    const { action, type, pack, within = [] } = write;
    const user = this.#user(userId);
    const table = pack ? packTable(pack) : (within[0]?.type ?? type);
    const top = this.tables.read(table);
    const ancestors = this.#ancestors(top, within);
    const parent = ancestors.at(-1);
    const siblings = parent ? this.#children(parent, type) : top;
    const terms = { enclosed: Boolean(pack ?? parent), granted: this.setting("core.permissions"), ownersShare };
    const results = new Map<string, Data | null>();

    const data = write.data.map((sent) => {
      const id = action === "create" && !(write.options.keepId && sent._id) ? randomID() : String(sent._id);
      if (action === "create" && (siblings.has(id) || results.has(id))) {
        throw new Error(`The _id [${id}] already exists within the ${type} collection.`);
      }
      const record = action === "create" ? sent : (results.get(id) ?? stored(siblings, type, id));
      const level = pack ? this.#packLevel(user, pack) : this.#level(user, [...ancestors, record]);
      if (!mayWrite(user, { action, type, record, changes: sent, level, ...terms })) {
        throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${id}].`);
      }
      const entry = action === "delete" ? { _id: id } : stamp(this.#rules, write, { ...sent, _id: id }, record, userId);
      const merging = action === "update" && write.options.recursive !== false;
      results.set(
        id,
        action === "delete" ? null : merging ? applyChanges(deepClone(record), entry) : { ...record, ...entry },
      );
      return entry;
    });

    let delta: Data | undefined;
    const outermost = within.reduceRight<Results>((inner, { id }, depth) => {
      const [holder, held] = [asData(ancestors[depth]), within[depth + 1]?.type ?? type];
      if (held !== "Actor") return [[id, withChildren(holder, held, inner)]];
      const token = withActor(holder, this.#baseActor(holder), inner, { ...write, data });
      delta = asData(token.delta);
      return [[id, token]];
    }, results);
    const changes = [...outermost].map(([id, record]) => this.tables.change(table, id, record));
    const before = pack ? asList(changes.map(({ id }) => top.get(id))) : undefined;
    return { write: { ...write, data, before, delta }, changes: [...changes, ...this.#leftovers(write)] };
  }

  #baseActor(token: Data): Data {
    return stored(this.tables.read("Actor"), "Actor", String(token.actorId));
  }

  /** The only actor that is anything's child is an unlinked token's own. */
  #children(parent: Data, type: string): Map<string, Data> {
    return type === "Actor"
      ? byId([applyDelta(this.#baseActor(parent), asData(parent.delta))])
      : childrenOf(parent, type);
  }

  #ancestors(top: ReadonlyMap<string, Data>, within: Reference[]): Data[] {
    const ancestors: Data[] = [];
    for (const { type, id } of within) {
      const parent = ancestors.at(-1);
      ancestors.push(stored(parent ? this.#children(parent, type) : top, type, id));
    }
    return ancestors;
  }

  /** The outermost record decides, except that a token is owned by whoever owns its actor. */
  #level(user: Data, [outermost = {}, child]: Data[]): number {
    const actor = outermost.tokens ? this.tables.read("Actor").get(String(child?.actorId)) : undefined;
    return levelOf(user, actor ?? outermost);
  }

  #packLevel(user: Data, pack: string): number {
    const metadata = this.packs.find(({ id }) => id === pack);
    if (!metadata) throw new Error(`The compendium "${pack}" does not exist!`);
    const { locked, ownership } = packState(metadata, this.setting("core.compendiumConfiguration"));
    if (locked) throw new Error(`You may not modify documents in the locked compendium "${pack}".`);
    return packLevel(ownership, Number(user.role));
  }

  /** A deleted pack takes its documents with it. */
  #leftovers({ action, type, data }: Write): Change[] {
    if (type !== "Compendium" || action !== "delete") return [];
    return data
      .map(({ _id }) => packTable(`world.${String(_id)}`))
      .flatMap((table) => [...this.tables.read(table).keys()].map((id) => this.tables.change(table, id, null)));
  }

  #user(id: string): Data {
    return stored(this.tables.read("User"), "User", id);
  }
}
