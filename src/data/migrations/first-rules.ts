import { keysOf } from "../../rules/core/records";
import { worldSettings } from "../shared/lookup";
import { PACKAGE } from "../shared/package";
import { setWithoutDuplicate } from "../shared/shared-setting";

// There is one set of defaults, so a saved world has to state the rules that it has been playing by.

/** The first release had no such settings, and played like this. */
export const FIRST_RULES = { kidNight: "all", curfew: "off", remember: "off" } as const;

/** Until format 3, a rule that a world had never set was the first release's. These are still to be written down. */
export function unwrittenRules(): (keyof typeof FIRST_RULES)[] {
  const format = game.settings.get(PACKAGE, "format");
  const isOlderWorld = format === 2 || (format === 1 && game.settings.get(PACKAGE, "welcomed"));
  return isOlderWorld ? keysOf(FIRST_RULES).filter((name) => worldSettings(name).length === 0) : [];
}

export async function writeFirstRules(): Promise<void> {
  await Promise.all(unwrittenRules().map((name) => setWithoutDuplicate(name, FIRST_RULES[name])));
}
