export const SCENE_KINDS = ["encounter", "meal", "rest", "sleep"] as const;
export type SceneKind = (typeof SCENE_KINDS)[number];

export const PERIODS = ["morning", "afternoon", "evening", "night"] as const;
export type Period = (typeof PERIODS)[number];

// prettier-ignore
export const OPTIMAL_DAY: readonly SceneKind[] = [
  "meal", "encounter", "encounter",
  "rest", "encounter", "encounter",
  "meal", "encounter", "encounter",
  "sleep", "sleep", "sleep",
];
export const SLOTS = OPTIMAL_DAY.length;
export const SCENE_SECONDS = 2 * 60 * 60;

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

export function periodOf(scene: number): Period {
  return PERIODS[Math.floor((slotOf(scene) - 1) / 3)] ?? "morning";
}

export function usualAt(scene: number): SceneKind {
  return OPTIMAL_DAY[slotOf(scene) - 1] ?? "rest";
}

/** The Encounters of the Optimal Day in scenes 1 to `scene`. */
export function usualEncountersBy(scene: number): number {
  const within = (slots: number): number => OPTIMAL_DAY.slice(0, slots).filter((kind) => kind === "encounter").length;
  return Math.floor(scene / SLOTS) * within(SLOTS) + within(scene % SLOTS);
}
