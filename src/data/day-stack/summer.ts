import type { State } from "../../rules/core/state";
import { HOLIDAYS, type Summer } from "../../rules/day-stack/summer";
import { count, list, record, type Schema, text } from "../shared/fields";
import { itemAt } from "../shared/lookup";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { type Stored, StoredModel } from "../shared/stored";
import { clocksField } from "./model";

/** A world has one, under this id. */
export const SUMMER = "Item.idleHoursSummer0";

interface SummerData extends Stored, Summer {}

export interface SummerModel extends SummerData {}

export class SummerModel extends StoredModel<Item.Implementation> {
  static override ROWS = ["clocks"];

  static override defineSchema(): Schema<SummerData> {
    const played = record<Summer["adventures"][number]>({
      id: text(),
      name: text(),
      source: text(),
      from: count(1),
      to: count(1),
    });
    return {
      ...super.defineSchema(),
      day: count(1, { min: 1 }),
      lastDay: count(HOLIDAYS, { min: 1 }),
      clocks: clocksField(),
      adventures: list(played),
    };
  }
}

export const SUMMER_STORE: Store = {
  read(): Partial<State> {
    const system = itemAt(SUMMER)?.system;
    if (!(system instanceof SummerModel)) return { summer: null };
    const { day, lastDay, clocks, adventures } = system;
    return { summer: { day, lastDay, clocks, adventures } };
  },

  operations({ summer: before }, { state: { summer: after } }): Operation[] {
    if (before || !after) return updateOf(SUMMER, changesBetween("system", before, after));
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = {
      type: "summer",
      name: game.i18n.localize("IDLE.Summer.name"),
      ownership,
      system: structuredClone(after),
    };
    return [{ action: "create", uuid: SUMMER, data }];
  },
};
