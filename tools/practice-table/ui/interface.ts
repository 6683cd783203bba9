import { DialogV2 } from "../applications/dialog.ts";
import { closest, el } from "../applications/dom.ts";
import { inputFor, inputs } from "../applications/inputs.ts";
import { registeredSheet } from "../applications/sheet-config.ts";
import { ui } from "../applications/sidebar-tab.ts";
import { renderTemplate } from "../applications/templates.ts";
import { Roll } from "../client/dice.ts";
import { Hooks } from "../client/hooks.ts";
import { game, type Host } from "../client/state.ts";
import { fromUuid } from "../client/uuid.ts";
import { Board } from "./board.ts";
import { Editor } from "./elements/editor.ts";
import { RangePicker, StringTags } from "./elements/pickers.ts";
import { SecretBlock } from "./elements/secret.ts";
import { Hotbar } from "./hotbar.ts";
import { bindCoreKeys, onKeyDown } from "./keys.ts";
import { drawMessage } from "./message.ts";
import { listenForTooltips } from "./overlays.ts";
import { openDocument, READERS } from "./readers.ts";
import { drawSidebar } from "./sidebar.ts";

customElements.define("prose-mirror", Editor);
customElements.define("range-picker", RangePicker);
customElements.define("secret-block", SecretBlock);
customElements.define("string-tags", StringTags);

export const screen: Host["screen"] = {
  message: drawMessage,
  template: renderTemplate,
  input: inputFor,
  formGroup: inputs.createFormGroup,
  sheet(document) {
    const Sheet = registeredSheet(document) ?? READERS[document.documentName];
    return Sheet ? new Sheet({ document }) : null;
  },
  confirm: async (title, content) => (await DialogV2.confirm({ window: { title }, content })) === true,
  download(name, text): void {
    el("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "application/json" })) }).click();
  },
};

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
  const listen = (view: Window): void => {
    const { downKeys } = game.keyboard;
    view.addEventListener("keydown", ({ code }) => downKeys.add(code), { capture: true });
    view.addEventListener("keyup", ({ code }) => downKeys.delete(code), { capture: true });
    view.addEventListener("blur", () => downKeys.clear());
    view.addEventListener("keydown", onKeyDown);
    view.document.body.addEventListener("click", (event) => void followLink(event));
    view.document.body.addEventListener("dragstart", dragLink);
  };
  if (tooltip) Object.assign(game, { tooltip: listenForTooltips(tooltip, document) });
  Object.assign(game, { clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) } });
  bindCoreKeys();
  listen(window);
  Hooks.on("openDetachedWindow", (_id: string, view: Window) => {
    listen(view);
    if (tooltip) listenForTooltips(tooltip, view.document);
  });
}
