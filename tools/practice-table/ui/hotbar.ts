import { ApplicationV2 } from "../applications/application.ts";
import { el } from "../applications/dom.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { Macro } from "../client/documents/library.ts";
import { Hooks } from "../client/hooks.ts";
import { game } from "../client/state.ts";
import { fromUuid } from "../client/uuid.ts";
import type { Data } from "../common/objects.ts";
import { picture } from "./picture.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot] ?? "");

/** Click a slot, or press its digit, to run it. Right-click or Delete empties it. */
export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "nav", window: { frame: false, positioned: false } };

  readonly locked = false;

  override async _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Hotbar";
    game.users.apps.push(this);
    game.macros.apps.push(this);
    for (const slot of SLOTS) {
      game.keybindings.actions.set(`core.executeMacro${slot}`, {
        name: `Slot ${slot}`,
        uneditable: [{ key: `Digit${slot % 10}` }],
        onDown: () => macroIn(slot)?.execute(),
      });
    }
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const empty = (event: Event): unknown => {
        event.preventDefault();
        return game.user.assignHotbarMacro(null, slot);
      };
      const attributes = {
        type: "button",
        "data-slot": slot,
        "data-tooltip-text": macro?.name,
        "aria-label": `Slot ${slot % 10}: ${macro?.name ?? "empty"}`,
        tabindex: macro ? 0 : -1,
        onclick: () => macro?.execute(),
        oncontextmenu: empty,
        onkeydown: (event: KeyboardEvent) => event.key === "Delete" && empty(event),
        ondragover: (event: DragEvent) => event.preventDefault(),
        ondrop: (event: DragEvent) => this.#drop(event, slot),
      };
      return el("button", attributes, macro && picture(macro), el("kbd", {}, String(slot % 10)));
    });
  }

  async #drop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot) || data.type !== "Macro") return;
    await game.user.assignHotbarMacro(await fromUuid(data.uuid), slot);
  }
}
