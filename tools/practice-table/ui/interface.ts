import { instances } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { closest, el } from "../applications/dom.ts";
import { registeredSheet } from "../applications/sheets.ts";
import { ui } from "../applications/sidebar-tab.ts";
import { Tour } from "../applications/tour.ts";
import { Roll } from "../client/dice.ts";
import { game, type Host } from "../client/state.ts";
import { fromUuid } from "../client/uuid.ts";
import { Board } from "./board.ts";
import { Hotbar } from "./hotbar.ts";
import { drawMessage } from "./message.ts";
import { listenForTooltips } from "./overlays.ts";
import { openDocument, READERS } from "./readers.ts";
import { drawSidebar } from "./sidebar.ts";

export const screen: Host["screen"] = {
  message: drawMessage,
  sheet(document) {
    const Sheet = registeredSheet(document) ?? READERS[document.documentName];
    return Sheet ? new Sheet({ document }) : null;
  },
  confirm: async (title, content) => (await DialogV2.confirm({ window: { title }, content })) === true,
  download(name, text): void {
    el("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "application/json" })) }).click();
  },
};

/** Escape leaves a field, a menu or a tour; failing those, it closes every window, as Foundry's does. */
function dismiss(field: HTMLElement | null): void {
  if (document.querySelector(":popover-open")) return;
  if (field) field.blur();
  else if (Tour.activeTour) Tour.activeTour.exit();
  else for (const app of instances.values()) if (app.hasFrame) void app.close();
}

/**
 * As in Foundry, keybindings rest only while a field, or a button in a form, has the focus. Elsewhere core takes Tab to
 * cycle tokens and Space to pause. The table takes them only on the system's surfaces, so that its own stay usable.
 */
function onKeyDown(event: KeyboardEvent): void {
  const field = closest(event, "input, select, textarea, [contenteditable]");
  if (event.key === "Escape") return dismiss(field);
  if (field || closest(event, 'form button, [data-keyboard-focus=""], [data-keyboard-focus="true"]')) return;
  const isCores = ["Tab", "Space"].includes(event.code);
  if (isCores && closest(event, "[data-application-part], .message-content")) return event.preventDefault();
  if (event.repeat) return;
  if (event.key === "Enter") closest(event, "a.content-link, a.inline-roll")?.click();
  const held = { Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? [name] : []));
  if (game.keybindings.press(event.code, modifiers)) event.preventDefault();
}

async function followLink(event: MouseEvent): Promise<void> {
  const { uuid, formula } = closest(event, "a[data-link], a.inline-roll")?.dataset ?? {};
  if (formula) await new Roll(formula).toMessage();
  else if (uuid) await openDocument(await fromUuid(uuid));
}

function dragLink(event: DragEvent): void {
  const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
  if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
}

export async function drawInterface(): Promise<void> {
  const hotbar = (ui.hotbar = new Hotbar());
  document.querySelector("#board")?.append(el("div", { id: "table-top" }), el("div", { id: "hotbar" }));
  await Promise.all([drawSidebar(), hotbar.render({ force: true }), new Board().render({ force: true })]);
  document.querySelector("#table-status")?.replaceChildren();
  const tooltip = document.querySelector<HTMLElement>("#tooltip");
  if (tooltip) Object.assign(game, { tooltip: listenForTooltips(tooltip) });
  Object.assign(game, { clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) } });
  addEventListener("keydown", onKeyDown);
  document.body.addEventListener("click", (event) => void followLink(event));
  document.body.addEventListener("dragstart", dragLink);
}
