import { CardModel, WelcomeModel } from "../../data/card";
import { readState } from "../../play/read";
import type { State } from "../../rules/state";
import { bindControls } from "../kit/controls";
import { isOnlyLedger, onNews } from "../kit/redraw";
import { holdFocus, readyToDraw } from "../kit/steady";
import { template } from "../kit/templates";
import { welcomeContext } from "../welcome/welcome";
import { cardContext } from "./context";
import { isLive } from "./offers";

const { renderTemplate } = foundry.applications.handlebars;
const LONGEST_THROW_MS = 15_000;

/** Copies of cards that follow the world (in the log, a popout or a notification), and what each last showed. */
const live = new Map<HTMLElement, { card: CardModel; shown: string }>();

async function draw(root: HTMLElement, card: CardModel, state: State): Promise<void> {
  const context = cardContext(state, card);
  const shown = JSON.stringify(context);
  if (live.get(root)?.shown === shown) return;
  if (isLive(card)) live.set(root, { card, shown });
  const html = await renderTemplate(template("cards/card"), context);
  const refocus = holdFocus(root);
  root.innerHTML = html;
  refocus();
}

export function watchCards(): void {
  onNews(async (news) => {
    if (live.size === 0 || isOnlyLedger(news)) return;
    await readyToDraw();
    const state = readState();
    for (const [root, { card }] of live) {
      // A copy that is still on its way into the log has a parent, and no place in the page yet.
      if (root.isConnected || !root.dataset.seen) void draw(root, card, state);
      else live.delete(root);
      root.dataset.seen = "true";
    }
  });
}

/** Hides the card while Dice So Nice's dice for it are in the air. Its promise can hang, hence the timer. */
async function veil(root: HTMLElement, message: ChatMessage.Implementation): Promise<void> {
  if (!game.dice3d || !message.id || !Reflect.get(message, "_dice3danimating")) return;
  root.classList.add("idle-veiled");
  const timeUp = new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS));
  await Promise.race([game.dice3d.waitFor3DAnimationByMessageID(message.id), timeUp]);
  root.classList.remove("idle-veiled");
}

/** Core replaces a message whole when it is updated, and focus would fall to the page. */
function followFocus(root: HTMLElement, id: string): void {
  const old = document.activeElement?.closest<HTMLElement>(`[data-card="${id}"]`);
  if (!old) return;
  const refocus = holdFocus(old);
  requestAnimationFrame(() => root.isConnected && refocus(root));
}

export class CardMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Draws our cards from their data, over the plain summary that `content` holds. */
  override async renderHTML(...given: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...given);
    const { system }: { system: unknown } = this;
    if (!this.isContentVisible || !(system instanceof CardModel || system instanceof WelcomeModel)) return html;
    await readyToDraw();
    const root = Object.assign(document.createElement("div"), { className: "idle idle-card", tabIndex: -1 });
    root.dataset.card = this.id ?? "";
    try {
      if (system instanceof CardModel) await draw(root, system, readState());
      else root.innerHTML = await renderTemplate(template("cards/welcome"), welcomeContext());
    } catch (error) {
      // Its author can write anything into a card. The summary stays, and the log goes on.
      console.warn("Idle Hours | A card could not be drawn", error);
      return html;
    }
    bindControls(root);
    followFocus(root, root.dataset.card);
    void veil(root, this);
    html.querySelector(".message-content")?.replaceChildren(root);
    return html;
  }
}
