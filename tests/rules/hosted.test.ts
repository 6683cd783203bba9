import { describe, expect, it } from "vitest";
import { decide } from "../../src/rules/core/decide.ts";
import { install } from "../../src/rules/core/rulebook.ts";
import { DAY_STACK } from "../../src/rules/day-stack/feature.ts";
import { admit } from "../../src/rules/day-stack/member.ts";
import { HOSTS } from "../../src/rules/host/feature.ts";
import { lossesOf, NO_VITALS } from "../../src/rules/host/hosted.ts";
import { HOSTED_MEMBER } from "../../src/rules/host/member.ts";

install(DAY_STACK, HOSTS);
admit(HOSTED_MEMBER);

function playing(gauge, at: number) {
  const recovery = { meal: 1, night: 2, meals: 2, eaten: 0, spent: false };
  let state = {
    options: { week: 7 },
    places: {},
    adventure: null,
    hosted: { ansa: { ...NO_VITALS, gauge, recovery } },
  };
  const play = (command) => {
    const decision = decide(state, command, { id: "c" });
    state = decision.state;
    return decision.events;
  };
  play({ type: "start", name: "Go", members: ["ansa"], at });
  return { play, reading: () => [state.hosted.ansa.gauge.value, lossesOf(state, "ansa")] };
}

describe("a gauge that counts up", () => {
  const weariness = (value: number) => ({ name: "Weariness", value, step: 1, least: 0, most: 6 });

  it("is raised by a loss, and lowered by a full night", () => {
    const { play, reading } = playing(weariness(2), 7);
    for (const kind of ["rest", "encounter", "encounter"]) play({ type: "scene", kind });
    expect(reading()).toEqual([3, 1]);
    expect(play({ type: "scene", night: true })).toContainEqual({
      type: "gaugeHealed",
      who: "ansa",
      name: "Weariness",
      by: -2,
    });
    expect(reading()).toEqual([1, 0]);
  });

  it("is never lowered past its bottom", () => {
    const { play, reading } = playing(weariness(1), 10);
    play({ type: "scene", night: true });
    expect(reading()).toEqual([0, 0]);
  });
});
