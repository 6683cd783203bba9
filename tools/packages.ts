/** The two packages that this repository builds. */
export const PACKAGES = {
  system: { id: "idle-hours", title: "Idle Hours", manifest: "system.json", folder: "systems" },
  module: { id: "day-stack", title: "Day Stack", manifest: "module.json", folder: "modules" },
} as const;

export type Kind = keyof typeof PACKAGES;
export const KINDS = ["system", "module"] as const satisfies Kind[];
