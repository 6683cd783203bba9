import { type Outcome, TWO_DICE } from "../core/dice";
import type { Draft } from "../core/draft";
import { find, type State } from "../core/state";
import { type Member, type MemberEvent, type MemberKind, withBought } from "../day-stack/member";
import { addBoughtGear } from "../kid/gear";
import { editHero, type Hero, passesTest, restore, staminaLeft } from "./hero";
import { skillOf } from "./skill-tests";

const MEAL_STAMINA = 2;
const RESTORING_MEALS = 2;
const NIGHT_STAMINA = 4;

/** The world settings that change a hero's rules. The first choice of each is its default. */
export const HERO_CHOICES = { fullNight: ["four", "all"] } as const;

declare module "../core/state" {
  interface Options {
    fullNight: (typeof HERO_CHOICES.fullNight)[number];
  }
}

function recover(draft: Draft, who: string, hero: Hero, most: number): void {
  const count = restore(hero, most);
  if (count > 0) draft.tell({ type: "recovered", who, count });
}

function drain(draft: Draft, who: string, hero: Hero): void {
  if (staminaLeft(hero) === 0) return;
  hero.drained += 1;
  draft.tell({ type: "drained", who, count: 1 });
  if (staminaLeft(hero) === 0) draft.tell({ type: "collapsed", who });
}

/** A hero or an NPC on the Day Stack. */
export const HERO_MEMBER: MemberKind = {
  read(state: State, who: string): Member | undefined {
    const hero = find(state.heroes, who);
    if (!hero) return undefined;
    return {
      away: false,
      mayReturn: false,
      means: { provision: hero.provisions > 0 },
      provisions: hero.provisions,
      beds: ["given", "lodging", "town"],
      ownBedOnly: false,
      curfew: false,
      leaving: false,
      money: hero.gold,
      debts: hero.debts,
      buys: ["provisions", "gear"],
      rank: hero.socialClass,
    };
  },

  apply(draft: Draft, who: string, event: MemberEvent): void {
    const hero = editHero(draft, who);
    switch (event.type) {
      case "meal":
        if (event.means === "provision") hero.provisions -= 1;
        if (event.eatenToday < RESTORING_MEALS) return recover(draft, who, hero, MEAL_STAMINA);
        return draft.tell({ type: "fullUp", who, count: RESTORING_MEALS });
      case "loss":
        return drain(draft, who, hero);
      case "waking":
        return recover(draft, who, hero, draft.options.fullNight === "all" ? Infinity : NIGHT_STAMINA);
      case "payment":
        hero.gold = event.money;
        hero.debts = [...event.debts];
        return;
      case "purchase":
        if (event.kind === "gear") addBoughtGear(draft, hero.perks, event);
        else hero.provisions = withBought(who, hero.provisions, event.count);
        return;
      case "end":
        hero.challenges = [];
        return;
      case "join":
      case "start":
      case "bedtime":
      case "rest":
      case "curfew":
      case "offer":
      case "dawn":
        return;
    }
  },

  // A special skill counts if the test has its name.
  testAtWork(draft, who, { test, modifier, job }, throwDice): Outcome {
    const special = editHero(draft, who).specials.find(({ name }) => name.toLowerCase() === test.toLowerCase());
    const sources = skillOf(draft, { hero: who, special: special?.name ?? "", test, modifier, fatigue: true });
    const attempt = { sources, faces: throwDice(TWO_DICE) };
    const success = passesTest(attempt);
    draft.tell({ type: "test", who, attempt, success, atWork: true, ...(job && { job }) });
    return success ? "full" : "bad";
  },
};
