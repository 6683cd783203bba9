import { asData, asList, mergeObject, type Data } from "../common/objects.ts";
import { messageOf } from "../common/text.ts";
import { Collection } from "./collection.ts";
import type { BaseDocument } from "./document.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { CompendiumCollection } from "./packs.ts";
import { documentClass, doubted, type Renderable } from "./state.ts";

/** Top-level documents of one kind, in the world or in a pack. */
export class DocumentCollection<T extends BaseDocument = BaseDocument> extends Collection<T> {
  readonly documentName: string;
  readonly apps: Renderable[] = [];
  readonly invalidDocumentIds = new Set<string>();
  readonly #invalid = new Map<string, Data>();
  readonly #pack: string | null;

  constructor(documentName: string, pack: string | null = null) {
    super();
    this.documentName = documentName;
    this.#pack = pack;
  }

  get documentClass(): typeof BaseDocument {
    return documentClass(this.documentName);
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

  render(context: Data = {}): void {
    for (const app of this.apps) void app.render({ ...context });
  }

  toJSON(): Data[] {
    return asList(this.map((document) => document.toObject()));
  }

  #build(record: Data, strict: boolean): T {
    // CONFIG holds the class for this collection's document name, or a subclass of it.
    return new this.documentClass(record, {
      strict,
      pack: this.#pack,
      fallback: strict && doubted("mend-invalid"),
    }) as T;
  }
}

export class WorldCollection<T extends BaseDocument = BaseDocument> extends DocumentCollection<T> {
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

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options = {},
  ): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${this.documentName} "${id}" is not in ${pack.collection}.`);
    return this.documentClass.create(mergeObject(this.fromCompendium(document, options), changes), options);
  }
}

export class Actors extends WorldCollection<Actor> {
  constructor() {
    super("Actor");
  }
}

export class Items extends WorldCollection<Item> {
  constructor() {
    super("Item");
  }
}
