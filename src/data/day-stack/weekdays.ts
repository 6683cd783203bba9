import { PACKAGE } from "../shared/package";

const MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 24 * 60 * 60 * 1000;

let usual: string[] | undefined;

/** The browser has these in every language, so no translation can change the length of a week. */
function usualWeek(): string[] {
  const names = new Intl.DateTimeFormat(game.i18n.lang, { weekday: "long", timeZone: "UTC" });
  return Array.from({ length: 7 }, (_, day) => names.format(MONDAY + day * DAY_MS));
}

function typedWeek(): string[] {
  return game.settings
    .get(PACKAGE, "weekdays")
    .split(/[,;\n、，；]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** With world time on, the weekdays are its calendar's, unless the GM has typed others or it has none. */
export function hasCalendarWeek(): boolean {
  const isWanted = game.settings.get(PACKAGE, "worldTime") && typedWeek().length === 0;
  return isWanted && game.time.calendar.days.values.length > 0;
}

export function weekdays(): string[] {
  if (hasCalendarWeek()) return game.time.calendar.days.values.map(({ name }) => game.i18n.localize(name));
  const typed = typedWeek();
  return typed.length > 0 ? typed : (usual ??= usualWeek());
}
