import { PACKAGE } from "../shared/package";

function namesIn(typed: string): string[] {
  return typed
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function weekdays(): string[] {
  const chosen = namesIn(game.settings.get(PACKAGE, "weekdays"));
  return chosen.length > 0 ? chosen : namesIn(game.i18n.localize("IDLE.Weekdays"));
}
