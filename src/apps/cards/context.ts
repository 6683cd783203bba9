import type { CardModel, Receipt } from "../../data/card";
import { actorAt } from "../../data/lookup";
import { isLine, linesOf } from "../../play/lines";
import { nameOf, t } from "../../play/words";
import { eventsOf } from "../../rules/events";
import type { State } from "../../rules/state";
import { type Lead, leadOf } from "./leads";
import { buttonsOn, groupButtons, promptsOn, standingEvents } from "./offers";

function receiptView(state: State, receipt: Receipt, inGroup: boolean): object {
  const { events, names, undone } = receipt;
  const leads = events.flatMap((event): Lead[] => {
    if (isLine(event) || event.type === "group") return [];
    const lead = leadOf(event, names);
    // Within a group action, each roll is headed by who made it, and the card gives the one verdict.
    return [inGroup && "who" in event ? { ...lead, title: nameOf(event.who, names), verdict: undefined } : lead];
  });
  const [subject, other] = new Set(events.map((event) => ("who" in event ? event.who : "")));
  // A card with no roll, about one person, is headed by them and need not name them on every line.
  const personal = subject && other === undefined && events.every(isLine);
  return {
    undone,
    leads: personal ? [{ title: nameOf(subject, names), img: actorAt(subject)?.img }] : leads,
    lines: linesOf(events, names, personal ? [subject] : undefined),
    drift: !undone && eventsOf(events, "drifted").map(({ who }) => t("IDLE.Card.drift", { who: nameOf(who, names) })),
    buttons: buttonsOn(state, receipt),
  };
}

/** A card as this viewer sees it now, in their own language. */
export function cardContext(state: State, card: CardModel): Record<string, unknown> {
  const names = card.receipts.flatMap((receipt) => receipt.names);
  const all = card.receipts.flatMap(({ events }) => events);
  const group = eventsOf(standingEvents(card), "group").at(-1) ?? eventsOf(all, "group")[0];
  // Whatever joins a challenge or a group action repeats how it opened.
  const joined = card.receipts.slice(1).some(({ undone }) => !undone);
  const isOpening = ({ id }: Receipt): boolean => id === card.parent.id;
  const shown = card.receipts.filter((receipt) => !joined || !isOpening(receipt));
  return {
    group: group && { leads: [leadOf(group, names)], buttons: groupButtons(state, card) },
    receipts: shown.map((receipt) => receiptView(state, receipt, !!group)),
    prompts: promptsOn(state, card),
  };
}
