import type { Rulebook } from "./rules/core/rulebook";

export interface Installed {
  rulebook: Rulebook;
}

let current: Installed | undefined;

export function install(parts: Installed): void {
  current = parts;
}

export function installed(): Installed {
  if (!current) throw new Error("The package is used before it has booted.");
  return current;
}

export function rulebook(): Rulebook {
  return installed().rulebook;
}
