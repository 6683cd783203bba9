import { runningStack } from "../data/day-stack/model";
import { actionSet } from "../data/kid/action-set";
import { kidAt } from "../data/kid/model";
import { actorsWhere } from "../data/shared/lookup";
import type { Outcome } from "../rules/core/dice";
import type { State } from "../rules/core/state";
import { modifierDice } from "../rules/kid/action-roll";
import {
  type Action,
  ACTIONS,
  actionsOf,
  type Effect,
  type Position,
  XP_TRACKS,
  type XpTrack,
} from "../rules/kid/actions";
import type { KidHeader, KidLine, RollEvent } from "../rules/kid/events";
import type { Consequence, MaturityKind, Memory } from "../rules/kid/kid";
import { daysName } from "./day-stack";
import { HERO_WORDS } from "./hero";
import { isPublic, nameOf } from "./names";
import { type Blanks, counted, type LangKey, listedPlainly, t, textAt, withAside } from "./translate";
import { blanksOf, headline, type MemberWords, type Wording } from "./wording";

export function caregiverOf(who: string): string {
  const { caregiver, caregiverNpc = "" } = kidAt(who) ?? {};
  return isPublic(caregiverNpc) ? nameOf(caregiverNpc) : caregiver || t("IDLE.Caregiver");
}

export function trackName(track: XpTrack): string {
  return track === "playbook" ? t("IDLE.Term.playbook.name") : t(`IDLE.Attribute.${actionSet()}.${track}`);
}

export function actionName(action: Action): string {
  return t(`IDLE.Action.${action}.name`);
}

export function maturityName(kind: MaturityKind, tag: string): string {
  return tag || t(`IDLE.Maturity.${kind}.name`);
}

export function harmName(level: number | string): string {
  return textAt(`IDLE.Harm.${level}`) ?? "";
}

/** Harm that the GM gave with one click has no words of its own, so that each reader has it in their language. */
export function hurtName({ level, name }: { level: number; name: string }): string {
  return name || t(`IDLE.Consequence.hurt.${level < 2 ? 1 : level < 3 ? 2 : 3}`);
}

/** The adventure that a memory is of. Two may have one name, so its days are given too. */
export function memoryOf(state: State, { id, adventure, adventureId }: Memory): string {
  const page = state.summer?.adventures.find((each) => (adventureId ? each.start === adventureId : each.id === id));
  return page ? withAside(adventure, daysName(page)) : adventure;
}

export function termsName({ position, effect }: { position: Position; effect: Effect }): string {
  return t("IDLE.Card.terms", {
    position: t(`IDLE.Position.${position}.name`),
    effect: t(`IDLE.Effect.${effect}.name`),
  });
}

/** What a test's modifier comes to for a kid, in dice. Blank if it is too small to be one. */
export function modifierName(points: number): string {
  const dice = modifierDice(points);
  return dice === 0 ? "" : t(dice < 0 ? "IDLE.Price.fewerDice" : "IDLE.Price.moreDice", { count: Math.abs(dice) });
}

/** A hidden clock is not named, even to the GM, since the words may be posted. */
export function consequenceName({ kind, amount, text, clock }: Consequence, clockName?: string): string {
  const shown = runningStack()?.clocks.find(({ id, hidden }) => id === clock && !hidden);
  const name = clockName ?? shown?.name ?? t("IDLE.Consequence.unseen");
  const words = kind === "harm" ? hurtName({ level: amount, name: text }) : text;
  const says = t(`IDLE.Consequence.${kind}.says`, { text: words, name, amount, count: amount });
  return text && kind !== "harm" && kind !== "complication" ? withAside(text, says) : says;
}

/** A Responsible friend can lift a homecoming above what the dice say. */
export function outcomeOf(event: RollEvent): Outcome {
  return event.type === "homecoming" ? event.outcome : event.roll.outcome;
}

/** Each kind of roll names its outcomes for what they mean. A 4 at the door is no partial success, but a grounding. */
export function outcomeName({ type }: RollEvent, outcome: Outcome): string {
  if (type === "action") return t(`IDLE.Outcome.${outcome}`);
  return t(`IDLE.Result.${type === "recover" || type === "project" ? "effort" : type}.${outcome}`);
}

/** Resisting always works, so its dice decide only the price. */
export function resultName(event: RollEvent): string {
  return event.type === "resist" ? t("IDLE.Card.resisted") : outcomeName(event, outcomeOf(event));
}

/** Some events have a sentence for each of their kinds. */
function keyOf(event: KidLine): LangKey {
  if (event.type === "gained") return `IDLE.Event.gained.${event.gain}`;
  if (event.type === "asked" && !event.ask.action) return "IDLE.Event.askedAny";
  if (event.type === "setUp") return `IDLE.Event.setUp.${event.gives}`;
  if (event.type === "matured") return `IDLE.Event.matured.${event.words ? "inWords" : "plain"}`;
  if (event.type === "flashback" || event.type === "hurtHome" || event.type === "chore") {
    return `IDLE.Event.${event.type}.${event.name ? "inWords" : "plain"}`;
  }
  return `IDLE.Event.${event.type}`;
}

function title(event: KidHeader): string {
  switch (event.type) {
    case "action":
      return actionName(event.action);
    case "resist":
      return t("IDLE.Title.resist", { attribute: trackName(event.attribute) });
    case "gather":
    case "recover":
    case "project":
      return t(`IDLE.Title.${event.type}`, { action: actionName(event.action) });
    case "group":
      return t("IDLE.Title.group", { action: actionName(event.group.action) });
    case "shown":
      return event.perk.name;
    default:
      return t(`IDLE.Title.${event.type}`);
  }
}

export const KID_WORDING: Wording<KidHeader, KidLine> = {
  title,

  line(event, names): string {
    const blanks: Blanks = { ...blanksOf(event), caregiver: caregiverOf(event.who) };
    if ("hours" in event) blanks.count = event.hours;
    if ("cares" in event) blanks.count = event.cares;
    if ("dots" in event) blanks.count = event.dots;
    if ("reason" in event) blanks.reason = t(`IDLE.Reason.${event.reason}`);
    if ("track" in event) blanks.track = trackName(event.track);
    if ("action" in event) blanks.action = actionName(event.action);
    if ("friend" in event) blanks.friend = names(event.friend);
    if ("consequence" in event) blanks.text = consequenceName(event.consequence, event.clockName);
    if (event.type === "harmed") blanks.name = hurtName(event);
    if (event.type === "asked" && event.ask.action) blanks.action = actionName(event.ask.action);
    if (event.type === "matured") blanks.name = maturityName(event.kind, event.name);
    return t(keyOf(event), blanks);
  },

  headlines(event): string[] {
    if (event.type === "group") return [title(event)];
    if (event.type === "shown") return [title(event), event.perk.description].filter(Boolean);
    const result = headline(title(event), withAside(resultName(event), listedPlainly(event.roll.faces.map(String))));
    return event.type === "action" && event.attempt ? [event.attempt, result] : [result];
  },
};

function isKidActor({ type }: Actor.Implementation): boolean {
  return type === "kid";
}

export const KID_WORDS: MemberWords = {
  includes: (who) => !!kidAt(who),
  // A world with nobody in it yet is taken to be for kids.
  exists: () => actorsWhere(isKidActor).length > 0 || !HERO_WORDS.exists(),
  modifierInDice: modifierName,
  actions: () => actionsOf(actionSet()).map((value) => ({ value, label: actionName(value) })),
  isGear: ({ type }) => type === "gear",
  money: (amount) => counted("bucks", amount),
  all: () => t("IDLE.Card.theKids"),
  number(key): string | undefined {
    const action = ACTIONS.find((each) => each === key);
    const xp = XP_TRACKS.find((each) => each === key);
    return action ? actionName(action) : xp && t("IDLE.Sheet.xpOf", { name: trackName(xp) });
  },
};
