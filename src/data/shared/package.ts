// The one file that knows which package this is: the Idle Hours system, or the Day Stack module.

/** Only the module's build defines it. */
declare const BUILDING_MODULE: true | undefined;

export const IS_MODULE = typeof BUILDING_MODULE !== "undefined";
export const SYSTEM_ID = "idle-hours";
export const MODULE_ID = "day-stack";

// Shared settings and flags are declared to the compiler once, under the system's id.
export const PACKAGE = (IS_MODULE ? MODULE_ID : SYSTEM_ID) as typeof SYSTEM_ID;
export const CHANNEL = `${IS_MODULE ? "module" : "system"}.${PACKAGE}`;
/** What the names of our public hooks start with. */
export const HOOK_PREFIX = IS_MODULE ? "dayStack" : "idleHours";

export function packagePath(path: string): string {
  return `${IS_MODULE ? "modules" : "systems"}/${PACKAGE}/${path}`;
}

export function defaultImage(type: string): string {
  return packagePath(`assets/default/${type}.svg`);
}
