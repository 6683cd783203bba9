import { asData, asList, type Data } from "../common/objects.ts";
import { messageOf } from "../common/text.ts";
import type { BaseDocument } from "./document.ts";
import { documentClass, type Renderable } from "./state.ts";

/** As in Foundry, a map that iterates over its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(key: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection.`);
    return this.#entries.get(key);
  }

  getName(name: string): T | undefined {
    return this.find((entry) => Reflect.get(Object(entry), "name") === name);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  has = (key: string): boolean => this.#entries.has(key);
  delete = (key: string): boolean => this.#entries.delete(key);
  clear = (): void => this.#entries.clear();
  keys = (): Iterable<string> => this.#entries.keys();
  values = (): Iterable<T> => this.#entries.values();
  entries = (): Iterable<[string, T]> => this.#entries.entries();
  find = (test: (entry: T) => unknown): T | undefined => this.contents.find(test);
  filter = (test: (entry: T) => unknown): T[] => this.contents.filter(test);
  some = (test: (entry: T) => unknown): boolean => this.contents.some(test);
  map = <U>(change: (entry: T) => U): U[] => this.contents.map(change);
  forEach = (visit: (entry: T) => void): void => this.contents.forEach(visit);
  reduce = <U>(step: (sum: U, entry: T) => U, initial: U): U => this.contents.reduce(step, initial);

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
}

export class WorldCollection<T extends BaseDocument = BaseDocument> extends Collection<T> {
  readonly documentName: string;
  readonly apps: Renderable[] = [];
  readonly invalidDocumentIds = new Set<string>();
  readonly #invalid = new Map<string, Data>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  /** Takes in a stored record. One that its schema rejects is reported and set aside. */
  load(record: Data): T | undefined {
    const id = String(record._id);
    try {
      const document = this.#build(record, true);
      this.set(id, document);
      this.forgetInvalid(id);
      return document;
    } catch (error) {
      console.error(`Failed to initialize ${this.documentName} [${id}]: ${messageOf(error)}`);
      this.delete(id);
      this.#invalid.set(id, record);
      this.invalidDocumentIds.add(id);
      return undefined;
    }
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const record = this.#invalid.get(id);
    if (!record && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids.`);
    return record && this.#build(record, false);
  }

  forgetInvalid(id: string): void {
    this.#invalid.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  /** A compendium document's data, ready to be created in the world. */
  fromCompendium(document: BaseDocument, { keepId = false, clearFolder = false } = {}): Data {
    const data = document.toObject();
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    return {
      ...data,
      sort: 0,
      ownership: { default: 0 },
      _stats: { ...asData(data._stats), compendiumSource: document.uuid },
    };
  }

  render(context: Data = {}): void {
    for (const app of this.apps) void app.render({ ...context });
  }

  toJSON(): Data[] {
    return asList(this.map((document) => document.toObject()));
  }

  #build(record: Data, strict: boolean): T {
    // CONFIG holds the class for this collection's document name, or a subclass of it.
    return new (documentClass(this.documentName))(record, { strict }) as T;
  }
}
