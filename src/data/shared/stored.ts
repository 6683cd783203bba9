import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { count, type Schema } from "./fields";
import { FORMAT, isNewer } from "./format";
import type { Keeper } from "./keeping";
import { rewriteAt } from "./paths";
import { asRich } from "./rich";
import { keyRows, nameRows } from "./rows";

export interface Stored {
  format: number;
}

type Parent = Actor.Implementation | Keeper | Combat.Implementation | ChatMessage.Implementation;

/** Refuses a write to, or of, data from a later release: our models would drop what they do not know. */
export function refusesNewer(...systems: unknown[]): boolean {
  const newer = systems.some(isNewer);
  if (newer) ui.notifications.warn(game.i18n.localize("IDLE.Refusal.newerFormat"));
  return newer;
}

/** The base of every model: it carries the format that it was saved in. */
export abstract class StoredModel<Document extends Parent> extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  Document
> {
  /** The paths of lists whose rows are told apart by id. */
  static ROWS: readonly string[] = [];

  /** The paths of rows that are kept by key. */
  static KEYED: readonly string[] = [];

  /** The paths of rich text. */
  static RICH: readonly string[] = [];

  /** Groups of paths that make sense only together. A change to one stands in the way of undoing a change to another. */
  static LINKED: readonly (readonly string[])[] = [];

  declare format: number;

  static override defineSchema(): Schema<Stored> {
    return { format: count(FORMAT) };
  }

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    for (const path of this.ROWS) nameRows(foundry.utils.getProperty(source, path));
    for (const path of this.KEYED) keyRows(source, path);
    for (const path of this.RICH) rewriteAt(source, path, (text) => asRich(text, source.format === 1));
    return super.migrateData(source);
  }

  // These are methods and not hooks, because a write with `noHook` skips the hooks.

  protected override _preCreate(): Promise<boolean> {
    return Promise.resolve(!refusesNewer(this));
  }

  protected override _preUpdate(changes: object, _options: object): Promise<boolean> {
    return Promise.resolve(!refusesNewer(this, foundry.utils.getProperty(changes, "system")));
  }
}
