import { receiptsIn } from "../../commands/cards";
import { senderOf } from "../../commands/read";
import { defaultImage } from "../../data/shared/package";
import { richOf } from "../../data/shared/rich";
import { isLine } from "../../data/shared/traits";
import { caregiverOf, outcomeName, outcomeOf, resultName, termsName } from "../../i18n/kid";
import { nameOf, type Names } from "../../i18n/names";
import { counted, sentences, t, textAt } from "../../i18n/translate";
import { OUTCOMES, type Source } from "../../rules/core/dice";
import { type EventOf, eventsOf, type GameEvent } from "../../rules/core/events";
import { poolOdds } from "../../rules/core/odds";
import type { State } from "../../rules/core/state";
import { ticksFor } from "../../rules/kid/actions";
import { isCurrent } from "../../rules/kid/consequences";
import type { KidHeader, KidLine, RollEvent } from "../../rules/kid/events";
import { idleLeft, midnightLeft } from "../../rules/kid/kid";
import { perkTerms } from "../character/perk-words";
import { tickButtons } from "../day-stack/cards";
import type { Button } from "../shared/buttons";
import {
  type CardHeader,
  type EventView,
  facesOf,
  oddsBar,
  type Pool,
  sourcesOf,
  type SourceView,
} from "../shared/event-views";
import type { Row } from "../shared/form";
import { richView } from "../shared/rich";
import { consequenceButtons } from "./consequences";
import { groupFrame, groupHeader } from "./groups";
import { hurts, protectButtons, resistButtons } from "./settling";

function meaningOf(event: RollEvent): string {
  const outcome = outcomeOf(event);
  switch (event.type) {
    case "action":
      return event.atWork ? "" : t(`IDLE.Meaning.${event.position}.${outcome}`);
    case "homecoming":
    case "gather":
    case "fortune":
    case "engagement":
      return t(`IDLE.Meaning.${event.type}.${outcome}`, { caregiver: caregiverOf(event.who) });
    default:
      return "";
  }
}

function kidSources(sources: readonly Source[], names?: Names): SourceView[] {
  const tagName = ({ kind }: Source): string | undefined => textAt(`IDLE.Maturity.${kind}.name`);
  return sourcesOf(sources, names, tagName);
}

function rollHeader(event: RollEvent, names: Names): Partial<CardHeader> {
  const { roll } = event;
  const outcome = outcomeOf(event);
  const notes = [roll.size <= 0 && t("IDLE.Card.zeroDice"), outcome !== roll.outcome && t("IDLE.Card.lifted")];

  return {
    ...(event.type === "action" && {
      subtitle: event.atWork ? names(event.who) : termsName(event),
      attempt: event.attempt,
    }),
    throws: [
      {
        dice: facesOf(roll.faces, roll),
        sources: kidSources(roll.sources, names),
        note: sentences(notes),
      },
    ],
    verdict: { outcome: event.type === "resist" ? "full" : outcome, name: resultName(event), text: meaningOf(event) },
  };
}

function afterAction(state: State, event: EventOf<"action">, id: string): Button[] {
  const { who, roll, position, effect } = event;
  // The wage is all that comes of a roll at work.
  if (event.atWork || !isCurrent(state, event)) return [];
  const ticks = tickButtons(state, ticksFor(roll.outcome, position, effect), id);
  if (!hurts(roll.outcome)) return ticks;
  return [
    ...resistButtons(state, who, id),
    ...protectButtons(state, who, id),
    ...ticks,
    ...consequenceButtons(state, who, { roll: id, position }),
  ];
}

/** The protector may resist in the friend's place. */
function afterProtect(state: State, { who, follows }: EventOf<"protects">, id: string): Button[] {
  // If a consequence is on the same card, that has a Resist of its own.
  const isAlone = receiptsIn(id).every(({ events }) => events.length === 1);
  if (!isAlone) return [];
  const rolls = follows ? receiptsIn(follows).flatMap(({ events }) => eventsOf(events, "action", "group")) : [];
  return rolls.every((roll) => isCurrent(state, roll)) ? resistButtons(state, who, follows ?? id) : [];
}

function poolOf(event: RollEvent): Pool {
  const { size, sources } = event.roll;
  const odds = poolOdds(size);

  return {
    heading: counted("dice", Math.max(0, size)),
    note: sentences([event.type === "action" && termsName(event), size <= 0 && t("IDLE.Card.zeroDice")]),
    sources: kidSources(sources),
    odds: OUTCOMES.toReversed().map((outcome) => oddsBar(outcome, outcomeName(event, outcome), odds[outcome])),
  };
}

function hoursLeft({ kids, options }: State, who: string): Row[] {
  const kid = kids[who];
  if (!kid || kid.where === "home" || kid.question) return [];
  const left = { idle: idleLeft(kid), midnight: midnightLeft(kid, options) };
  const value = t(kid.where === "late" ? "IDLE.Preview.leftLate" : "IDLE.Preview.left", left);
  return [{ label: t("IDLE.Preview.afterwards", { who: nameOf(who) }), value }];
}

export const KID_VIEW: EventView<KidHeader, KidLine> = {
  header(event, names): Partial<CardHeader> {
    if (event.type === "group") return groupHeader(event, names);
    if (event.type !== "shown") return rollHeader(event, names);
    const { img, kind, description, html } = event.perk;
    return {
      img: img || defaultImage(kind),
      subtitle: perkTerms(event.perk),
      rich: richView(html ?? richOf(description)),
    };
  },

  offers(state, event, id): Button[] {
    if (event.type === "action") return afterAction(state, event, id);
    if (event.type === "protects") return afterProtect(state, event, id);
    return event.type === "fortune" || event.type === "gather" ? tickButtons(state, 1, id) : [];
  },

  frame: (state, event, names, stands) =>
    event.type === "group" ? groupFrame(state, event, names, stands) : undefined,
  aside: ({ type, who }, names) => (type === "drifted" ? t("IDLE.Card.drift", { who: names(who) }) : undefined),
  pool: (event) => ("roll" in event ? poolOf(event) : undefined),

  /** What this user's own kid paid to help. */
  share(event, events): GameEvent[] {
    const helpers =
      event.type === "action" ? event.roll.sources.flatMap(({ who }) => who ?? []).filter(senderOf().owns) : [];
    return events.filter(
      (each) => isLine(each) && each.type !== "setUp" && "who" in each && helpers.includes(each.who),
    );
  },

  outlook(certain, worst, best): Row[] {
    const payments = [...eventsOf(worst.events, "action"), ...eventsOf(certain, "cost", "careInstead")];
    const payers = new Set(payments.map(({ who }) => who));
    const warnings = eventsOf(certain, "called", "fetched").map(({ type, who }) => ({
      label: t(`IDLE.Preview.${type}`, { who: nameOf(who) }),
      value: "",
      warning: true,
    }));
    const afterwards = [...payers].flatMap((who) => hoursLeft(best.state, who));
    return [...afterwards, ...warnings];
  },
};
