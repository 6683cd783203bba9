import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { installed } from "../../installed";
import { fieldPathsOf } from "./field-paths";
import { count, type Schema } from "./fields";
import { FORMAT, isNewer } from "./format";
import { langKey } from "./package";
import { rewriteAt } from "./paths";
import { asRich } from "./rich";
import { keyRows, nameRows } from "./rows";
import type { AnyModel, ContentDocument } from "./storage";

export interface Stored {
  format: number;
}

export type ModelParent = Actor.Implementation | ContentDocument | Combat.Implementation | ChatMessage.Implementation;

/** Refuses a write to, or of, data from a later release: our models would drop what they do not know. */
export function refusesNewer(...systems: unknown[]): boolean {
  const newer = systems.some(isNewer);
  if (newer) ui.notifications.warn(game.i18n.localize(langKey("IDLE.Refusal.newerFormat")));
  return newer;
}

/** Brings an older document up to date ahead of a write to it, and says whether that write may go on. */
export type BeforeEdit = (model: AnyModel, changes: object, options: object) => boolean | Promise<boolean>;

function beforeEdit(...given: Parameters<BeforeEdit>): ReturnType<BeforeEdit> {
  return installed().sole.beforeEdit?.(...given) ?? true;
}

/** The base of every model: it carries the format that it was saved in. */
export abstract class StoredModel<Document extends ModelParent> extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  Document
> {
  /** The paths of lists whose rows are told apart by id. */
  static ROWS: readonly string[] = [];

  /** Groups of paths that make sense only together. A change to one stands in the way of undoing a change to another. */
  static LINKED: readonly (readonly string[])[] = [];

  /** By format, the paths that `migrateData` reshapes in data from before it. The migration saves them with its stamp. */
  static RESHAPED: Readonly<Record<number, readonly string[]>> = {};

  declare format: number;
  declare ["constructor"]: typeof StoredModel;

  /** The paths of its rich text. */
  static get RICH(): readonly string[] {
    return fieldPathsOf(this.schema).rich;
  }

  /** The paths of all that a translator may change. */
  static get WORDS(): readonly string[] {
    return fieldPathsOf(this.schema).words;
  }

  static override defineSchema(): Schema<Stored> {
    return { format: count(FORMAT) };
  }

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    for (const path of this.ROWS) nameRows(foundry.utils.getProperty(source, path));
    for (const path of fieldPathsOf(this.schema).keyed) keyRows(source, path);
    for (const path of this.RICH) rewriteAt(source, path, (text) => asRich(text, source.format === 1));
    return super.migrateData(source);
  }

  /** Its name, for a model that keeps one apart from its document's. */
  ownName(): string | undefined {
    return undefined;
  }

  reshapedSince(format: number): string[] {
    return Object.entries(this.constructor.RESHAPED).flatMap(([step, paths]) => (Number(step) > format ? paths : []));
  }

  /** Whether these changes would be misread, or would break something, if they were saved to data of that format. */
  isReshapedBy(changes: object, format: number): boolean {
    const { rich, keyed } = fieldPathsOf(this.constructor.schema);
    const paths = [...(format === 1 ? [...rich, ...keyed] : []), ...this.reshapedSince(format)];
    return paths.some((path) => foundry.utils.hasProperty(changes, `system.${path}`));
  }

  // These are methods and not hooks, because a write with `noHook` skips the hooks.

  protected override _preCreate(): Promise<boolean> {
    return Promise.resolve(!refusesNewer(this));
  }

  protected override _preUpdate(changes: object, options: object): Promise<boolean> {
    if (refusesNewer(this, foundry.utils.getProperty(changes, "system"))) return Promise.resolve(false);
    return Promise.resolve(beforeEdit(this, changes, options));
  }

  protected override _preDelete(options: object): Promise<boolean> {
    // An old actor is migrated before one of its items is deleted, or a later migration would make that item again.
    return Promise.resolve(!this.parent.isEmbedded || beforeEdit(this, {}, options));
  }
}
