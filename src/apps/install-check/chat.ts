import type { Receipt } from "../../data/chat/model";
import { type Mode, modeOption } from "../../data/shared/generation";
import { inert } from "../../data/shared/rich";
import type { GameEvent } from "../../rules/core/events";
import { EVERY_KIND, LINE, NOBODY } from "./sample-events";
import { storedIn } from "./scratch";
import { throwDice } from "./services";
import type { Trial } from "./trial";

// Everyone sees a placeholder for a whispered roll, so no message with dice is saved here.

function receiptOf({ name }: Trial, event: GameEvent): Receipt {
  const names = [{ id: NOBODY, name, secret: false }];
  return { id: name, sender: "", events: [structuredClone(event)], names, undo: "nobody", undone: false };
}

/** Takes a roll as far as the last hook before it would be sent, and cancels it there. */
async function readiedAs(trial: Trial, mode: Mode, author: string): Promise<object | undefined> {
  const rolls = [JSON.stringify(await throwDice())];
  let readied: object | undefined;
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    if (message.content !== trial.name) return true;
    const { blind, whisper } = message;
    readied = { author: message.author?.id, blind, whispered: whisper.length > 0, rolls: message.rolls.length };
    return false;
  });
  const posted = await trial
    .offer<ChatMessage.Implementation>(game.messages, (_id, options) =>
      ChatMessage.implementation.create(
        { _id, author, content: trial.name, rolls },
        { ...options, ...modeOption(mode) },
      ),
    )
    .finally(() => Hooks.off("preCreateChatMessage", hook));
  trial.expect("preCreateChatMessage cancels", posted === undefined);
  return readied;
}

export async function visibility(trial: Trial): Promise<void> {
  const author = game.users.players[0]?.id ?? game.user.id;
  for (const mode of ["public", "gm", "blind"] as const) {
    const wanted = { author, blind: mode === "blind", whispered: mode !== "public", rolls: 1 };
    trial.expect(JSON.stringify(modeOption(mode)), await readiedAs(trial, mode, author), wanted);
  }
}

/** It is whispered to this user alone. */
export async function savedCard(trial: Trial): Promise<void> {
  const typed = `<b>${trial.name}</b> @UUID[${NOBODY}] [[1]]`;
  const receipt = receiptOf(trial, LINE);
  const data = { type: "card" as const, content: `<p>${inert(typed)}</p>`, whisper: [game.user.id] };
  const card = await trial.make<ChatMessage.Implementation>(game.messages, (_id, options) =>
    ChatMessage.implementation.create({ _id, ...data, system: { receipts: [structuredClone(receipt)] } }, options),
  );
  trial.expect("card.system.receipts", storedIn(card, "receipts"), [receipt]);
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(card.content);
  trial.expect("card.content", new DOMParser().parseFromString(html, "text/html").body.textContent, typed);
  // The log draws in its own time, and must be done before the card is deleted.
  const inLog = (selector: string): boolean => !!ui.chat.element.querySelector(`[data-card="${card.id}"] ${selector}`);
  await trial.expectSoon("chat log", () => inLog(".idle-receipt"));
  await card.update({ system: { receipts: [{ ...structuredClone(receipt), undone: true }] } });
  await trial.expectSoon("chat log after an update", () => inLog(".idle-undone"));
}

async function drawn(data: ChatMessage.CreateData): Promise<Element | null> {
  const message = new ChatMessage.implementation({ _id: foundry.utils.randomID(), author: game.user.id, ...data });
  return (await message.renderHTML()).querySelector(".message-content .idle-card");
}

/** These are never saved, so no public hook fires. */
export async function cards(trial: Trial): Promise<void> {
  const rolls = [JSON.stringify(await throwDice())];
  const cardOf = (event: GameEvent): ChatMessage.CreateData => {
    return { type: "card", content: "<p></p>", rolls, system: { receipts: [receiptOf(trial, event)] } };
  };
  for (const event of EVERY_KIND) {
    trial.expectDrawn(event.type, (await drawn(cardOf(event)))?.querySelector(".idle-lead"));
  }
  trial.expectDrawn("welcome", await drawn({ type: "welcome", content: "<p></p>" }));
  const blind = await drawn({ ...cardOf(LINE), whisper: [foundry.utils.randomID()], blind: true });
  trial.expect("isContentVisible", blind !== null, false);
}
