// Journals, tables, folders, macros and adventures.
import { asData, asList, type Data } from "../../common/objects.ts";
import { levelOf } from "../../common/permissions.ts";
import { OWNERSHIP } from "../../common/protocol.ts";
import { escapeHTML } from "../../common/text.ts";
import type { Collection } from "../collection.ts";
import type { Schema } from "../data-model.ts";
import { Roll } from "../dice.ts";
import {
  image,
  listedFields,
  number,
  optionalText,
  recordFields,
  ReferenceField,
  text,
  typedFields,
} from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { EmbeddedField } from "../embedded.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { documentClass, game } from "../state.ts";
import type { User } from "./user.ts";

const oneOf = (...choices: string[]): StringField => new StringField({ required: true, choices, initial: choices[0] });

export class JournalEntryPage extends BaseDocument {
  static override documentName = "JournalEntryPage";
  declare title: { show: boolean };
  declare text: { content?: string };
  declare src: string | null;
  declare image: { caption?: string };

  static override defineSchema(): Schema {
    const { folder: _folder, ...listed } = listedFields();
    return {
      ...listed,
      ownership: new ObjectField({ initial: { default: -1 } }),
      ...typedFields("JournalEntryPage", "text", "image", "pdf", "video"),
      src: optionalText(),
      image: new SchemaField({ caption: new StringField() }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ format: number(1), content: new StringField(), markdown: new StringField() }),
    };
  }

  /** A page with ownership of its own does not follow its entry's. */
  override getUserLevel(user: User): number {
    const own = levelOf(user._source, { ownership: { default: OWNERSHIP.INHERIT, ...asData(this._source.ownership) } });
    return this.pack || own === OWNERSHIP.INHERIT ? super.getUserLevel(user) : own;
  }
}

export class JournalEntry extends BaseDocument {
  static override documentName = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listedFields(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

export class TableResult extends BaseDocument {
  static override documentName = "TableResult";
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...recordFields(),
      type: oneOf("text", "document"),
      name: text(),
      img: image(),
      description: text(),
      documentUuid: optionalText(),
      weight: number(1),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: new BooleanField(),
    };
  }
}

export function resultHTML({ name, description, documentUuid }: TableResult): string {
  const title = documentUuid ? `@UUID[${documentUuid}]` : name && `<strong>${escapeHTML(name)}</strong>`;
  return `<div>${title}</div><div>${description}</div>`;
}

export class RollTable extends BaseDocument {
  static override documentName = "RollTable";
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      img: image(),
      description: text(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      results: new EmbeddedField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** Rolls until a result comes up, and posts nothing. With no formula it saves one first, which a locked pack refuses. */
  async roll(): Promise<{ roll: Roll; results: TableResult[] }> {
    if (!this.formula) await this.update({ formula: `1d${this.results.size || 1}` });
    for (let tries = 1; ; tries++) {
      const roll = await new Roll(this.formula).evaluate();
      const results = this.getResultsForRoll(roll.total);
      if (results.length || !this.results.some(({ drawn }) => !drawn) || tries === 10_000) return { roll, results };
    }
  }

  /** Rolls and posts. Without replacement it also marks the results as drawn, except in a pack. */
  async draw({ displayChat = true, ...options }: Data = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const { roll, results } = await this.roll();
    const drawn = this.replacement || this.pack ? [] : results.map(({ id }) => ({ _id: id, drawn: true }));
    if (drawn.length) await this.updateEmbeddedDocuments("TableResult", drawn);
    const message = { flavor: `${escapeHTML(this.name)}: ${roll.total}`, content: results.map(resultHTML).join("") };
    if (displayChat && results.length) await roll.toMessage(message, options);
    return { roll, results };
  }
}

export class Folder extends BaseDocument {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...listed } = listedFields();
    const type = new StringField({
      required: true,
      choices: ["Actor", "Item", "JournalEntry", "RollTable", "Macro", "Scene", "Adventure"],
    });
    return { ...listed, type, description: text(), sorting: oneOf("a", "m"), color: optionalText() };
  }

  get ancestors(): Folder[] {
    return this.folder instanceof Folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  get contents(): BaseDocument[] {
    return game.collections.get(String(this.type))?.filter((document) => document.folder === this) ?? [];
  }
}

export class Macro extends BaseDocument {
  static override documentName = "Macro";
  declare command: string;

  static override defineSchema(): Schema {
    const author = new ReferenceField("User", () => game.userId);
    return {
      ...listedFields(),
      author,
      type: oneOf("chat", "script"),
      img: image(),
      scope: text("global"),
      command: text(),
    };
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type === "chat") return documentClass("ChatMessage").create({ content: this.command });
    if (!game.user.can("MACRO_SCRIPT")) return void notifications.warn("You may not run script macros.");
    const { character } = game.user;
    const names = { speaker: {}, actor: character, token: null, character, scope, ...scope };
    // oxlint-disable-next-line typescript/no-implied-eval -- running the user's script is what a macro is for
    const script = new Function(...Object.keys(names), `return (async () => {${this.command}\n})();`);
    return script.apply(this, Object.values(names));
  }
}

const ADVENTURE_CONTENTS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
  combats: "Combat",
  scenes: "Scene",
};

/** As in Foundry, an adventure's contents read as a Set of documents. */
class ContentsField extends ArrayField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super(new ObjectField());
    this.#documentName = documentName;
  }

  override initialize(value: unknown): unknown {
    return new Set(asList(value).map((data) => new (documentClass(this.#documentName))(data)));
  }
}

export class Adventure extends BaseDocument {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...listed } = listedFields();
    const contents = Object.entries(ADVENTURE_CONTENTS).map(([key, name]) => [key, new ContentsField(name)]);
    return {
      ...listed,
      img: image(),
      caption: text(),
      description: text(),
      ...Object.fromEntries(contents),
    };
  }

  /** Keeps ids, and overwrites the world's documents that have them. */
  async import(options: Data = {}): Promise<void> {
    if (!Hooks.call("preImportAdventure", this, options, {}, {})) return;
    for (const [key, name] of Object.entries(ADVENTURE_CONTENTS)) {
      const records = asList(this._source[key]);
      const known = records.filter(({ _id }) => game.collections.get(name)?.has(String(_id)));
      await documentClass(name).createDocuments(
        records.filter((record) => !known.includes(record)),
        { keepId: true },
      );
      await documentClass(name).updateDocuments(known, { recursive: false });
    }
    Hooks.callAll("importAdventure", this, options);
  }
}
