import { button, el } from "../applications/dom.ts";
import { AbstractSidebarTab } from "../applications/sidebar-tab.ts";
import { modes, modeSetting, Roll } from "../client/dice.ts";
import { ChatMessage } from "../client/documents/chat-message.ts";
import { Hooks } from "../client/hooks.ts";
import { notifications } from "../client/notifications.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import { PopUps } from "./pop-ups.ts";

const BATCH = 100;

async function say(event: KeyboardEvent, box: HTMLTextAreaElement): Promise<void> {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  const content = box.value.trim();
  const formula = /^\/r(?:oll)? (.+)/.exec(content)?.[1];
  try {
    if (formula) await new Roll(formula).toMessage({ speaker: ChatMessage.getSpeaker() });
    else if (content) await ChatMessage.create({ content: content.replaceAll("\n", "<br>") });
    box.value = "";
  } catch (error) {
    notifications.warn(escapeHTML(messageOf(error)));
  }
}

function controls(): HTMLElement {
  const options = Object.entries(modes()).map(([value, { label }]) => el("option", { value }, label));
  const mode: HTMLSelectElement = el(
    "select",
    { id: "chat-mode", onchange: () => game.settings.set("core", modeSetting(), mode.value) },
    ...options,
  );
  const showMode = (): void => void (mode.value = String(game.settings.get("core", modeSetting())));
  Object.assign(game.settings.settings.get(`core.${modeSetting()}`) ?? {}, { onChange: showMode });
  showMode();
  const box = el("textarea", {
    id: "chat-message",
    rows: 2,
    "aria-label": "Chat message",
    placeholder: "Say something, or /r 2d6",
  });
  box.addEventListener("keydown", (event) => void say(event, box));
  return el("div", { class: "chat-form" }, el("label", {}, el("span", {}, "Roll visibility"), mode), box);
}

function deleteMessage(_event: Event, target: HTMLElement): unknown {
  return game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "")?.delete();
}

const expandRoll = (_event: Event, target: HTMLElement): boolean => target.classList.toggle("expanded");

/** The log is light in either theme, as Foundry's is. It is drawn once; messages then come and go one by one. */
export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = { actions: { deleteMessage, expandRoll } };

  readonly #log = el("ol", { class: "chat-log themed theme-light" });
  readonly #earlier = button("Show earlier messages", () => this.#inOrder(() => this.#drawEarlier()), {
    class: "chat-earlier",
  });
  // The scroller is a reversed column, so the browser itself keeps it at the newest message.
  readonly #scroll = el(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" },
    this.#log,
    this.#earlier,
  );
  readonly #form = controls();
  readonly #popUps = new PopUps();
  #undrawn: ChatMessage[] = [];
  #queue: Promise<void> = Promise.resolve();

  override async _renderHTML(): Promise<Node[]> {
    this.#undrawn = game.messages.filter((message) => message.visible);
    this.#log.replaceChildren();
    await this.#drawEarlier();
    return [this.#scroll, this.#form];
  }

  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    document.querySelector("#board")?.append(this.#popUps.element);
    Hooks.on("createChatMessage", (message: ChatMessage) => this.postOne(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) =>
      this.#inOrder(async () => this.#copiesOf(message).forEach((copy) => copy.remove())),
    );
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#inOrder(async () => {
      if (!message.visible) return;
      this.#log.append(await message.renderHTML());
      if (message.isAuthor) this.scrollBottom();
      if (!this.active) document.querySelector('#sidebar-tabs [data-tab="chat"]')?.classList.add("unread");
      await this.#popUps.show(message);
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inOrder(async () => {
      for (const copy of this.#copiesOf(message)) {
        if (message.visible) copy.replaceWith(await message.renderHTML());
        else copy.remove();
      }
    });
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = 0;
  }

  async #drawEarlier(): Promise<void> {
    const batch = this.#undrawn.splice(-BATCH).filter(({ id }) => game.messages.has(String(id)));
    this.#earlier.hidden = !this.#undrawn.length;
    for (const message of batch.reverse())
      await message.renderHTML().then((html) => this.#log.prepend(html), console.error);
  }

  #copiesOf(message: ChatMessage): Element[] {
    const inLog = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    return [inLog, this.#popUps.find(message)].filter((copy) => copy !== null);
  }

  #inOrder(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task).catch(console.error));
  }
}
