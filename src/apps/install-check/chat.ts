// Everyone sees a placeholder for a whispered roll, so no message with dice is saved here.
import { type Mode, modeOption } from "../../data/shared/generation";
import type { GameEvent } from "../../rules/core/events";
import { throwDice } from "./common-services";
import { EVERY_KIND, LINE } from "./sample-events";
import { receiptOf } from "./saved-card";
import type { Trial } from "./trial";

interface Visibility {
  author: string | null | undefined;
  blind: boolean;
  whispered: boolean;
  rolls: number;
}

/** Takes a roll as far as the last hook before it would be sent, and cancels it there. Gives how it would have been sent. */
async function visibilityIn(trial: Trial, mode: Mode, author: string): Promise<Visibility | undefined> {
  const rolls = [JSON.stringify(await throwDice())];
  let readied: Visibility | undefined;
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    if (message.content !== trial.name) return true;
    const { blind, whisper } = message;
    readied = { author: message.author?.id, blind, whispered: whisper.length > 0, rolls: message.rolls.length };
    return false;
  });
  const posted = await trial
    .tryToMake<ChatMessage.Implementation>(game.messages, (own, options) =>
      ChatMessage.implementation.create(
        { ...own, author, content: trial.name, rolls },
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
    trial.expect(JSON.stringify(modeOption(mode)), await visibilityIn(trial, mode, author), wanted);
  }
}

async function drawUnsaved(data: ChatMessage.CreateData): Promise<Element | null> {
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
    trial.expectDrawn(event.type, (await drawUnsaved(cardOf(event)))?.querySelector(".idle-lead"));
  }
  trial.expectDrawn("welcome", await drawUnsaved({ type: "welcome", content: "<p></p>" }));
  const blind = await drawUnsaved({ ...cardOf(LINE), whisper: [foundry.utils.randomID()], blind: true });
  trial.expect("isContentVisible", blind !== null, false);
}
