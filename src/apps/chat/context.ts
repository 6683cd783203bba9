import type { HistoryEntry } from "../../data/chat/history";
import type { CardModel, Receipt } from "../../data/chat/model";
import { isLine, traitsOf } from "../../data/shared/traits";
import { linesOf } from "../../i18n/lines";
import { myNames, pictureOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { GameEvent, HeaderEvent } from "../../rules/core/events";
import type { State } from "../../rules/core/state";
import { type CardHeader, headerOf, headersIn, subjectOfHeader, viewOf } from "../shared/event-views";
import { undoButton } from "../shared/undo";
import { promptsOn, undoableOn } from "./offers";
import { receiptsOn, standingEvents } from "./receipts";

function receiptView(state: State, receipt: Receipt, framed: boolean, history: readonly HistoryEntry[]): object {
  const { events, undone } = receipt;
  const names = myNames(receipt.names);
  const all = headersIn(events).flatMap((event): CardHeader[] => {
    if (traitsOf(event).shared) return [];
    const header = headerOf(event, names);
    // Within a frame, each roll is headed by who made it, and the card gives the one verdict.
    const who = subjectOfHeader(event);
    return [framed && who ? { ...header, title: names(who), verdict: undefined } : header];
  });
  // The scenes of one night are headed once.
  const headers = all.filter(({ title, chip }, index) => !chip || title !== all[index - 1]?.title);
  if (headers[0] && headers.length < all.length)
    headers[0].subtitle = t("IDLE.Card.through", { from: all[0]?.subtitle, to: all.at(-1)?.subtitle });
  const [subject, other] = new Set(events.map((event) => ("who" in event ? event.who : "")));
  // A card with no roll, about one person, is headed by them and need not name them on every line.
  const personal = subject && other === undefined && events.every(isLine);
  const live = undone ? [] : events;
  const offers = framed ? [] : live.flatMap((event) => viewOf(event)?.offers?.(state, event, receipt.id) ?? []);
  return {
    undone,
    moment: events.map((event) => traitsOf(event).moment).findLast(Boolean),
    headers: personal ? [{ title: names(subject), img: pictureOf(subject) }] : headers,
    lines: linesOf(events, names, personal ? [subject] : undefined),
    drift: live.flatMap((event) => viewOf(event)?.aside?.(event, names) ?? []),
    buttons: [...offers, ...undoableOn(receipt, history).map((entry) => undoButton(entry, { look: "quiet" }, history))],
  };
}

/** A card as this viewer sees it now, in their own language. */
export function cardContext(state: State, card: CardModel, history: readonly HistoryEntry[]): Record<string, unknown> {
  const receipts = receiptsOn(card);
  const names = myNames(receipts.flatMap((receipt) => receipt.names));
  const sharedIn = (events: readonly GameEvent[]): HeaderEvent[] =>
    headersIn(events).filter((event) => traitsOf(event).shared);
  const latest = sharedIn(standingEvents(card)).at(-1);
  const framing = latest ?? sharedIn(receipts[0]?.events ?? [])[0];
  // Whatever joins a card repeats how it opened.
  const isJoined = receipts.slice(1).some(({ undone }) => !undone);
  const shown = receipts.filter(({ id }) => !isJoined || id !== card.parent.id);
  return {
    group: framing && viewOf(framing)?.frame?.(state, framing, names, !!latest),
    receipts: shown.map((receipt) => receiptView(state, receipt, !!framing, history)),
    prompts: promptsOn(state, card),
  };
}
