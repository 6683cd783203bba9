// A character of another game, for the module's rules.
import { rulebookOf } from "../../../src/rules/core/rulebook.ts";
import { STACK_RULES } from "../../../src/rules/day-stack/rules.ts";
import { lossesOf, NO_VITALS } from "../../../src/rules/host/hosted.ts";
import { HOST_RULES } from "../../../src/rules/host/rules.ts";
import { Game, place } from "./game.ts";

const rulebook = rulebookOf([STACK_RULES, HOST_RULES]);

export const stamina = (value: number) => ({ name: "Stamina", value, step: -1, least: 0, most: 10 });
export const weariness = (value: number) => ({ name: "Weariness", value, step: 1, least: 0, most: 6 });
export const recovery = (more = {}) => ({ meal: 2, night: 4, meals: 2, eaten: 0, spent: false, ...more });
const places = {
  inn: place({
    eatery: { on: true, price: 3 },
    lodging: { on: true, price: 2, minClass: 0, maxClass: 4 },
    lender: { on: true, tiers: [{ upToClass: 8, min: 1, max: 100, interest: 10 }] },
  }),
};

/** Ansa, a character of another game, on an adventure that starts in scene `at`. */
export function hosting(vitals: object, at = 1, terms: object = { findBeds: false }) {
  const game = Object.assign(new Game({ places }), { rulebook });
  game.state.hosted = { ansa: { ...NO_VITALS, ...vitals } };
  game.play("start", { name: "Go", members: ["ansa"], at, ...terms });
  const now = () => game.state.hosted!.ansa!;
  return { game, now, reading: () => [now().gauge?.value, lossesOf(game.state, "ansa")] };
}
