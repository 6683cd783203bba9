import type { CardModel, Receipt } from "../../data/card";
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
  const everyone = eventsOf(events, "scene")[0]?.parties.flatMap(({ members }) => members) ?? [];
  return {
    undone,
    leads,
    lines: linesOf(events, names, everyone.length > 1 ? everyone : []),
    drift: !undone && eventsOf(events, "drifted").map(({ who }) => t("IDLE.Card.drift", { who: nameOf(who, names) })),
    buttons: buttonsOn(state, receipt),
  };
}

/** A card as this viewer sees it now, in their own language. */
export function cardContext(state: State, card: CardModel): Record<string, unknown> {
  const names = card.receipts.flatMap((receipt) => receipt.names);
  const all = card.receipts.flatMap(({ events }) => events);
  const group = eventsOf(standingEvents(card), "group").at(-1) ?? eventsOf(all, "group")[0];
  // An answer repeats the roll that it answers.
  const answered = eventsOf(standingEvents(card), "opposed").length > 0;
  const shown = card.receipts.filter(({ events }) => !answered || eventsOf(events, "challenge").length === 0);
  return {
    group: group && { leads: [leadOf(group, names)], buttons: groupButtons(state, card) },
    receipts: shown.map((receipt) => receiptView(state, receipt, !!group)),
    prompts: promptsOn(state, card),
  };
}
