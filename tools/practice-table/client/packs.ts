import { getProperty, setProperty, type Data } from "../common/objects.ts";
import { OWNERSHIP, ROLES, type PackMetadata } from "../common/protocol.ts";
import { Collection } from "./collections.ts";
import type { BaseDocument } from "./document.ts";
import type { User } from "./documents/user.ts";
import { documentClass, game } from "./state.ts";

/** A locked compendium. As a collection it holds only the documents that have been asked for. */
export class Pack extends Collection<BaseDocument> {
  readonly locked = true;
  readonly index = new Collection<Data>();
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  readonly #records: Map<string, Data>;

  constructor(metadata: PackMetadata, records: Data[]) {
    super();
    this.collection = `${game.system.id}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName: game.system.id, packageType: "system" };
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.#records = new Map(records.map((record) => [String(record._id), record]));
    for (const [_id, { name, img, type, sort, folder }] of this.#records) {
      this.index.set(_id, { _id, name, img, type, sort, folder, uuid: this.getUuid(_id) });
    }
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User): number {
    if (user.isGM) return OWNERSHIP.OWNER;
    const granted = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER" })
      .filter(([role]) => user.role >= Number(getProperty(ROLES, role)))
      .map(([, level]) => Number(getProperty(OWNERSHIP, level)));
    return Math.max(OWNERSHIP.NONE, ...granted);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const [id, entry] of this.index.entries()) {
      for (const path of fields) setProperty(entry, path, getProperty(this.#records.get(id), path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<BaseDocument | undefined> {
    const record = this.#records.get(id);
    if (record && !this.has(id))
      this.set(id, new (documentClass(this.documentName))(record, { pack: this.collection }));
    return this.get(id);
  }

  async getDocuments(query: Data = {}): Promise<BaseDocument[]> {
    const matches = (record: Data): boolean =>
      Object.entries(query).every(([path, value]) => getProperty(record, path) === value);
    const ids = [...this.#records].filter(([, record]) => matches(record)).map(([id]) => id);
    return (await Promise.all(ids.map((id) => this.getDocument(id)))).filter((document) => document !== undefined);
  }
}
