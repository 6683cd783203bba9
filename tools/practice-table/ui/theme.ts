import { game } from "../client/state.ts";
import { asData, type Data } from "../common/objects.ts";

/** The root font size, in pixels, for each step of `fontScale` from 1. */
export const FONT_SIZES = [8, 10, 12, 14, 16, 18, 20, 24, 28, 32];

const USUAL = { fontScale: 5, colorScheme: { applications: "", interface: "" } };

export const look = (): Data => ({ ...USUAL, ...asData(game.settings.get("core", "uiConfig")) });
export const colorScheme = (): Data => asData(look().colorScheme);

/** The body carries the applications' theme and `#interface` its own. Left blank, each follows the browser. */
function applyTheme(): void {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (chosen: unknown): string => `theme-${chosen === "light" || chosen === "dark" ? chosen : preferred}`;
  document.documentElement.style.fontSize = `${FONT_SIZES[Number(look().fontScale) - 1]}px`;
  document.body.className = `vtt game system-${game.system.id} ${theme(colorScheme().applications)}`;
  document.querySelector("#interface")?.setAttribute("class", `themed ${theme(colorScheme().interface)}`);
}

export function registerTheme(): void {
  game.settings.register("core", "uiConfig", {
    type: Object,
    default: USUAL,
    onChange: applyTheme,
  });
  applyTheme();
}
