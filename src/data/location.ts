import { PERIODS } from "../rules/day/slots";
import { LIMITS } from "../rules/limits";
import { type Entry, newTier, type Place, type Tier } from "../rules/place/place";
import { choice, count, type Field, flag, list, record, type Schema, signed, text } from "./fields";
import { StoredModel } from "./stored";

function money(initial: number): Field {
  return count(initial, { max: LIMITS.money });
}

function socialClass(initial: number): Field {
  return count(initial, { max: 8 });
}

export class LocationModel extends StoredModel<Item.Implementation> {
  /** What players may read. */
  declare description: string;
  /** For the GM alone. */
  declare notes: string;
  declare closedDays: number[];
  declare entries: Entry[];
  declare eatery: Place["eatery"];
  declare lodging: Place["lodging"];
  declare lender: Place["lender"];

  static override ROWS = ["entries"];

  static override defineSchema(): Schema {
    const entry = record<Entry>({
      id: text(),
      from: choice(PERIODS),
      to: choice(PERIODS, "night"),
      text: text(),
      npcs: list(text()),
      table: text(),
      closed: flag(),
      chance: count(0, { max: 5 }),
      test: text(),
      modifier: signed(),
      amountName: text(),
      amount: text(),
    });
    const usual = newTier();
    const tier = record<Tier>({
      upToClass: socialClass(usual.upToClass),
      min: money(usual.min),
      max: money(usual.max),
      interest: count(usual.interest),
    });
    return {
      ...super.defineSchema(),
      description: text(),
      notes: text(),
      closedDays: list(count()),
      entries: list(entry),
      eatery: record<Place["eatery"]>({ on: flag(), price: money(1) }),
      lodging: record<Place["lodging"]>({
        on: flag(),
        price: money(1),
        minClass: socialClass(0),
        maxClass: socialClass(8),
      }),
      lender: record<Place["lender"]>({ on: flag(), tiers: list(tier) }),
    };
  }

  get place(): Place {
    const { closedDays, entries, eatery, lodging, lender } = this;
    return { name: this.parent.name, closedDays, entries, eatery, lodging, lender };
  }
}
