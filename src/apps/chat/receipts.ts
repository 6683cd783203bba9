import type { CardModel, Receipt } from "../../data/chat/model";
import { traitsOf } from "../../data/shared/traits";
import type { GameEvent } from "../../rules/core/events";
import { headersIn, viewOf } from "../shared/event-views";

function shareOf(receipt: Receipt): Receipt[] {
  const events = headersIn(receipt.events).flatMap((event) => viewOf(event)?.share?.(event, receipt.events) ?? []);
  return events.length > 0 ? [{ ...receipt, events, undo: "nobody" }] : [];
}

/** An undo takes back what the players were told, as far as a screen can. */
function withoutRetracted(receipt: Receipt): Receipt {
  if (!receipt.undone || game.user.isGM) return receipt;
  return { ...receipt, events: receipt.events.filter((event) => !traitsOf(event).discloses) };
}

/** What this user may see of a card. */
export function receiptsOn({ parent, receipts }: CardModel): Receipt[] {
  return parent.isContentVisible ? receipts.map(withoutRetracted) : receipts.flatMap(shareOf);
}

export function standingEvents(card: CardModel): GameEvent[] {
  return receiptsOn(card).flatMap(({ undone, events }) => (undone ? [] : events));
}
