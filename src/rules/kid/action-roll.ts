import * as v from "valibot";
import { listed, shift, type Source } from "../core/dice";
import { byId, Draft, without } from "../core/draft";
import type { GameEvent } from "../core/events";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import {
  type Checked,
  flag,
  id,
  listOf,
  maybeId,
  maybeWords,
  modifier,
  oneOf,
  rule,
  ticked,
  whole,
} from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import { find, GM, type State } from "../core/state";
import { fatigueOn } from "../day-stack/stack";
import { ACTIONS, EFFECTS, POSITIONS } from "./actions";
import { markXp, mustBeInSet } from "./advancement";
import { markGrowingUp } from "./cares";
import { rollStamp } from "./consequences";
import { groupFor, recordInGroup } from "./groups";
import { mustBeFree, pay } from "./hours";
import { actionDice, type Ask, editKid, helpsWithCare, isKid, type Kid, ownKid, SET_UPS } from "./kid";
import type { Perk } from "./perk";
import { discountedCost } from "./perk-limits";
import { helpsWith, spendPerk } from "./perk-use";
import { tagDice } from "./tags";

export const PUSH_HOURS = 2;
export const HELP_HOURS = 1;

const fields = {
  kid: id,
  action: v.picklist(ACTIONS),
  /** What they are trying to do, in words. */
  attempt: maybeWords(LIMITS.line),
  position: oneOf(POSITIONS, "risky"),
  effect: oneOf(EFFECTS, "standard"),
  pushDie: flag,
  pushEffect: flag,
  pushHarm: flag,
  bargain: flag,
  helper: maybeId,
  tags: listOf(whole(0, 3)),
  perks: listOf(id),
  /** The levels of harm that matter to this roll. */
  harm: listOf(whole(1, 3)),
  fatigue: ticked,
  bonus: modifier,
  care: flag,
  /** A place's test, and its modifier in points. */
  test: maybeWords(LIMITS.name),
  modifier,
  /** The friend whom this roll sets up, and with what. */
  setsUp: maybeId,
  gives: oneOf(SET_UPS, "effect"),
  /** The GM's request, or the leader of the group action, that this roll answers. */
  ask: maybeId,
  leader: maybeId,
};
type Choice = Checked<typeof fields>;

export function fatigueDice(state: State, who: string): number {
  return Math.min(fatigueOn(state, who), state.options.kidFatigue === "one" ? 1 : Infinity);
}

/** For a kid, every 2 points of a test's modifier are one die. */
export function modifierDice(points: number): number {
  return (points - (points % 2)) / 2;
}

/** An ask or a group action has already set the terms. */
function termsOf(draft: Draft, kid: Kid, choice: Choice): Omit<Ask, "id" | "text"> & { text?: string } {
  if (choice.leader) return groupFor(draft, choice.leader, choice.kid);
  if (!choice.ask) return choice;
  const ask = byId(kid.asks, choice.ask);
  kid.asks = without(kid.asks, ask.id);
  return ask;
}

function checkChoice(draft: Draft, choice: Choice, hurts: (level: number) => boolean): void {
  if (choice.bargain && choice.pushDie) refuse("bargainWithPush");
  if (hurts(3) && !choice.pushHarm && !choice.helper) refuse("needsHelp", { who: choice.kid });
  if (choice.helper === choice.kid || choice.setsUp === choice.kid) refuse("notAFriend");
  if (choice.setsUp && !isKid(draft.state, choice.setsUp)) refuse("missing");
  if (!choice.helper) return;
  const helper = editKid(draft, choice.helper);
  if (helper.helping !== choice.kid && !draft.sender.owns(choice.helper)) refuse("noOffer", { who: choice.helper });
  mustBeFree(helper, choice.helper);
}

function poolOf(draft: Draft, choice: Choice, perks: Perk[], harmed: boolean): Source[] {
  return listed(
    { why: "push", amount: Number(choice.pushDie) },
    { why: "bargain", amount: Number(choice.bargain) },
    { why: "help", amount: Number(choice.helper !== ""), who: choice.helper },
    ...tagDice(editKid(draft, choice.kid), choice.tags),
    ...perks.map(({ name, bonus }): Source => ({ why: "perk", amount: Number(bonus === "die"), name })),
    { why: "fatigue", amount: choice.fatigue ? -fatigueDice(draft.state, choice.kid) : 0 },
    { why: "harm", amount: -Number(harmed) },
    { why: "place", amount: modifierDice(choice.modifier), name: choice.test },
    { why: "bonus", amount: choice.bonus },
  );
}

function payForRoll(draft: Draft, choice: Choice, perks: Perk[]): void {
  const pushes = [choice.pushDie, choice.pushEffect, choice.pushHarm].filter(Boolean).length;
  const hours = perks.reduce((cost, perk) => cost + perk.hours, pushes * PUSH_HOURS);
  pay(draft, choice.kid, hours, pushes > 0 ? "push" : "perk", choice.care);
  for (const perk of perks) spendPerk(draft, choice.kid, perk);
  markGrowingUp(draft, choice.kid, new Set(choice.tags).size);
  if (!choice.helper) return;
  const helper = editKid(draft, choice.helper);
  const offered = helper.helping === choice.kid;
  const withCare = offered && helpsWithCare(helper);
  if (offered) helper.helping = "";
  payForHelp(draft, choice.helper, withCare);
}

function payForHelp(draft: Draft, helper: string, withCare: boolean): void {
  pay(draft, helper, discountedCost(draft, helper, "help", HELP_HOURS), "help", withCare);
}

/** What would befall a kid who helped with a roll now. */
export function helpForecast(rulebook: Rulebook, state: State, helper: string): GameEvent[] {
  const kid = find(state.kids, helper);
  const draft = new Draft(rulebook, state, { id: "", sender: GM, dice: [] });
  if (kid) payForHelp(draft, helper, helpsWithCare(kid));
  return draft.events;
}

/** Makes an action roll, and pays for its pushes, help, tags and perks. */
const action = rule(fields, (draft, choice) => {
  const who = choice.kid;
  const kid = ownKid(draft, who);
  mustBeFree(kid, who);
  const terms = termsOf(draft, kid, choice);
  const attribute = mustBeInSet(draft, terms.action);
  const hurts = (level: number): boolean =>
    choice.harm.includes(level) && kid.harm.some((harm) => harm.level === level);
  checkChoice(draft, choice, hurts);
  const perks = [...new Set(choice.perks)].map((perk) => byId(kid.perks, perk));
  if (!perks.every((perk) => helpsWith(draft.state, who, perk, terms.action))) refuse("notNow");

  const roll = draft.rollPool([
    ...actionDice(draft.state, who, terms.action),
    ...poolOf(draft, choice, perks, hurts(2)),
  ]);
  const raises = [
    choice.pushEffect,
    kid.setUp === "effect",
    roll.outcome === "critical",
    ...perks.map(({ bonus }) => bonus === "effect"),
  ];
  const effect = shift(EFFECTS, terms.effect, raises.filter(Boolean).length - Number(hurts(1)));
  const position = shift(POSITIONS, terms.position, Number(kid.setUp === "position"));
  kid.setUp = null;
  const attempt = choice.attempt || terms.text || choice.test;
  draft.tell({
    type: "action",
    who,
    action: terms.action,
    position,
    effect,
    roll,
    ...(attempt && { attempt }),
    ...rollStamp(draft.state),
  });

  payForRoll(draft, choice, perks);
  if (position === "desperate") markXp(draft, who, attribute, 1);
  if (choice.setsUp && roll.outcome !== "bad") {
    editKid(draft, choice.setsUp).setUp = choice.gives;
    draft.tell({ type: "setUp", who: choice.setsUp, gives: choice.gives });
  }
  if (choice.leader) recordInGroup(draft, choice.leader, who, { outcome: roll.outcome, effect });
});

export const ACTION_ROLL_RULES = { action };
