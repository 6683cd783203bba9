// An adventure's own usual day: whether the five scene rules allow it, and what its chips are called.
import type { Refusal } from "../core/refusals";
import { ALL_SLOTS, OPTIMAL_DAY, type SceneKind, SCENES, slotOf, SLOTS, usualAt, type UsualDay } from "../core/slots";
import {
  cleanCounters,
  type Counters,
  countersAfter,
  fatigueOf,
  forbidden,
  FULL_NIGHT,
  pass,
  WAKING_SCENES,
} from "./counters";

/** A usual day, and what each chip of it is called. A blank or missing name is the kind's own. */
export interface NamedDay {
  day: SceneKind[];
  dayNames: string[];
}

/** The slots of so many scenes in a row, the last of which is `at`. */
function slotsTo(at: number, count: number): number[] {
  return ALL_SLOTS.slice(0, count).map((nth) => slotOf(at - count + nth));
}

function flawAt(before: Counters, at: number, day: UsualDay): Refusal | null {
  const kind = usualAt(at, day);
  const ban = forbidden(before, kind);
  if (ban?.code === "mealAfterMeal") return { code: "dayMeals", slots: slotsTo(at, 2) };
  if (ban && before.sleeps > 0) return { code: "daySleeps", slots: slotsTo(at, FULL_NIGHT + 1) };
  if (ban) {
    const nightEnded = at - 1 - (WAKING_SCENES - before.wait);
    return { code: "dayWaking", slots: [slotOf(nightEnded), slotOf(at)] };
  }
  const { counters } = pass(before, kind, at, true, day);
  return fatigueOf(counters) > 0 ? { code: "dayFatigue", slots: slotsTo(at, counters.encounters) } : null;
}

/**
 * The first rule that this day would break, or fatigue that it would bring, if it were played as it stands. No rule looks
 * back as far as a day, so the second day shows all that can go wrong across dawn.
 */
export function flawIn(day: UsualDay): Refusal | null {
  let counters = cleanCounters();
  for (let at = 1; at <= 2 * SLOTS; at++) {
    const flaw = flawAt(counters, at, day);
    if (flaw) return flaw;
    counters = countersAfter(pass(counters, usualAt(at, day), at, true, day).counters, at, day);
  }
  return null;
}

/** The name of its own that a scene has, or blank. A scene that is played in place of the usual one has none. */
export function ownNameAt(
  { day, dayNames }: { day?: UsualDay; dayNames?: readonly string[] },
  at: number,
  kind: SceneKind = usualAt(at, day),
): string {
  return kind === usualAt(at, day) ? (dayNames?.[slotOf(at) - 1] ?? "") : "";
}

export const PRESET_NAMES = ["optimal", "owl", "school", "travel"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The named chips of the ready-made days. Each is a Rest, and its words are in the language file. */
export type ChipName = "school" | "road";

// prettier-ignore
export const PRESETS: Record<PresetName, readonly (SceneKind | ChipName)[]> = {
  optimal: OPTIMAL_DAY,
  owl: [
    "sleep", "sleep", "sleep",
    "meal", "encounter", "encounter",
    "rest", "encounter", "encounter",
    "meal", "encounter", "encounter",
  ],
  school: [
    "meal", "school", "school",
    "school", "encounter", "encounter",
    "meal", "encounter", "encounter",
    "sleep", "sleep", "sleep",
  ],
  travel: [
    "meal", "road", "road",
    "encounter", "road", "road",
    "meal", "encounter", "rest",
    "sleep", "sleep", "sleep",
  ],
};

/** A ready-made day, with its chips named in these words. */
export function presetDay(preset: PresetName, words: (chip: ChipName) => string): NamedDay {
  const isNamed = (chip: SceneKind | ChipName): chip is ChipName => !(chip in SCENES);
  return {
    day: PRESETS[preset].map((chip) => (isNamed(chip) ? "rest" : chip)),
    dayNames: PRESETS[preset].map((chip) => (isNamed(chip) ? words(chip) : "")),
  };
}
