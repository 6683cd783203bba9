import { asData, asList, deepClone, getProperty, setProperty, type Data } from "../../common/objects.ts";
import { TypeDataModel, type ModelContext, type Schema } from "../data-model.ts";
import { image, nameText, number, optionalText, recordFields, text, typedFields } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { AnyField, ArrayField, BooleanField, HTMLField, SchemaField, SetField, type DataField } from "../fields.ts";
import { MODES, parsed, typeOf, type Change } from "../fields/changes.ts";
import { game, host } from "../state.ts";
import { statusById } from "../statuses.ts";
import { fromUuidSync } from "../uuid.ts";
import { SHOW_ICON, applyChange } from "./effect-changes.ts";
import type { User } from "./user.ts";

const UNITS = ["seconds", "rounds", "turns"];

/** On version 14 an effect's changes are in its `system`, so every model for an effect extends this one. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const value = new AnyField({ required: true, initial: "" });
    const change = { key: text(), type: text("add"), value, phase: text("initial"), priority: number(null) };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

function fieldsOf13(): Schema {
  const counts = [...UNITS, "startTime", "startRound", "startTurn"].map((key) => [key, number(null)]);
  const change = { key: text(), value: text(), mode: number(MODES.ADD), priority: number(null) };
  return {
    changes: new ArrayField(new SchemaField(change)),
    duration: new SchemaField({ ...Object.fromEntries(counts), combat: optionalText() }),
  };
}

function fieldsOf14(): Schema {
  const duration = { value: number(null), units: text("seconds"), expiry: optionalText(), expired: new BooleanField() };
  return { duration: new SchemaField(duration), showIcon: number(SHOW_ICON.CONDITIONAL) };
}

/** A duration is kept and labelled, but nothing counts it down. */
export class ActiveEffect extends BaseDocument {
  static override documentName = "ActiveEffect";
  declare readonly changes: Change[];
  declare disabled: boolean;
  declare transfer: boolean;
  declare origin: string | null;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema(): Schema {
    return {
      ...recordFields(),
      ...typedFields("ActiveEffect", "base"),
      ...(host.generation === 13 ? fieldsOf13() : fieldsOf14()),
      name: nameText(),
      img: image(),
      description: new HTMLField(),
      disabled: new BooleanField(),
      origin: optionalText(),
      tint: text("#ffffff"),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(text()),
      sort: number(0),
    };
  }

  /** Version 14 takes the shape of 13 too. */
  static override migrateData(data: Data): Data {
    if (host.generation === 13) return super.migrateData(data);
    if (data.changes) {
      const renamed = ({ mode, value, ...change }: Data): Data => ({
        type: typeOf({ mode: Number(mode ?? MODES.ADD) }),
        value: parsed(value),
        ...change,
      });
      setProperty(data, "system.changes", asList(data.changes).map(renamed));
      delete data.changes;
    }
    const units = UNITS.find((key) => getProperty(data.duration, key));
    if (units) data.duration = { units, value: getProperty(data.duration, units) };
    return super.migrateData(data);
  }

  /** An effect that is not yet saved. Only a status with a fixed `_id` may bring other statuses with it (#10431). */
  static async fromStatusEffect(statusId: string, options: ModelContext = {}): Promise<ActiveEffect> {
    const status = statusById(statusId);
    if (!status) throw new Error(`There is no status with the id "${statusId}".`);
    const { id, hud: _hud, ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    if (statuses.length > 1 && !data._id) throw new Error(`The status "${id}" implies others, so it needs an _id.`);
    // The configured class is this one, or a subclass of it.
    const Class = this.implementation as typeof ActiveEffect;
    return Class._fromStatusEffect(id, { ...data, name: game.i18n.localize(data.name ?? ""), statuses }, options);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, options: ModelContext): Promise<ActiveEffect> {
    return new this(data, options);
  }

  /** Applies a change as if its key had this field, and gives the new value. */
  static applyField(model: BaseDocument, change: Change, field?: DataField): unknown {
    return applyChange(model, change, field)[change.key];
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return spanOf(this._source) !== undefined || this.statuses.size > 0;
  }

  /** The actor that it changes, or the item that keeps it to itself. */
  get target(): BaseDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get sourceName(): string {
    if (!this.origin) return "None";
    const name = fromUuidSync(this.origin, { strict: false })?.name;
    return typeof name === "string" ? name : "Unknown";
  }

  apply(actor: BaseDocument, change: Change): Data {
    return applyChange(actor, change);
  }

  /** With no canvas, there is no token for its name to float over. */
  _displayScrollingStatus(_enabled: boolean): void {}

  override prepareDerivedData(): void {
    this.duration.label = spanOf(this._source) ?? "None";
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false });
  }

  protected override _initialize(): void {
    if (host.generation > 13)
      Object.defineProperty(this, "changes", { get: () => getProperty(this.system, "changes"), configurable: true });
    super._initialize();
  }
}

function spanOf(source: Data): string | undefined {
  const duration = asData(source.duration);
  const units = UNITS.find((key) => duration[key]);
  const length = Number(units ? duration[units] : duration.value);
  return length ? `${length} ${units ?? String(duration.units)}` : undefined;
}
