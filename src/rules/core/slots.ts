// The shape of a day, and what each kind of scene is. Everything else derives these from the two tables here.

export const SCENE_KINDS = ["encounter", "meal", "rest", "sleep"] as const;
export type SceneKind = (typeof SCENE_KINDS)[number];

/** What a member must not go without. */
export type Need = "meal" | "sleep";

interface SceneTraits {
  /** The need that it meets. Played in the time for a need, a scene that meets none is a loss. */
  need: Need | null;
  /** Things get done in it, and several in a row bring fatigue. */
  active: boolean;
  /** It is doing nothing, which some abilities reward. */
  restful: boolean;
}

export const SCENES: Record<SceneKind, SceneTraits> = {
  encounter: { need: null, active: true, restful: false },
  meal: { need: "meal", active: false, restful: false },
  rest: { need: null, active: false, restful: true },
  sleep: { need: "sleep", active: false, restful: false },
};

export const PERIODS = ["morning", "afternoon", "evening", "night"] as const;
export type Period = (typeof PERIODS)[number];

/** The times within a period. */
const PARTS = ["early", "middle", "late"] as const;
type Part = (typeof PARTS)[number];

/** The usual scene at each time of the Optimal Day. */
const USUAL: Record<Period, Record<Part, SceneKind>> = {
  morning: { early: "meal", middle: "encounter", late: "encounter" },
  afternoon: { early: "rest", middle: "encounter", late: "encounter" },
  evening: { early: "meal", middle: "encounter", late: "encounter" },
  night: { early: "sleep", middle: "sleep", late: "sleep" },
};

const TIMES = PERIODS.flatMap((period) => PARTS.map((part) => ({ period, part })));

/** The periods from the first to the last. */
export const ALL_DAY = { from: "morning", to: "night" } as const;

/** The usual kind of scene for each of a day's slots. An adventure may lay out its own. */
export type UsualDay = readonly SceneKind[];

export const OPTIMAL_DAY: UsualDay = TIMES.map(({ period, part }) => USUAL[period][part]);
export const SLOTS = OPTIMAL_DAY.length;
export const ALL_SLOTS: readonly number[] = TIMES.map((_, index) => index + 1);

// Scenes are numbered from 1 across days: scene 13 is the first slot of day 2.

export function sceneAt(day: number, slot: number): number {
  return (day - 1) * SLOTS + slot;
}

export function dayOf(scene: number): number {
  return Math.ceil(scene / SLOTS);
}

export function slotOf(scene: number): number {
  return ((scene - 1) % SLOTS) + 1;
}

export function timeOf(scene: number): { period: Period; part: Part } {
  return TIMES[slotOf(scene) - 1] ?? { period: PERIODS[0], part: PARTS[0] };
}

export function periodOf(scene: number): Period {
  return timeOf(scene).period;
}

export function slotsIn(period: Period): number[] {
  return TIMES.flatMap((time, index) => (time.period === period ? [index + 1] : []));
}

/** Whether a curfew, if there is one, holds in this scene. */
export function isBedtime(scene: number, day: UsualDay): boolean {
  return SCENES[usualAt(scene, day)].need === "sleep";
}

/** A macro may give no day, or a state that has none, and then it is the Optimal Day. */
export function usualAt(scene: number, day: UsualDay = OPTIMAL_DAY): SceneKind {
  const index = slotOf(scene) - 1;
  return day[index] ?? OPTIMAL_DAY[index] ?? "rest";
}

/** The usual Encounters in scenes 1 to `scene`. */
export function usualEncountersBy(scene: number, day: UsualDay = OPTIMAL_DAY): number {
  const inFirst = (slots: number): number => day.slice(0, slots).filter((kind) => SCENES[kind].active).length;
  const wholeDays = Math.floor(scene / SLOTS);
  return wholeDays * inFirst(SLOTS) + inFirst(scene % SLOTS);
}
