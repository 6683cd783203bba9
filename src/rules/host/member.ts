import { type Outcome, TWO_DICE } from "../core/dice";
import type { Draft } from "../core/draft";
import { sum } from "../core/limits";
import { refuse } from "../core/refusals";
import type { State } from "../core/state";
import {
  type Debt,
  type Member,
  type MemberEvent,
  type MemberKind,
  type Purchase,
  withBought,
} from "../day-stack/member";
import { editStack, fatigueOn, type Means } from "../day-stack/stack";
import {
  accountOf,
  boundOf,
  damageTo,
  editAccount,
  editVitals,
  isHealed,
  lossesOf,
  mealsCarried,
  rankOf,
  type Vitals,
  vitalsOf,
} from "./hosted";

function mustHave(vitals: Vitals, who: string, part: keyof Vitals["missing"]): void {
  const field = vitals.missing[part];
  if (field) refuse("noField", { who, field });
}

function takeLoss(draft: Draft, who: string): void {
  const lost = lossesOf(draft.state, who) + 1;
  const vitals = editVitals(draft, who);
  const { gauge } = vitals;
  mustHave(vitals, who, "gauge");
  if (!gauge) {
    editAccount(draft, who).lost = lost;
    return draft.tell({ type: "lossCounted", who, count: lost });
  }

  const { name, value, step, daily } = gauge;
  const bound = boundOf(gauge);
  if (step < 0 ? value <= bound : value >= bound) return draft.tell({ type: "gaugeSpent", who, name, value });
  if (daily !== undefined && accountOf(draft.state, who).lostToday >= daily)
    return draft.tell({ type: "gaugeSpared", who, name });

  const account = editAccount(draft, who);
  account.lost = lost;
  if (daily !== undefined) account.lostToday += 1;
  gauge.value = step < 0 ? Math.max(bound, value + step) : Math.min(bound, value + step);
  draft.tell({ type: "gaugeHit", who, name, by: gauge.value - value });
  if (gauge.value === bound) draft.tell({ type: "gaugeSpent", who, name, value: bound });
}

/** What was lost comes back before any wound is healed. */
function regain(draft: Draft, who: string, most: number): void {
  const lost = lossesOf(draft.state, who);
  const { gauge } = editVitals(draft, who);
  if (!gauge) return;
  const by = Math.min(damageTo(gauge), most);
  if (by === 0) return;
  const change = gauge.step < 0 ? by : -by;
  gauge.value += change;
  if (accountOf(draft.state, who).lost > 0) editAccount(draft, who).lost = Math.max(0, lost - by);
  draft.tell({ type: "gaugeHealed", who, name: gauge.name, by: change });
}

/** What is left of the last provision is eaten before another is begun. */
function takeProvision(draft: Draft, who: string): void {
  const vitals = editVitals(draft, who);
  mustHave(vitals, who, "food");
  if (vitals.food === null) return;
  if (accountOf(draft.state, who).leftovers > 0) {
    editAccount(draft, who).leftovers -= 1;
    return;
  }
  vitals.food -= 1;
  if (vitals.portions > 1) editAccount(draft, who).leftovers = vitals.portions - 1;
}

function eatMeal(draft: Draft, who: string, means: Means): void {
  const { recovery, gauge } = editVitals(draft, who);
  if (means === "provision") takeProvision(draft, who);
  if (!recovery || !gauge) return;
  if (recovery.eaten >= recovery.meals) return draft.tell({ type: "eatenEnough", who, count: recovery.meals });
  recovery.eaten += 1;
  if (damageTo(gauge) === 0) draft.tell({ type: "nothingToHeal", who });
  regain(draft, who, recovery.meal);
}

function wakeRested(draft: Draft, who: string): void {
  const { gauge, recovery, hasOwnRest } = editVitals(draft, who);
  if (gauge?.mends) regain(draft, who, Math.min(gauge.mends, lossesOf(draft.state, who)));
  const { id: stack, next: at } = editStack(draft);
  if (hasOwnRest) draft.tell({ type: "restOffered", who, stack, at });
  if (!recovery) return;
  regain(draft, who, recovery.night);
  if (recovery.spent) draft.tell({ type: "refreshed", who });
  recovery.eaten = 0;
  recovery.spent = false;
}

function beginDay(draft: Draft, who: string): void {
  const { recovery } = editVitals(draft, who);
  if (recovery) recovery.eaten = 0;
  if (accountOf(draft.state, who).lostToday > 0) editAccount(draft, who).lostToday = 0;
}

/** Most payments leave the debts as they were, and must not open an account or save it again. */
function saveDebts(draft: Draft, who: string, debts: readonly Debt[]): void {
  const saved = accountOf(draft.state, who).debts;
  const isUnchanged = debts.length === saved.length && debts.every((debt) => saved.includes(debt));
  if (!isUnchanged) editAccount(draft, who).debts = [...debts];
}

/**
 * Provisions are the host's food. Gear is told as `itemsGained`, for the store to put on the actor.
 * Whatever has no place on their sheet, the player is told to write down.
 */
function receive(draft: Draft, who: string, { kind, name, item, count }: Purchase): void {
  const vitals = editVitals(draft, who);
  if (kind === "provisions") mustHave(vitals, who, "food");
  if (kind === "gear" && (item ? !draft.state.hostItems?.[item] : !name)) refuse("notOnOffer");
  if (kind === "provisions" && vitals.food !== null) vitals.food = withBought(who, vitals.food, count);
  else if (kind === "gear" && (item || vitals.takesGear)) draft.tell({ type: "itemsGained", who, name, item, count });
  else draft.tell({ type: "writeItDown", who });
}

/** No two hosts roll alike, so at work everyone throws two dice and needs this much. */
const WORK_TARGET = 7;

/** An actor of the host system on the Day Stack. */
export const HOSTED_MEMBER: MemberKind = {
  read(state: State, who: string): Member | undefined {
    const vitals = vitalsOf(state, who);
    if (!vitals) return undefined;
    return {
      away: false,
      mayReturn: false,
      means: { provision: mealsCarried(state, who) !== 0 },
      provisions: mealsCarried(state, who) ?? 0,
      // With no bed but a given one, they are asked for no going rates and the planner counts no purse.
      beds: state.options.timeOnly ? ["given"] : ["given", "lodging", "town"],
      ownBedOnly: false,
      curfew: false,
      leaving: false,
      money: vitals.money ?? Infinity,
      debts: accountOf(state, who).debts,
      buys: ["provisions", "gear"],
      rank: rankOf(state, who),
    };
  },

  apply(draft: Draft, who: string, event: MemberEvent): void {
    const vitals = editVitals(draft, who);
    switch (event.type) {
      case "loss":
        return takeLoss(draft, who);
      case "meal":
        return eatMeal(draft, who, event.means);
      case "waking":
        return wakeRested(draft, who);
      case "dawn":
        return beginDay(draft, who);
      case "payment":
        mustHave(vitals, who, "money");
        if (vitals.money !== null) vitals.money = event.money;
        saveDebts(draft, who, event.debts);
        return;
      case "purchase":
        return receive(draft, who, event);
      case "end":
        beginDay(draft, who);
        // Where nothing heals them, losses are counted for one adventure.
        if (!isHealed(vitals) && accountOf(draft.state, who).lost > 0) editAccount(draft, who).lost = 0;
        return;
      case "join":
      case "start":
      case "bedtime":
      case "rest":
      case "curfew":
      case "offer":
        return;
    }
  },

  testAtWork(draft, who, { modifier }, throwDice): Outcome {
    const rolled = sum(throwDice(TWO_DICE));
    const needed = WORK_TARGET - modifier + fatigueOn(draft.state, who);
    draft.tell({ type: rolled >= needed ? "workPassed" : "workFailed", who, rolled, needed });
    return rolled >= needed ? "full" : "bad";
  },
};
