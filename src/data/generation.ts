// The one place that tells Foundry 13 from 14.

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

function isFourteen(): boolean {
  return game.release.generation >= 14;
}

/** This user's visibility mode. On 14 the old setting can read null, which would make blind rolls public. */
export function currentMode(): Mode {
  const chosen = String(game.settings.get("core", isFourteen() ? "messageMode" : "rollMode"));
  return MODES.find((mode) => chosen.startsWith(mode)) ?? "public";
}

/** The option that makes `ChatMessage.create` use this mode, and not its caller's own. */
export function modeOption(mode: Mode): object {
  return isFourteen() ? { messageMode: mode } : { rollMode: `${mode}roll` };
}
