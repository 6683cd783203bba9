// Fields that hold one value.
import { deepClone, getProperty, type Data } from "../../common/objects.ts";
import { parseUuid } from "../uuid.ts";
import { DataField, type FieldOptions } from "./field.ts";

export class AnyField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: true, ...options });
  }

  protected cast(value: unknown): unknown {
    return deepClone(value);
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare integer?: boolean;
  declare positive?: boolean;
  declare step?: number;

  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected cast(value: unknown): unknown {
    const { integer, step, min = -Infinity, max = Infinity } = this;
    if (value === "" && this.nullable) return null;
    const stepped = step ? Number((Math.round(Number(value) / step) * step).toFixed(8)) : Number(value);
    return Math.min(max, Math.max(min, integer ? Math.round(stepped) : stepped));
  }

  protected override check(value: unknown, path: string): string[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return [`${path}: must be a finite number`];
    return this.positive && value <= 0 ? [`${path}: must be positive`] : this.checkChoice(value, path);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  /** An emptied input sends "", which a field that takes null but no blank reads as null. */
  protected cast(value: unknown): unknown {
    const text = this.trim ? String(value).trim() : String(value);
    return !text && !this.blank && this.nullable ? null : text;
  }

  protected override empty(): unknown {
    return this.blank ? "" : super.empty();
  }

  protected override check(value: unknown, path: string): string[] {
    if (value === "") return this.blank ? [] : [`${path}: may not be a blank string`];
    const fault = this.misfit(String(value));
    return fault ? [`${path}: ${fault}`] : this.checkChoice(String(value), path);
  }

  /** What is wrong with a text for this kind of field, if anything is. */
  protected misfit(_text: string): string | false {
    return false;
  }
}

/** The server cleans it only if the manifest lists it under `htmlFields`. */
export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  override toFormGroup(group: Data = {}, input: Data = {}): HTMLElement {
    return super.toFormGroup({ stacked: true, ...group }, input);
  }
}

const OPTIONAL = { required: true, nullable: true, blank: false, initial: null };

export class DocumentIdField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ ...OPTIONAL, ...options });
  }

  protected override cast(value: unknown): unknown {
    return super.cast(getProperty(value, "id") ?? value);
  }

  protected override misfit(id: string): string | false {
    return !/^[a-zA-Z0-9]{16}$/.test(id) && "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  declare type?: string;
  declare embedded?: boolean;

  constructor(options: FieldOptions = {}) {
    super({ ...OPTIONAL, ...options });
  }

  protected override misfit(uuid: string): string | false {
    const parsed = parseUuid(uuid);
    if (!parsed?.type || !/^[a-zA-Z0-9]{16}$/.test(parsed.id)) return "must be a valid document UUID";
    if (this.type && parsed.type !== this.type) return `must be the UUID of a document of type ${this.type}`;
    const misplaced = this.embedded !== undefined && this.embedded !== parsed.embedded.length > 0;
    return misplaced && `${this.embedded ? "must" : "may not"} be an embedded document`;
  }
}

const IMAGE = ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"];
const EXTENSIONS: Record<string, string[]> = {
  IMAGE,
  TEXTURE: [...IMAGE, "basis", "ktx2"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
  TEXT: ["csv", "json", "md", "pdf", "tsv", "txt", "xml", "yml", "yaml"],
  FONT: ["otf", "ttf", "woff", "woff2"],
};

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super({ ...OPTIONAL, required: false, ...options });
    if (!options.categories?.length || options.categories.some((category) => !EXTENSIONS[category]))
      throw new Error(`A FilePathField needs categories from ${Object.keys(EXTENSIONS).join(", ")}.`);
  }

  protected override misfit(path: string): string | false {
    const extension = /^data:\w+\/(\w+)/.exec(path)?.[1] ?? /\.(\w+)(\?.*)?$/.exec(path)?.[1] ?? "";
    const known = this.categories.some((category) => EXTENSIONS[category]?.includes(extension.toLowerCase()));
    return !known && "does not have a valid file extension";
  }
}

/** Stored as JSON text, so it is always replaced whole. */
export class JSONField extends DataField {
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}
