import { CardModel, WelcomeModel } from "../../data/card";
import { type Entry, standing } from "../../play/ledger";
import { myNames } from "../../play/names";
import { readState } from "../../play/read";
import type { State } from "../../rules/state";
import { bindControls } from "../kit/controls";
import { isInAir, landed } from "../kit/dice-in-air";
import { isOnlyLedger, onNews, PERMISSIONS } from "../kit/redraw";
import { holdFocus, readyToDraw } from "../kit/steady";
import { template } from "../kit/templates";
import { welcomeContext } from "../welcome/welcome";
import { cardContext } from "./context";
import { isLive, undoOn } from "./offers";
import { receiptsOn } from "./receipts";

const { renderTemplate } = foundry.applications.handlebars;

/** Every copy of a card (in the log, a popout or a notification), and what it last showed. */
const copies = new Map<HTMLElement, { card: CardModel; shown: string; undos: string }>();

function undosOf(card: CardModel, ledger: readonly Entry[]): string {
  return JSON.stringify(card.receipts.map((receipt) => undoOn(receipt, ledger)));
}

async function draw(root: HTMLElement, card: CardModel, state: State, ledger: readonly Entry[]): Promise<void> {
  const context = cardContext(state, card, ledger);
  const shown = JSON.stringify(context);
  if (copies.get(root)?.shown === shown) return;
  copies.set(root, { card, shown, undos: undosOf(card, ledger) });
  const html = await renderTemplate(template("cards/card"), context);
  await readyToDraw(root);
  const refocus = holdFocus(root);
  root.innerHTML = html;
  refocus();
}

/** Core heads a message with the name that its speaker had when it was posted. */
function nameSpeaker(root: HTMLElement, { parent, receipts }: CardModel): void {
  const sender = root.closest(".chat-message")?.querySelector(".message-sender");
  const who = `Actor.${parent.speaker.actor}`;
  const names = receipts[0]?.names ?? [];
  if (sender && parent.isContentVisible && names.some(({ id }) => id === who)) sender.textContent = myNames(names)(who);
}

export function watchCards(): void {
  onNews((news) => {
    const [state, ledger] = [readState(), [...standing()]];
    for (const [root, { card, undos }] of copies) {
      // A copy that is still on its way into the log has a parent, and no place in the page yet.
      if (!root.isConnected && root.dataset.seen) {
        copies.delete(root);
        continue;
      }
      root.dataset.seen = "true";
      const changed = news.has(PERMISSIONS) || (!isOnlyLedger(news) && isLive(card));
      if (changed || undos !== undosOf(card, ledger)) void draw(root, card, state, ledger);
      if (news.has(PERMISSIONS)) nameSpeaker(root, card);
    }
  });
}

async function veil(root: HTMLElement, message: ChatMessage.Implementation): Promise<void> {
  if (!isInAir(message)) return;
  root.classList.add("idle-veiled");
  await landed(message.id ?? "");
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
    const seen = this.isContentVisible;
    if (!(system instanceof CardModel || (system instanceof WelcomeModel && seen))) return html;
    await readyToDraw();
    const root = Object.assign(document.createElement("div"), { className: "idle idle-card", tabIndex: -1 });
    root.dataset.card = this.id ?? "";
    try {
      if (system instanceof CardModel && receiptsOn(system).length === 0) return html;
      if (system instanceof CardModel) await draw(root, system, readState(), [...standing()]);
      else root.innerHTML = await renderTemplate(template("cards/welcome"), welcomeContext());
    } catch (error) {
      // Its author can write anything into a card. The summary stays, and the log goes on.
      console.warn("Idle Hours | A card could not be drawn", error);
      return html;
    }
    bindControls(root);
    followFocus(root, root.dataset.card);
    void veil(root, this);
    html.querySelector(".message-content")?.[seen ? "replaceChildren" : "append"](root);
    if (system instanceof CardModel) nameSpeaker(root, system);
    return html;
  }
}
