// The one file that knows which package this is.

export const PACKAGE = "idle-hours";
export const CHANNEL = `system.${PACKAGE}`;
/** What the names of our public hooks start with. */
export const HOOK_PREFIX = "idleHours";

export function packagePath(path: string): string {
  return `systems/${PACKAGE}/${path}`;
}

export function defaultImage(type: string): string {
  return packagePath(`assets/default/${type}.svg`);
}
