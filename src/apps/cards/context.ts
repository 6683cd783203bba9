import type { CardModel, Receipt } from "../../data/card";
import type { Entry } from "../../play/ledger";
import { isLine, linesOf } from "../../play/lines";
import { myNames, type Names, pictureOf } from "../../play/names";
import { t } from "../../play/words";
import { type EventOf, eventsOf } from "../../rules/events";
import type { State } from "../../rules/state";
import { type Lead, leadOf } from "./leads";
import { buttonsOn, groupButtons, promptsOn, undoOn } from "./offers";
import { receiptsOn, standingEvents } from "./receipts";

function receiptView(state: State, receipt: Receipt, inGroup: boolean, ledger: readonly Entry[]): object {
  const { events, undone } = receipt;
  const names = myNames(receipt.names);
  const leads = events.flatMap((event): Lead[] => {
    if (isLine(event) || event.type === "group") return [];
    const lead = leadOf(event, names);
    // Within a group action, each roll is headed by who made it, and the card gives the one verdict.
    return [inGroup && "who" in event ? { ...lead, title: names(event.who), verdict: undefined } : lead];
  });
  const [subject, other] = new Set(events.map((event) => ("who" in event ? event.who : "")));
  // A card with no roll, about one person, is headed by them and need not name them on every line.
  const personal = subject && other === undefined && events.every(isLine);
  return {
    undone,
    leads: personal ? [{ title: names(subject), img: pictureOf(subject) }] : leads,
    lines: linesOf(events, names, personal ? [subject] : undefined),
    drift: !undone && eventsOf(events, "drifted").map(({ who }) => t("IDLE.Card.drift", { who: names(who) })),
    buttons: [...(inGroup ? [] : buttonsOn(state, receipt)), ...undoOn(receipt, ledger)],
  };
}

/** Its name goes at the top. How it stands goes at the foot, which is the part of a growing card that stays in sight. */
function groupView(state: State, event: EventOf<"group">, names: Names, standing: boolean): object {
  const { rows, verdict, ...head } = leadOf(event, names);
  const open = state.kids[event.who]?.groups.some(({ id }) => id === event.group.id);
  if (!standing) return { head };
  if (!open && !event.closed) return { head, over: true };
  return { head, foot: { rows, verdict }, buttons: groupButtons(state, event) };
}

/** A card as this viewer sees it now, in their own language. */
export function cardContext(state: State, card: CardModel, ledger: readonly Entry[]): Record<string, unknown> {
  const receipts = receiptsOn(card);
  const names = myNames(receipts.flatMap((receipt) => receipt.names));
  const latest = eventsOf(standingEvents(card), "group").at(-1);
  const group = latest ?? eventsOf(receipts[0]?.events ?? [], "group")[0];
  // Whatever joins a challenge or a group action repeats how it opened.
  const joined = receipts.slice(1).some(({ undone }) => !undone);
  const shown = receipts.filter(({ id }) => !joined || id !== card.parent.id);
  return {
    group: group && groupView(state, group, names, !!latest),
    receipts: shown.map((receipt) => receiptView(state, receipt, !!group, ledger)),
    prompts: promptsOn(state, card),
  };
}
