import { drawPlot } from "../../../src/rules/day-stack/surprise.ts";
import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import { entry, frozen, Game, place } from "./game.ts";

export const shut = (from, to, more = {}) => place({ entries: [entry({ from, to, closed: true, ...more })] });
export const TOWN = {
  green: place({}),
  shop: shut("evening", "night"),
  bakery: shut("afternoon", "night"),
  inn: shut("morning", "afternoon"),
  chapel: place({ closedDays: [0, 1] }),
  ferry: shut("morning", "night", { chance: 2 }),
  cave: place({}),
};
const KNOWN = Object.keys(TOWN).filter((name) => name !== "cave");

export function drawn(seed, places, more = {}) {
  let last = seed * 7919 + 1;
  const die = (sides) => ((last = (last * 48271) % 2147483647) % sides) + 1;
  const setting = { places, known: KNOWN, residents: ["nan", "tom", "pip", "ivy"], used: [], ...more };
  return drawPlot(RULEBOOK, frozen(new Game().state), frozen(setting), die);
}

export const placesOf = ({ trail }) => trail.map((stop) => stop.place);
