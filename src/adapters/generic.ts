import type { Adapter } from "../data/host/adapter";
import { fieldAt, fieldName, numberAt, preparedNumber } from "../data/shared/actor-numbers";
import { PACKAGE } from "../data/shared/package";
import { keysOf } from "../rules/core/records";
import type { Gauge, Vitals } from "../rules/host/hosted";

// Any system. It touches only the fields that the GM has picked.

export const PICKS = { gauge: "lossField", money: "moneyField", food: "foodField" } as const;
export const DIRECTIONS = ["down", "up"] as const;

export function registerPicks(onChange: () => void): void {
  const hidden = { scope: "world", config: false, type: String, onChange } as const;
  for (const name of Object.values(PICKS)) game.settings.register(PACKAGE, name, { ...hidden, default: "" });
  game.settings.register(PACKAGE, "lossDirection", { ...hidden, default: "down" });
}

export function pickedPath(part: keyof typeof PICKS): string {
  return game.settings.get(PACKAGE, PICKS[part]);
}

function gaugeOf(actor: Actor.Implementation, path: string, value: number): Gauge {
  const { min = 0, max = Infinity } = fieldAt(actor, path);
  const full = path.endsWith(".value") ? preparedNumber(actor, path.replace(/value$/, "max")) : undefined;
  const step = game.settings.get(PACKAGE, "lossDirection") === "up" ? 1 : -1;
  return { name: fieldName(actor, path), value, step, least: Math.max(min ?? 0, 0), most: full ?? max ?? Infinity };
}

export const GENERIC: Adapter = {
  read(actor): Partial<Vitals> {
    const missing: Vitals["missing"] = {};
    const readPart = (part: keyof typeof PICKS): number | null => {
      const path = pickedPath(part);
      const value = path ? numberAt(actor, path) : null;
      if (value === undefined) missing[part] = path;
      return value ?? null;
    };
    const gaugeValue = readPart("gauge");
    const gauge = gaugeValue === null ? null : gaugeOf(actor, pickedPath("gauge"), gaugeValue);
    return { gauge, money: readPart("money"), food: readPart("food"), missing };
  },

  store(actor, { gauge, money, food }): ReturnType<Adapter["store"]> {
    const values = { gauge: gauge?.value ?? null, money, food };
    const held = keysOf(PICKS).filter((part) => values[part] !== null);
    return { [actor.uuid]: Object.fromEntries(held.map((part) => [pickedPath(part), values[part]])) };
  },
};
