import { el, fromHTML, iconButton } from "../applications/dom.ts";
import { renderTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { ChatMessage } from "../client/documents/chat-message.ts";
import { documentConfig, game } from "../client/state.ts";
import { getProperty, type Data } from "../common/objects.ts";
import { escapeHTML } from "../common/text.ts";

const CLOCK = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** Content that holds elements replaces the rolls' own HTML; a hidden roll shows only question marks. */
async function body(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const content = isPrivate ? "" : await TextEditor.enrichHTML(message.content);
  if (!message.isRoll || fromHTML(content).childElementCount) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

/** Draws with `CONFIG.ChatMessage.template`, and gives the context too, for the hook. */
export async function drawMessage(message: ChatMessage): Promise<[HTMLElement, Data]> {
  const { whisper, blind, isContentVisible, author } = message;
  const flavor = isContentVisible
    ? await TextEditor.enrichHTML(message.flavor)
    : `${escapeHTML(author?.name)} privately rolled some dice`;
  const context = {
    message: { ...message.toObject(), flavor, content: await body(message) },
    user: game.user,
    author,
    speakerActor: message.speakerActor,
    alias: isContentVisible ? message.alias : author?.name,
    cssClass: [whisper.length && "whisper", blind && "blind"].filter(Boolean).join(" "),
    isWhisper: whisper.length > 0 && isContentVisible,
    whisperTo: whisper.map((id) => game.users.get(id)?.name).join(", "),
    canDelete: game.user.isGM,
  };
  const remove = iconButton("trash", "Delete message", {
    class: "icon-button message-delete",
    "data-action": "deleteMessage",
  });
  // Core's button holds an `<i>`, which dnd5e restyles.
  remove.append(el("i"));
  const ours = { clock: CLOCK.format(message.timestamp), deleteButton: remove.outerHTML };
  const template = String(getProperty(documentConfig.ChatMessage, "template"));
  const html = fromHTML(await renderTemplate(template, { ...context, ...ours })).firstElementChild;
  if (!(html instanceof HTMLElement)) throw new Error(`${template} must render an HTML element.`);
  return [document.adoptNode(html), context];
}
