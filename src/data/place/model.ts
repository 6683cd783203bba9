import { storage } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { ALL_DAY, type Period, PERIODS } from "../../rules/core/slots";
import {
  type Entry,
  MOST_CHANCE,
  newTier,
  OPENINGS,
  type Place,
  type Tier,
  type Ware,
  WARE_KINDS,
} from "../../rules/place/place";
import {
  blankOf,
  choice,
  count,
  type Field,
  flag,
  keyed,
  list,
  record,
  rich,
  type Schema,
  text,
  translatable,
} from "../shared/fields";
import { langKey } from "../shared/package";
import { plainOf } from "../shared/rich";
import { inOrder, type Sorted } from "../shared/rows";
import { contentAt, type ContentDocument, modelAs } from "../shared/storage";
import { type Stored, StoredModel } from "../shared/stored";

/** An entry as it is written. Its `text` is rich, and is the part for the players. */
export interface WrittenEntry extends Entry {
  /** The GM's label for it, which no player is shown. It may be blank. */
  title: string;
  /** The part for the GM. */
  gm: string;
  /** Reveal leaves its people's names out. */
  unnamed: boolean;
  /** The name of a table that is still to be chosen. */
  wantedTable: string;
}

export function newEntry(): Omit<WrittenEntry, "id"> {
  const { sort: _sort, ...blank } = blankOf(entryField());
  return blank;
}

interface LocationData extends Stored, Pick<Place, "closedDays" | "eatery" | "lodging"> {
  /** What players may read. */
  description: string;
  /** For the GM alone. */
  notes: string;
  distance: number;
  /** The uuids of a Scene and a playlist of this world's, or blank. */
  scene: string;
  playlist: string;
  entries: Record<string, Sorted<WrittenEntry>>;
  lender: { on: boolean; tiers: Record<string, Sorted<Tier>> };
}

function money(initial: number): Field<number> {
  return count(initial, { max: LIMITS.money });
}

function socialClass(initial: number): Field<number> {
  return count(initial, { max: LIMITS.socialClass });
}

export function entrySchema(): Schema<Sorted<WrittenEntry>> {
  const period = (initial: Period): Field<Period> => choice(PERIODS, { initial, labels: "IDLE.Period" });
  return {
    sort: count(),
    from: period(ALL_DAY.from),
    to: period(ALL_DAY.to),
    firstDay: count(0, { max: LIMITS.days }),
    lastDay: count(0, { max: LIMITS.days }),
    weekdays: list(count()),
    opening: choice(OPENINGS, { labels: "IDLE.Opening" }),
    off: flag(),
    clock: text(),
    until: flag(),
    title: translatable(),
    text: rich(),
    gm: rich(),
    npcs: list(text()),
    unnamed: flag(),
    table: text(),
    wantedTable: text(),
    closed: flag(),
    chance: count(0, { max: MOST_CHANCE }),
    test: translatable(),
    modifier: count(0, { min: -LIMITS.bonus, max: LIMITS.bonus }),
    amountName: translatable(),
    amount: text(),
    job: translatable(),
    wage: text(),
    failedWage: text(),
    action: text(),
    wares: keyed(wareField()),
  };
}

function wareField(): Field<Sorted<Ware>> {
  return record<Sorted<Ware>>({
    sort: count(),
    kind: choice(WARE_KINDS, { labels: "IDLE.Ware.kind" }),
    name: translatable(),
    item: text(),
    price: money(1),
    stock: count(0, { max: LIMITS.score }),
  });
}

function entryField(): Field<Sorted<WrittenEntry>> {
  return record<Sorted<WrittenEntry>>(entrySchema());
}

/** An entry as the rules see it. */
export function entryForRules({ title: _title, gm: _gm, ...entry }: WrittenEntry): Entry {
  return { ...entry, text: plainOf(entry.text) };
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

export interface LocationModel extends LocationData {
  /** As the rules see it on any day, with no plot over it. */
  place: Place;
}

export class LocationModel extends StoredModel<ContentDocument> {
  static override LOCALIZATION_PREFIXES = [langKey("IDLE.Location")];

  static override defineSchema(): Schema<LocationData> {
    return {
      ...super.defineSchema(),
      description: rich(),
      notes: rich(),
      closedDays: list(count()),
      distance: count(0, { max: LIMITS.distance }),
      scene: text(),
      playlist: text(),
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

  override prepareDerivedData(): void {
    const { distance, closedDays, eatery, lodging } = this;
    const tiers = inOrder(this.lender.tiers).map(({ id: _id, ...tier }) => tier);
    const lender = { on: this.lender.on, tiers };
    const entries = inOrder(this.entries).map(entryForRules);
    this.place = { name: this.parent.name, distance, closedDays, entries, eatery, lodging, lender };
  }
}

export function locationAt(uuid: string): LocationModel | undefined {
  return modelAs(LocationModel, contentAt(uuid));
}

/** The uuids of all that may be a place. */
export function contentUuids(): string[] {
  return storage()
    .allContent()
    .map(({ uuid }) => uuid);
}
