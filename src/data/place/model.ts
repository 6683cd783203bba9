import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { LIMITS } from "../../rules/core/limits";
import { type Period, PERIODS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { type Entry, MOST_CHANCE, newTier, type Place, type Tier } from "../../rules/place/place";
import { choice, count, type Field, flag, keyed, list, record, type Schema, text } from "../shared/fields";
import type { Store } from "../shared/operations";
import { nameRows, type Stored, StoredModel } from "../shared/stored";

/** A row as it is stored: under its id, with its place in the order. */
export type Sorted<Row> = Omit<Row, "id"> & { sort: number };

interface LocationData extends Stored, Pick<Place, "closedDays" | "eatery" | "lodging"> {
  /** What players may read. */
  description: string;
  /** For the GM alone. */
  notes: string;
  entries: Record<string, Sorted<Entry>>;
  lender: { on: boolean; tiers: Record<string, Sorted<Tier>> };
}

function money(initial: number): Field<number> {
  return count(initial, { max: LIMITS.money });
}

function socialClass(initial: number): Field<number> {
  return count(initial, { max: LIMITS.socialClass });
}

function entryField(): Field<Sorted<Entry>> {
  const period = (initial: Period): Field<Period> => choice(PERIODS, { initial, labels: "IDLE.Period" });
  return record<Sorted<Entry>>({
    sort: count(),
    from: period("morning"),
    to: period("night"),
    text: text(),
    npcs: list(text()),
    table: text(),
    closed: flag(),
    chance: count(0, { max: MOST_CHANCE }),
    test: text(),
    modifier: count(0, { min: -LIMITS.bonus, max: LIMITS.bonus }),
    amountName: text(),
    amount: text(),
  });
}

function tierField(): Field<Sorted<Tier>> {
  const { upToClass, min, max, interest } = newTier();
  return record<Sorted<Tier>>({
    sort: count(),
    upToClass: socialClass(upToClass),
    min: money(min),
    max: money(max),
    interest: count(interest, { max: LIMITS.interest }),
  });
}

/** Format 1 kept rows in arrays, and a macro may still give them so. A dot in a key would be taken for a path. */
function keyRows(source: object, path: string): void {
  const rows: unknown = foundry.utils.getProperty(source, path);
  if (!Array.isArray(rows)) return;
  nameRows(rows);
  const pairs = rows.map(({ id, ...row }, sort) => [String(id).replaceAll(".", "_"), { ...row, sort }]);
  foundry.utils.setProperty(source, path, Object.fromEntries(pairs));
}

export function inOrder<Row>(rows: Record<string, Row & { sort: number }>): (Omit<Row, "sort"> & { id: string })[] {
  const sorted = Object.entries(rows).toSorted(([, a], [, b]) => a.sort - b.sort);
  return sorted.map(([id, { sort: _sort, ...row }]) => ({ id, ...row }));
}

export interface LocationModel extends LocationData {
  /** As the rules see it. */
  place: Place;
}

export class LocationModel extends StoredModel<Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["IDLE.Location"];

  static override defineSchema(): Schema<LocationData> {
    return {
      ...super.defineSchema(),
      description: text(),
      notes: text(),
      closedDays: list(count()),
      entries: keyed(entryField()),
      eatery: record<Place["eatery"]>({ on: flag(), price: money(1) }),
      lodging: record<Place["lodging"]>({
        on: flag(),
        price: money(1),
        minClass: socialClass(0),
        maxClass: socialClass(LIMITS.socialClass),
      }),
      lender: record<LocationData["lender"]>({ on: flag(), tiers: keyed(tierField()) }),
    };
  }

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    for (const path of ["entries", "lender.tiers"]) keyRows(source, path);
    return super.migrateData(source);
  }

  override prepareDerivedData(): void {
    const { closedDays, eatery, lodging } = this;
    const tiers = inOrder(this.lender.tiers).map(({ id: _id, ...tier }) => tier);
    const lender = { on: this.lender.on, tiers };
    this.place = { name: this.parent.name, closedDays, entries: inOrder(this.entries), eatery, lodging, lender };
  }
}

export const PLACE_STORE: Store = {
  read(): Partial<State> {
    const places: State["places"] = {};
    for (const { uuid, system } of game.items) if (system instanceof LocationModel) places[uuid] = system.place;
    return { places };
  },
};
