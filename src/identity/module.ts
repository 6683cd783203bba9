// What `#identity` is in the module's build. See `data/shared/package.ts`.

export const PACKAGE = "day-stack";
export const PACKAGE_KIND = "module";
export const HOOK_PREFIX = "dayStack";
export const LANG_ROOT = "DSTK";
export const ROOT_CLASSES = ["idle", "day-stack"];

export function packageTitle(): string {
  return game.modules.get(PACKAGE)?.title ?? PACKAGE;
}
