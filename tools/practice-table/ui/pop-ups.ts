// New messages, shown over the board for a moment while the chat log is out of sight (#12022, #12458).
import { el } from "../applications/dom.ts";
import { ui } from "../applications/sidebar-tab.ts";
import type { ChatMessage } from "../client/documents/chat-message.ts";

const SHOWN_MS = 5000;

/** Beside an open sidebar, Foundry finds no room for them in a window 1512 pixels wide (#12458). */
const ROOMY_PX = 1600;

export class PopUps {
  readonly #log = el("ol", { class: "chat-log themed theme-light" });
  readonly element = el("div", { id: "chat-notifications" }, this.#log);

  /** Each is drawn afresh, so a package meets one message twice. */
  async show(message: ChatMessage): Promise<void> {
    const isWanted = !ui.sidebar?.expanded || (ui.sidebar.tabGroups.primary !== "chat" && innerWidth >= ROOMY_PX);
    if (!isWanted) return;
    this.#log.append(await message.renderHTML());
    const timer = setInterval(() => {
      if (this.find(message)?.matches(":hover")) return;
      this.find(message)?.remove();
      clearInterval(timer);
    }, SHOWN_MS);
  }

  find({ id }: ChatMessage): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }
}
