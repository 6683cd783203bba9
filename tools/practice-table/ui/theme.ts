import { game } from "../client/state.ts";
import { asData, getProperty, type Data } from "../common/objects.ts";

export const colorScheme = (): Data => asData(getProperty(game.settings.get("core", "uiConfig"), "colorScheme"));

/** The body carries the applications' theme and `#interface` its own. Left blank, each follows the browser. */
function applyTheme(): void {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (chosen: unknown): string => `theme-${chosen === "light" || chosen === "dark" ? chosen : preferred}`;
  document.body.className = `vtt game system-${game.system.id} ${theme(colorScheme().applications)}`;
  document.querySelector("#interface")?.setAttribute("class", `themed ${theme(colorScheme().interface)}`);
}

export function registerTheme(): void {
  game.settings.register("core", "uiConfig", {
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
  applyTheme();
}
