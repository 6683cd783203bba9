import { describe, expect, it } from "vitest";
import { ownNameAt, presetDay } from "../../src/rules/day-stack/usual-day.ts";
import { Game, lettersOf } from "./support/game.ts";

const words = (chip: string) => chip.toUpperCase();
const SCHOOL = presetDay("school", words);

it.each([
  ["optimal", "MEEREEMEESSS", ",,,,,,,,,,,"],
  ["owl", "SSSMEEREEMEE", ",,,,,,,,,,,"],
  ["school", "MRRREEMEESSS", ",SCHOOL,SCHOOL,SCHOOL,,,,,,,,"],
  ["travel", "MRRERRMERSSS", ",ROAD,ROAD,,ROAD,ROAD,,,,,,"],
] as const)(
  "the ready-made %s day is laid out as the rules say, and its named chips are Rests",
  (preset, kinds, names) => {
    const { day, dayNames } = presetDay(preset, words);
    expect([lettersOf(day), dayNames.join()]).toEqual([kinds, names]);
  },
);

describe("a chip's name", () => {
  it("belongs to its slot on every day, and only to its usual kind", () => {
    expect([1, 2, 4, 5, 14].map((at) => ownNameAt(SCHOOL, at))).toEqual(["", "SCHOOL", "SCHOOL", "", "SCHOOL"]);
    expect([ownNameAt(SCHOOL, 2, "encounter"), ownNameAt({}, 2)]).toEqual(["", ""]);
  });

  it("is told with the scene, and with those who keep to it", () => {
    const game = new Game().with(["ada", "ben"], { ...SCHOOL, at: 2 });
    game.play("scene", { each: [{ member: "ben", kind: "encounter" }] });
    expect(game.told("scene")).toStrictEqual({
      type: "scene",
      at: 2,
      kind: "rest",
      name: "SCHOOL",
      parties: [
        { kind: "rest", name: "SCHOOL", place: "", members: ["ada"] },
        { kind: "encounter", place: "", members: ["ben"] },
      ],
    });
  });
});
