/** The format of everything that this release saves. Raise it together with the version. */
export const FORMAT = 3;

export function formatOf(system: unknown): number {
  return typeof system === "object" && system !== null && "format" in system ? Number(system.format) : FORMAT;
}

export function isNewer(system: unknown): boolean {
  return formatOf(system) > FORMAT;
}
