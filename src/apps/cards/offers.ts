import { CardModel, type Receipt } from "../../data/card";
import type { Entry } from "../../play/ledger";
import { nameOf } from "../../play/names";
import { senderOf } from "../../play/read";
import { t } from "../../play/words";
import type { Outcome } from "../../rules/dice";
import type { EventOf, GameEvent } from "../../rules/events";
import { ticksFor } from "../../rules/kid/actions";
import { isAwaited } from "../../rules/kid/groups";
import type { State } from "../../rules/state";
import { challengeButtons } from "../hero/challenges";
import { friendsOf } from "../kid/friends";
import { closeButtons, joinButtons } from "../kid/groups";
import { type Prompt, promptsOf } from "../kid/prompts";
import { type Button, button } from "../kit/buttons";
import { undoButton } from "../kit/undo";
import { partyAt, testButtons } from "../tracker/places";
import { groupEffect } from "./leads";
import { standingEvents } from "./receipts";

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

function hurts(outcome: Outcome): boolean {
  return outcome === "bad" || outcome === "partial";
}

function afterConsequence(who: string, id: string, label: string = t("IDLE.Do.resist")): Button[] {
  return senderOf().owns(who) ? [button(label, { errand: "resist", about: { kid: who, once: `resist ${id}` } })] : [];
}

function tickButtons(state: State, by: number, id: string): Button[] {
  if (!game.user.isGM || !state.adventure) return [];
  return [button(t("IDLE.Command.tickClock"), { errand: "tickClock", about: { by, once: `tick ${id}` } })];
}

function afterAction(state: State, event: GameEvent & { type: "action" }, id: string): Button[] {
  const { who, roll } = event;
  const canProtect = hurts(roll.outcome) && friendsOf(state, who).some(senderOf().owns);
  return [
    ...(hurts(roll.outcome) ? afterConsequence(who, id) : []),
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
    case "challenge":
      return challengeButtons(state, event.who, event.id);
    case "revealed":
      return event.test || event.modifier ? testButtons(state, partyAt(state, event.place), event) : [];
    default:
      return [];
  }
}

export function buttonsOn(state: State, { id, events, undone }: Receipt): Button[] {
  return undone ? [] : events.flatMap((event) => offersFor(state, event, id));
}

/** For whoever could ever undo it, while the ledger remembers it. */
export function undoOn({ id, sender, undo }: Receipt, ledger: readonly Entry[]): Button[] {
  const mayUndo = undo !== "nobody" && (game.user.isGM || (undo === "sender" && sender === game.user.id));
  const entry = mayUndo && ledger.find((each) => each.id === id);
  return entry ? [undoButton(entry, { look: "quiet" }, ledger)] : [];
}

/** While it is open: rolling, sitting out and closing. After that, what follows from its one result. */
export function groupButtons(state: State, event: EventOf<"group">): Button[] {
  const { who: leader, group, best, closed } = event;
  if (!closed) {
    const now = state.kids[leader]?.groups[0] ?? group;
    const mine = now.members.filter(({ id }) => isAwaited(now, id) && senderOf().owns(id));
    return [...mine.flatMap(({ id }) => joinButtons(id, leader)), ...closeButtons(state, leader)];
  }
  if (!best) return [];
  const rolled = group.members.filter(({ outcome }) => outcome && hurts(best));
  return [
    ...rolled.flatMap(({ id }) =>
      afterConsequence(id, `${group.id} ${id}`, t("IDLE.Do.resistFor", { who: nameOf(id) })),
    ),
    ...tickButtons(state, ticksFor(best, group.position, groupEffect(event)), group.id),
  ];
}
