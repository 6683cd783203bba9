import { PACKAGE } from "../shared/package";

const MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 24 * 60 * 60 * 1000;

let usual: string[] | undefined;

/** The browser has these in every language, so no translation can change the length of a week. */
function usualWeek(): string[] {
  const names = new Intl.DateTimeFormat(game.i18n.lang, { weekday: "long", timeZone: "UTC" });
  return Array.from({ length: 7 }, (_, day) => names.format(MONDAY + day * DAY_MS));
}

export function weekdays(): string[] {
  const chosen = game.settings
    .get(PACKAGE, "weekdays")
    .split(/[,;\n、，；]/)
    .map((name) => name.trim())
    .filter(Boolean);
  return chosen.length > 0 ? chosen : (usual ??= usualWeek());
}
