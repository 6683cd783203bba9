import type { Receipt } from "../../data/chat/model";
import { inert } from "../../data/shared/rich";
import { saveTo } from "../../data/shared/storage";
import { storage } from "../../installed";
import type { GameEvent } from "../../rules/core/events";
import { storedIn } from "./scratch";
import type { Trial } from "./trial";

/** Nobody in any world. */
export const NOBODY = "Actor.scratch";

export function receiptOf({ name }: Trial, event: GameEvent): Receipt {
  const names = [{ id: NOBODY, name, secret: false }];
  return { id: name, sender: "", events: [structuredClone(event)], names, undo: "nobody", undone: false };
}

/** It is whispered to this user alone. */
export async function savedCard(trial: Trial): Promise<void> {
  const typed = `<b>${trial.name}</b> @UUID[${NOBODY}] [[1]]`;
  // No public hook answers to this event, so it is safe to save.
  const receipt = receiptOf(trial, { type: "started", name: trial.name });
  const data = { type: "card" as const, content: `<p>${inert(typed)}</p>`, whisper: [game.user.id] };
  const card = await trial.make<ChatMessage.Implementation>(game.messages, (own, options) =>
    ChatMessage.implementation.create(
      storage().newData("ChatMessage", { ...own, ...data, system: { receipts: [structuredClone(receipt)] } }),
      options,
    ),
  );
  trial.expect("card.system.receipts", storedIn(card, "receipts"), [receipt]);
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(card.content);
  trial.expect("card.content", new DOMParser().parseFromString(html, "text/html").body.textContent, typed);
  // The log draws in its own time, and must be done before the card is deleted.
  const inLog = (selector: string): boolean => !!ui.chat.element.querySelector(`[data-card="${card.id}"] ${selector}`);
  await trial.expectSoon("chat log", () => inLog(".idle-receipt"));
  await saveTo(card, { system: { receipts: [{ ...structuredClone(receipt), undone: true }] } });
  await trial.expectSoon("chat log after an update", () => inLog(".idle-undone"));
}
