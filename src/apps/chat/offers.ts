import type { HistoryEntry } from "../../data/chat/history";
import { CardModel, type Receipt } from "../../data/chat/model";
import { modelOf } from "../../data/shared/storage";
import { traitsOf } from "../../data/shared/traits";
import type { GameEvent } from "../../rules/core/events";
import type { State } from "../../rules/core/state";
import { type Prompt, promptsOf } from "../shared/prompts";
import { standingEvents } from "./receipts";

/** Whether the card may need drawing again as the world changes. */
export function isLive(card: CardModel): boolean {
  return standingEvents(card).some(
    (event) => traitsOf(event).raises ?? traitsOf(event).shared ?? traitsOf(event).waits,
  );
}

/** An old card must not offer to answer a new question. */
function isLatest(card: CardModel, type: string, who: string): boolean {
  const raised = (event: GameEvent): boolean => event.type === type && "who" in event && event.who === who;
  const latest = game.messages.contents.findLast((message) => {
    const other = modelOf(message);
    return other instanceof CardModel && standingEvents(other).some(raised);
  });
  return (latest?.id ?? card.parent.id) === card.parent.id;
}

/** What the card has left waiting. That is read from the world, never from the card. */
export function promptsOn(state: State, card: CardModel): Prompt[] {
  const prompts = standingEvents(card).flatMap((event) => {
    const { raises } = traitsOf(event);
    if (!raises || !("who" in event)) return [];
    const isOurs = ({ id }: Prompt): boolean => (id ? id === card.parent.id : isLatest(card, event.type, event.who));
    return promptsOf(state, event.who).filter((prompt) => prompt.kind === raises && isOurs(prompt));
  });
  return [...new Map(prompts.map((prompt) => [prompt.title, prompt])).values()];
}

/** For whoever could ever undo it, while the history remembers it. */
export function undoableOn({ id, sender, undo }: Receipt, history: readonly HistoryEntry[]): HistoryEntry[] {
  const mayUndo = undo !== "nobody" && (game.user.isGM || (undo === "sender" && sender === game.user.id));
  return mayUndo ? history.filter((each) => each.id === id) : [];
}
