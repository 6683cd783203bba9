// What `#identity` is in the system's build. See `data/shared/package.ts`.

export const PACKAGE = "idle-hours";
export const PACKAGE_KIND = "system";
export const HOOK_PREFIX = "idleHours";
export const LANG_ROOT = "IDLE";
export const ROOT_CLASSES = ["idle"];

export function packageTitle(): string {
  return game.system.title;
}
