import { instances } from "../applications/application.ts";
import { detached } from "../applications/detached.ts";
import { closest } from "../applications/dom.ts";
import { Tour } from "../applications/tour.ts";
import { togglePause } from "../client/link.ts";
import { game } from "../client/state.ts";

const FIELDS = "input, select, textarea, [contenteditable], form button";
const OPTED_OUT = '[data-keyboard-focus=""], [data-keyboard-focus="true"]';

/** Closes a menu or leaves a tour; failing those, it closes every window, as Foundry's does. */
function dismiss(): boolean {
  const menu = detached.querySelector("#context-menu:popover-open");
  if (menu) menu.remove();
  else if (Tour.activeTour) Tour.activeTour.exit();
  else for (const app of instances.values()) if (app.hasFrame) void app.close();
  return true;
}

function pause(): boolean {
  togglePause(undefined, { broadcast: true });
  return true;
}

export function bindCoreKeys(): void {
  const { actions } = game.keybindings;
  actions.set("core.dismiss", { name: "Dismiss", uneditable: [{ key: "Escape" }], onDown: dismiss });
  actions.set("core.pause", { name: "Pause", editable: [{ key: "Space" }], restricted: true, onDown: pause });
}

/**
 * As in Foundry, every keybinding rests while a field, or a button in a form, has the focus. Elsewhere core also takes
 * Tab, to cycle tokens. The table takes it only on a package's surfaces, so that its own stay usable.
 */
export function onKeyDown(event: KeyboardEvent): void {
  if (closest(event, `${FIELDS}, ${OPTED_OUT}`)) return;
  if (event.code === "Tab" && closest(event, "[data-application-part], .message-content"))
    return event.preventDefault();
  if (event.repeat) return;
  if (event.key === "Enter") closest(event, "a.content-link, a.inline-roll")?.click();
  const held = { Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? [name] : []));
  if (game.keybindings.press(event.code, modifiers)) event.preventDefault();
}
