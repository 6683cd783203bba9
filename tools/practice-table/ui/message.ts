import { el, iconButton } from "../applications/dom.ts";
import { enrich } from "../applications/text-editor.ts";
import type { Roll } from "../client/dice.ts";
import type { ChatMessage } from "../client/documents/chat-message.ts";
import { game } from "../client/state.ts";

const CLOCK = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

const dice = (formula: string, total: string): HTMLElement =>
  el(
    "div",
    { class: "dice-roll" },
    el("div", { class: "dice-formula" }, formula),
    el("div", { class: "dice-total" }, total),
  );

const shown = (roll: Roll): HTMLElement => dice(roll.formula, String(roll.total));

/** Content that holds elements replaces the default dice; a hidden roll shows only question marks. */
async function body(message: ChatMessage): Promise<Node[]> {
  if (!message.isContentVisible) return message.rolls.map(() => dice("???", "?"));
  const content = await enrich(message.content);
  return message.isRoll && !content.childElementCount ? message.rolls.map(shown) : [content];
}

export async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const { whisper, blind, isContentVisible, author } = message;
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = isContentVisible
    ? message.flavor && (await enrich(message.flavor))
    : `${author?.name} privately rolled some dice`;
  const classes = ["chat-message message flexcol", whisper.length && "whisper", blind && "blind"]
    .filter(Boolean)
    .join(" ");
  const remove =
    game.user.isGM &&
    iconButton("trash", "Delete message", { class: "icon-button message-delete", onclick: () => message.delete() });
  return el(
    "li",
    { class: classes, "data-message-id": message.id },
    el(
      "header",
      { class: "message-header" },
      el("h4", { class: "message-sender" }, isContentVisible ? message.alias : author?.name),
      el(
        "span",
        { class: "message-metadata" },
        el("time", { class: "message-timestamp" }, CLOCK.format(message.timestamp)),
        remove,
      ),
      recipients && isContentVisible && el("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor && el("span", { class: "flavor-text" }, flavor),
    ),
    el("div", { class: "message-content" }, ...(await body(message))),
  );
}
