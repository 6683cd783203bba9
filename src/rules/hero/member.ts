import type { Draft } from "../core/draft";
import { find, type State } from "../core/state";
import type { MemberEvent, Member, MemberKind } from "../day-stack/member";
import { editHero, type Hero, restore, staminaLeft } from "./hero";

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
};
