import type { CardModel, Receipt } from "../../data/card";
import { isLine } from "../../play/lines";
import { senderOf } from "../../play/read";
import { eventsOf, type GameEvent } from "../../rules/events";

/** Of a private roll, someone outside it sees only what their own kid paid to help. */
function helpersShare(receipt: Receipt): Receipt[] {
  const [roller] = eventsOf(receipt.events, "action");
  const helpers = roller?.roll.sources.flatMap(({ who }) => (who && senderOf().owns(who) ? [who] : [])) ?? [];
  const events = receipt.events.filter(
    (event) => isLine(event) && event.type !== "setUp" && "who" in event && helpers.includes(event.who),
  );
  return events.length > 0 ? [{ ...receipt, events, undo: "nobody" }] : [];
}

/** What this user may see of a card. */
export function receiptsOn({ parent, receipts }: CardModel): Receipt[] {
  return parent.isContentVisible ? receipts : receipts.flatMap(helpersShare);
}

export function standingEvents(card: CardModel): GameEvent[] {
  return receiptsOn(card).flatMap(({ undone, events }) => (undone ? [] : events));
}
