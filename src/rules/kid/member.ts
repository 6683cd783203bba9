import { nonZero, type Outcome, total } from "../core/dice";
import type { Draft } from "../core/draft";
import { refuse } from "../core/refusals";
import { find, type State } from "../core/state";
import { type Member, type MemberEvent, type MemberKind, withBought } from "../day-stack/member";
import type { Entry } from "../place/place";
import { fatigueDice, modifierDice } from "./action-roll";
import { type Action, actionsOf } from "./actions";
import { rollStamp } from "./consequences";
import { addBoughtGear } from "./gear";
import { breakCurfew, chargeHours, clearIdle, mustHaveNoQuestion, mustNotBeRetired, sendHomeIfDue } from "./hours";
import { actionDice, editKid, hasMaturity, isOutOfPlay, type Kid, maturityDue } from "./kid";
import { askToRemember } from "./memories";
import { offerCare } from "./offers";
import { nightlyHours } from "./options";
import { useBend } from "./perk-limits";

const WAGES = 5;
const BOOK_CLUES = 2;

function startAdventure(draft: Draft, who: string, kid: Kid): void {
  if (kid.where === "late") refuse("isLate", { who });
  mustHaveNoQuestion(kid, who);
  if (maturityDue(kid)) refuse("maturityDue", { who });
  kid.where = "out";
  kid.grounded = false;
  kid.idle = kid.nextHours;
  kid.nextHours = 0;
  if (kid.idle > 0) draft.tell({ type: "cost", who, hours: kid.idle, reason: "trouble" });
  if (hasMaturity(kid, "job")) {
    kid.bucks += WAGES;
    draft.tell({ type: "gained", who, gain: "bucks", count: WAGES });
  }
  if (hasMaturity(kid, "books") && kid.clues < BOOK_CLUES) {
    draft.tell({ type: "gained", who, gain: "clues", count: BOOK_CLUES - kid.clues });
    kid.clues = BOOK_CLUES;
  }
}

function endAdventure(
  draft: Draft,
  who: string,
  kid: Kid,
  { adventure, name, again }: MemberEvent & { type: "end" },
): void {
  sendHomeIfDue(draft, who);
  clearIdle(draft, who);
  kid.wantsChore = false;
  kid.helping = "";
  kid.setUp = null;
  kid.asks = [];
  kid.groups = [];
  kid.consequences = [];
  kid.offers = [];
  kid.lastAdventure = name;
  kid.lastAdventureId = adventure;
  // A kid who left and rejoined has had this adventure's downtime and question already.
  if (again) return;
  kid.downtime = [];
  askToRemember(draft, who, { id: draft.id, adventure: name, adventureId: adventure });
}

/** The job's own action if it is in the world's set, or else the kid's best. */
function actionForJob({ state, options }: Draft, who: string, { action }: Entry): Action {
  const diceFor = (each: Action): number => total(actionDice(state, who, each));
  const actions = actionsOf(options.actionSet);
  const best = actions.reduce((most, each) => (diceFor(each) > diceFor(most) ? each : most));
  return actions.find((each) => each === action) ?? best;
}

/** A kid on the Day Stack. */
export const KID_MEMBER: MemberKind = {
  read(state: State, who: string): Member | undefined {
    const kid = find(state.kids, who);
    if (!kid) return undefined;
    return {
      away: isOutOfPlay(kid),
      mayReturn: kid.where === "home" && !kid.grounded && !kid.question && !kid.retired,
      means: { home: kid.where === "out", snack: kid.snacks > 0 },
      provisions: 0,
      beds: ["own", "friend", "lodging"],
      ownBedOnly: kid.where === "late",
      curfew: state.options.curfew === "on" || !!state.adventure?.stack.curfew,
      leaving: kid.question === "call",
      money: kid.bucks,
      debts: kid.debts,
      buys: ["snacks", "gear"],
      rank: null,
    };
  },

  apply(draft: Draft, who: string, event: MemberEvent): void {
    // Only a snack is used up by eating it, and an ability is not spent on a Rest that has no Hour to clear.
    if (event.type === "meal" && event.means !== "snack") return;
    if (event.type === "rest" && !draft.state.kids[who]?.idle) return;
    const kid = editKid(draft, who);
    switch (event.type) {
      case "join":
        return mustNotBeRetired(kid, who);
      case "start":
        return startAdventure(draft, who, kid);
      case "meal":
        kid.snacks -= 1;
        return;
      case "bedtime":
        return sendHomeIfDue(draft, who);
      case "loss":
        return chargeHours(draft, who, 1, "loss");
      case "waking":
        return clearIdle(draft, who, nightlyHours(draft.options));
      case "rest":
        return clearIdle(draft, who, useBend(draft, who, "rest"));
      case "curfew":
        return breakCurfew(draft, who);
      case "payment":
        kid.bucks = event.money;
        kid.debts = [...event.debts];
        return;
      case "purchase":
        if (event.kind === "gear") addBoughtGear(draft, kid.perks, event);
        else kid.snacks = withBought(who, kid.snacks, event.count);
        return;
      case "offer":
        return offerCare(draft, who, { id: event.id, words: event.words });
      case "dawn":
        return;
      case "end":
        return endAdventure(draft, who, kid, event);
    }
  },

  // A plain action roll. Nothing can be spent on it, so it has no price to agree to.
  testAtWork(draft, who, entry, throwDice): Outcome {
    const action = actionForJob(draft, who, entry);
    const sources = [
      ...actionDice(draft.state, who, action),
      ...nonZero(
        { why: "fatigue", amount: -fatigueDice(draft.state, who) },
        { why: "place", amount: modifierDice(entry.modifier), name: entry.test },
      ),
    ];
    const roll = draft.rollPool(sources, throwDice);
    const terms = {
      position: "controlled",
      effect: "standard",
      atWork: true,
      ...(entry.job && { attempt: entry.job }),
    } as const;
    draft.tell({ type: "action", who, action, roll, ...terms, ...rollStamp(draft.state) });
    return roll.outcome;
  },
};
