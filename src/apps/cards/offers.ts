import { CardModel, type Receipt } from "../../data/card";
import { senderOf } from "../../play/read";
import { t } from "../../play/words";
import { eventsOf, type GameEvent } from "../../rules/events";
import { ticksFor } from "../../rules/kid/actions";
import type { State } from "../../rules/state";
import { friendsOf } from "../kid/friends";
import { closeButtons, joinButton, type Prompt, promptsOf } from "../kid/prompts";
import { type Button, button } from "../kit/buttons";
import { partyAt, testButtons } from "../tracker/places";

// What a card offers to whoever is looking at it. All of it is read from the world, never from the card.

const RAISES: Partial<Record<GameEvent["type"], Prompt["kind"]>> = {
  called: "call",
  homecomingDue: "homecoming",
  criticalDue: "critical",
  maturityDue: "maturity",
  asked: "ask",
  choreAsked: "chore",
  reviewDue: "review",
  mayReturn: "return",
  grownUp: "epilogue",
};

export function standingEvents({ receipts }: CardModel): GameEvent[] {
  return receipts.flatMap(({ undone, events }) => (undone ? [] : events));
}

/** Whether the card may need drawing again as the world changes. */
export function isLive(card: CardModel): boolean {
  return standingEvents(card).some(({ type }) => type in RAISES || type === "group" || type === "challenge");
}

/** An old card must not offer to answer a new question. */
function isLatest(card: CardModel, type: string, who: string): boolean {
  const raised = (event: GameEvent): boolean => event.type === type && "who" in event && event.who === who;
  const latest = game.messages.contents.findLast(
    ({ system }) => system instanceof CardModel && standingEvents(system).some(raised),
  );
  return (latest?.id ?? card.parent.id) === card.parent.id;
}

export function promptsOn(state: State, card: CardModel): Prompt[] {
  const prompts = standingEvents(card).flatMap((event) => {
    if (!(event.type in RAISES) || !("who" in event)) return [];
    const open = promptsOf(state, event.who).filter(({ kind }) => kind === RAISES[event.type]);
    if (event.type === "asked") return open.filter(({ id }) => id === event.ask.id);
    return open.length > 0 && isLatest(card, event.type, event.who) ? open : [];
  });
  return [...new Map(prompts.map((prompt) => [prompt.title, prompt])).values()];
}

function afterConsequence(who: string, id: string): Button[] {
  if (!senderOf().owns(who)) return [];
  return [button(t("IDLE.Do.resist"), { errand: "resist", about: { kid: who, once: `resist ${id}` } })];
}

function tickButtons(state: State, by: number, id: string): Button[] {
  if (!game.user.isGM || !state.adventure) return [];
  return [button(t("IDLE.Command.tickClock"), { errand: "tickClock", about: { by, once: `tick ${id}` } })];
}

function afterAction(state: State, event: GameEvent & { type: "action" }, id: string): Button[] {
  const { who, roll } = event;
  const hurts = roll.outcome === "bad" || roll.outcome === "partial";
  const canProtect = hurts && friendsOf(state, who).some(senderOf().owns);
  return [
    ...afterConsequence(who, id),
    ...(canProtect
      ? [button(t("IDLE.Command.protect"), { errand: "protect", about: { friend: who, once: `protect ${id}` } })]
      : []),
    ...tickButtons(state, ticksFor(roll.outcome, event.position, event.effect), id),
  ];
}

function offersFor(state: State, event: GameEvent, id: string): Button[] {
  switch (event.type) {
    case "action":
      return afterAction(state, event, id);
    case "protects":
      return afterConsequence(event.who, id);
    case "test":
    case "opposed":
    case "fortune":
    case "gather":
      return tickButtons(state, 1, id);
    case "challenge": {
      const waiting = state.heroes[event.who]?.challenges.some((each) => each.id === event.id);
      const about = { challenger: event.who, challenge: event.id };
      return waiting
        ? [button(t("IDLE.Command.answerTest"), { errand: "answerTest", about }, { look: "primary" })]
        : [];
    }
    case "revealed":
      return event.test || event.modifier ? testButtons(state, partyAt(state, event.place), event) : [];
    default:
      return [];
  }
}

export function buttonsOn(state: State, { id, sender, events, undo, undone }: Receipt): Button[] {
  if (undone) return [];
  const mayUndo = undo !== "nobody" && (game.user.isGM || (undo === "sender" && sender === game.user.id));
  const undoing = button(t("IDLE.Command.undo"), { request: { type: "undo", id } }, { look: "quiet", icon: "undo" });
  return [...events.flatMap((event) => offersFor(state, event, id)), ...(mayUndo ? [undoing] : [])];
}

/** For a group action that is still open: each of the viewer's kids who has yet to roll, and closing it. */
export function groupButtons(state: State, card: CardModel): Button[] {
  const [opening] = eventsOf(standingEvents(card), "group");
  const group = opening && state.kids[opening.who]?.groups.find(({ id }) => id === opening.group.id);
  if (!opening || !group) return [];
  const mine = group.members.filter(({ id, outcome }) => !outcome && senderOf().owns(id));
  return [...mine.map(({ id }) => joinButton(id, opening.who)), ...closeButtons(state, opening.who)];
}
