// Group actions. All of one's rolls share a card, which grows as each kid rolls and shows one result when it is closed.
import { Commands } from "../../commands/builders";
import { senderOf } from "../../commands/read";
import { termsName } from "../../i18n/kid";
import { nameOf, type Names } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { decide } from "../../rules/core/decide";
import { shift } from "../../rules/core/dice";
import type { EventOf } from "../../rules/core/events";
import type { State } from "../../rules/core/state";
import { type Effect, EFFECTS, ticksFor } from "../../rules/kid/actions";
import { isCurrent } from "../../rules/kid/consequences";
import { isAwaited } from "../../rules/kid/groups";
import { tickButtons } from "../day-stack/cards";
import { button, type Button, commandButton } from "../shared/buttons";
import { type CardFrame, type CardHeader, headerOf } from "../shared/event-views";
import { Actions } from "../shared/ui-actions";
import { groupConsequenceButtons } from "./consequences";
import { hurts, resistButtons } from "./settling";

export function joinButtons(kid: string, leader: string): Button[] {
  const who = nameOf(kid);
  return [
    button(t("IDLE.Do.rollFor", { who }), Actions.action({ kid, leader }), { look: "primary" }),
    button(t("IDLE.Do.sitOut", { who }), { command: Commands.sitOut({ kid, leader }) }),
  ];
}

export function closeButtons(state: State, leader: string): Button[] {
  const command = Commands.closeGroup({ kid: leader });
  return decide(rulebook(), state, command, { sender: senderOf() }).ok
    ? [commandButton(state, t("IDLE.Command.closeGroup"), command)]
    : [];
}

/** The first release's cards do not say what effect a group action had. */
function groupEffect({ group, best, effect }: EventOf<"group">): Effect {
  return effect ?? shift(EFFECTS, group.effect, Number(best === "critical"));
}

export function groupHeader(event: EventOf<"group">, names: Names): Partial<CardHeader> {
  const { group, best, closed } = event;
  const result = best && {
    outcome: best,
    name: t(`IDLE.Outcome.${best}`),
    text: t(`IDLE.Meaning.${group.position}.${best}`),
  };
  return {
    subtitle: termsName(closed ? { ...group, effect: groupEffect(event) } : group),
    rows: group.members.map(({ id, outcome, out }) => ({
      who: names(id),
      text: outcome ? t(`IDLE.Outcome.${outcome}`) : t(closed || out ? "IDLE.Card.satOut" : "IDLE.Card.toRoll"),
    })),
    verdict: closed ? (result ?? { outcome: "partial", name: t("IDLE.Card.calledOff") }) : undefined,
  };
}

/** While it is open: rolling, sitting out and closing. After that, what follows from its one result. */
function groupButtons(state: State, event: EventOf<"group">): Button[] {
  const { who: leader, group, best, closed } = event;
  if (!closed) {
    const now = state.kids[leader]?.groups[0] ?? group;
    const mine = now.members.filter(({ id }) => isAwaited(now, id) && senderOf().owns(id));
    return [...mine.flatMap(({ id }) => joinButtons(id, leader)), ...closeButtons(state, leader)];
  }
  if (!best || !isCurrent(state, event)) return [];
  const exposed = hurts(best) ? group.members.filter(({ outcome }) => outcome).map(({ id }) => id) : [];
  return [
    ...exposed.flatMap((who) => resistButtons(state, who, group.id, t("IDLE.Do.resistFor", { who: nameOf(who) }))),
    ...(exposed.length > 0 ? groupConsequenceButtons(exposed, { roll: group.id, position: group.position }) : []),
    ...tickButtons(state, ticksFor(best, group.position, groupEffect(event)), group.id),
  ];
}

/** The title goes at the top. Who has rolled goes at the foot, which is the part of a growing card that stays in sight. */
export function groupFrame(state: State, event: EventOf<"group">, names: Names, stands: boolean): CardFrame {
  const { rows, verdict, ...head } = headerOf(event, names);
  if (!stands) return { head };
  const isOpen = state.kids[event.who]?.groups.some(({ id }) => id === event.group.id);
  if (!isOpen && !event.closed) return { head, over: true };
  return { head, foot: { rows, verdict }, buttons: groupButtons(state, event) };
}
