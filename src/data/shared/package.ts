// The names that this package goes by. Classes need them as they are defined, which is before `boot`, so they are imported:
// `imports` in package.json resolves `#identity` to one file for the system and to another for the module.
//
// Foundry loads a module's styles and texts even where its script stands down, as ours does inside Idle Hours. So the two
// packages keep their texts under different roots, and the module's styles need a class that only its windows have.
import { LANG_ROOT, PACKAGE, PACKAGE_KIND } from "#identity";

export { HOOK_PREFIX, PACKAGE, packageTitle, ROOT_CLASSES } from "#identity";

export const SYSTEM_ID = "idle-hours";
export const CHANNEL = `${PACKAGE_KIND}.${PACKAGE}`;

/** Code names every text as `IDLE.…`. This is the key that Foundry knows it by in this package. */
export function langKey(key: string): string {
  return key.replace(/^IDLE\./, `${LANG_ROOT}.`);
}

export function packagePath(path: string): string {
  return `${PACKAGE_KIND}s/${PACKAGE}/${path}`;
}

export function defaultImage(type: string): string {
  return packagePath(`assets/default/${type}.svg`);
}
