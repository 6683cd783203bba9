export const SYSTEM = "idle-hours";

/** The format of everything that this release saves. Raise it together with a migration. */
export const FORMAT = 1;

export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}

export function defaultImage(type: string): string {
  return systemPath(`assets/default/${type}.svg`);
}
