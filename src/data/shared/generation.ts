// The one place that tells Foundry 13 from 14.

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

function isFourteen(): boolean {
  return game.release.generation >= 14;
}

/** A mode by our name for it, or by Foundry's on either version. */
export function modeNamed(name: string): Mode | undefined {
  if (name === "roll") return currentMode();
  return name === "ic" ? "public" : MODES.find((mode) => name === mode || name === `${mode}roll`);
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

/** The render option that opens a window in the same browser window as `opener`, which on 14 may be detached. */
export function beside(opener: Element | undefined): object {
  if (!isFourteen() || !opener) return {};
  const app = foundry.applications.instances.get(opener.closest(".application")?.id ?? "");
  const windowId: unknown = foundry.utils.getProperty(app ?? {}, "window.windowId");
  return windowId ? { window: { windowId } } : {};
}

/** The part of a new scene's data that gives it a picture. On 14 that belongs to a level. */
export function sceneBackground(name: string, src: string): object {
  const level = { _id: "defaultLevel0000", name, background: { src } };
  return isFourteen() ? { levels: [level], initialLevel: level._id } : { background: { src } };
}

/** The part of an effect's data that puts its icon on tokens. On 13, a status does that by itself. */
export function iconAlwaysShown(): object {
  // The types are those of 13.
  const constants: object & { ACTIVE_EFFECT_SHOW_ICON?: { ALWAYS: number } } = CONST;
  return isFourteen() ? { showIcon: constants.ACTIVE_EFFECT_SHOW_ICON?.ALWAYS } : {};
}

/** Version 14's global value for "delete this key". */
declare const _del: unknown;

/** An update that deletes one key of the object at `path`. */
export function deletion(path: string, key: string): Record<string, unknown> {
  return isFourteen() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };
}
