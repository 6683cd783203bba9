// What the GM has picked in Sheet fields, for a system that has no adapter of its own. Each pick is a world setting, which
// a macro may have set to anything.
import * as v from "valibot";
import { keysOf, recordOf } from "../../rules/core/records";
import { PACKAGE } from "../shared/package";

export const DIRECTIONS = ["down", "up"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Blank if nothing is picked. */
const text = v.fallback(v.string(), "");
const direction = v.fallback(v.picklist(DIRECTIONS), "down");
const positive = v.pipe(v.number(), v.integer(), v.minValue(1));

const PICKS = v.object({
  lossField: text,
  lossDirection: direction,
  /** The value that a loss must never reach. With 0 it is the field's own end. */
  lossEnd: v.fallback(positive, 0),
  /** The coin that prices are in. */
  moneyField: text,
  /** Every size of coin, that one included, and its worth in the smallest. */
  coins: v.fallback(v.array(v.object({ path: v.string(), worth: positive })), []),
  foodField: text,
  /** The data of an item, which is kept so that more can be made after the last has been eaten. */
  foodItem: v.fallback(v.looseObject({ name: text, type: text }), { name: "", type: "" }),
  /** The path of that item's quantity. */
  foodCount: text,
  foodMeals: v.fallback(positive, 1),
  /** The id of one of the host's statuses. */
  fatigueStatus: text,
  /** A number that each level of fatigue changes by 1, or a box that any fatigue ticks. */
  fatigueField: text,
  fatigueDirection: direction,
});

export type Picks = v.InferOutput<typeof PICKS>;

export const NO_PICKS: Picks = v.parse(PICKS, {});

export function registerPicks(onChange: () => void): void {
  for (const [name, usual] of Object.entries(NO_PICKS)) {
    const setting = { scope: "world", config: false, type: usual.constructor, default: usual, onChange };
    // The types cannot match a setting to its name in a loop.
    game.settings.register(PACKAGE, name as never, setting as never);
  }
}

export function savedPicks(): Picks {
  const saved = recordOf(keysOf(NO_PICKS), (name) => game.settings.get(PACKAGE, name));
  return v.parse(PICKS, saved);
}

export async function savePicks(picks: Picks): Promise<void> {
  const saved = savedPicks();
  const changed = keysOf(picks).filter((name) => JSON.stringify(picks[name]) !== JSON.stringify(saved[name]));
  await Promise.all(changed.map((name) => game.settings.set(PACKAGE, name, picks[name])));
}
