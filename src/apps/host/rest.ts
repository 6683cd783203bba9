// The host's own rest. A full night's card offers it, once for each sleeper. Our command only notes that it is taken,
// which is what stops two people from both starting it. The host then writes as it likes, so there is no undo.
import { Commands } from "../../commands/builders";
import { isSpent } from "../../commands/once";
import { preview } from "../../commands/perform";
import { CardModel } from "../../data/chat/model";
import { hostAdapter } from "../../data/host/adapter";
import { actorAt } from "../../data/shared/lookup";
import { modelOf } from "../../data/shared/storage";
import { nameOf, titled } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { eventsOf, type GameEvent } from "../../rules/core/events";
import type { State } from "../../rules/core/state";
import { FULL_NIGHT } from "../../rules/day-stack/counters";
import type { HostLine } from "../../rules/host/rules";
import { standingEvents } from "../chat/receipts";
import { type Button, button, refuseIf } from "../shared/buttons";
import type { EventView } from "../shared/event-views";
import type { DialogSpec, Form } from "../shared/form";
import { invalidate, STACK } from "../shared/invalidation";
import { Actions } from "../shared/ui-actions";

interface Night {
  actor: string;
  at: number;
}

/** It names the night and not its card, so a night that is undone and played again gives no second rest. */
function onceFor({ adventure }: State, { actor, at }: Night): string {
  return `rest ${adventure?.stack.id} ${at} ${actor}`;
}

function eventsIn(message: ChatMessage.Implementation): GameEvent[] {
  const card = modelOf(message);
  return card instanceof CardModel ? standingEvents(card) : [];
}

/** The chat since they were last awake. A card that plays both the evening and the night counts as the night's. */
function messagesSinceBedtime({ at }: Night): ChatMessage.Implementation[] {
  const isWaking = (message: ChatMessage.Implementation): boolean => {
    const events = eventsIn(message);
    const last = eventsOf(events, "scene").at(-1);
    return last ? last.at <= at - FULL_NIGHT : eventsOf(events, "started").length > 0;
  };
  const messages = game.messages.contents;
  return messages.slice(messages.findLastIndex(isWaking) + 1);
}

/** Whether they took this night's rest without our button, before its Sleeps were played or after. */
function hasRestedFromSheet(actor: Actor.Implementation, night: Night): boolean {
  const messages = messagesSinceBedtime(night);
  const all = messages.filter((message) => hostAdapter().rest?.takerIn?.(message) === actor.id);
  const ours = eventsOf(messages.flatMap(eventsIn), "restTaken").filter(({ who }) => who === night.actor);
  return all.length > ours.length;
}

function refusalOf(actor: Actor.Implementation, night: Night): string | undefined {
  if (hasRestedFromSheet(actor, night)) return t("IDLE.Host.restedAlready", { who: nameOf(night.actor) });
  return hostAdapter().rest?.refusal?.(actor);
}

/** Taking the host's rest changes nothing of ours, and the night's card must stop offering it. */
export function watchRests(): void {
  Hooks.on("createChatMessage", (message) => {
    if (hostAdapter().rest?.takerIn?.(message) || eventsOf(eventsIn(message), "restTaken").length > 0)
      invalidate(STACK);
  });
}

export function ownRest(form: Form, night: Night): DialogSpec {
  const { rest } = hostAdapter();
  const actor = actorAt(night.actor);
  const name = rest?.name() ?? "";
  form.note(t("IDLE.Host.restHint", { system: game.system.title }));
  return {
    title: titled(night.actor, name),
    submit: name,
    command: Commands.takeRest({ actor: night.actor, at: night.at }),
    once: onceFor(form.state, night),
    fault: actor && refusalOf(actor, night),
    after: async () => actor && rest?.take(actor),
  };
}

function restButtons(state: State, night: Night): Button[] {
  const { rest } = hostAdapter();
  const actor = actorAt(night.actor);
  const command = Commands.takeRest(night);
  if (!rest || !actor || !preview(command).ok || isSpent(onceFor(state, night), command, game.user)) return [];
  const label = headline(nameOf(night.actor), rest.name());
  const offer = button(label, Actions.ownRest(night), { price: t("IDLE.Host.restPrice") });
  return [refuseIf(refusalOf(actor, night), offer)];
}

export const HOST_VIEW: EventView<never, HostLine> = {
  header: () => ({}),
  offers: (state, event) =>
    event.type === "restOffered" && event.stack === state.adventure?.stack.id
      ? restButtons(state, { actor: event.who, at: event.at })
      : [],
};
