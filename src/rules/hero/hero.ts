import { type Source, total } from "../core/dice";
import type { Draft } from "../core/draft";
import { copyRecord } from "../core/lazy-record";
import { sum } from "../core/limits";
import { chanceOf, PAIRS } from "../core/odds";
import { refuse } from "../core/refusals";
import { find } from "../core/state";
import type { Debt } from "../day-stack/member";
import type { Perk } from "../kid/perk";

/** Two dice, and what they are added to or measured against. */
export interface Attempt {
  sources: Source[];
  faces: number[];
}

export type Verdict = "win" | "tie" | "lose";

export interface Hero {
  skill: number;
  /** Full Stamina. Wounds, and what missed meals and sleep have drained, come off it. */
  stamina: number;
  wounds: number;
  drained: number;
  luck: number;
  fullLuck: number;
  socialClass: number;
  specials: { name: string; rating: number }[];
  gold: number;
  provisions: number;
  debts: Debt[];
  /** What they carry. No rule of a hero's reads it. */
  perks: Perk[];
  /** An opposed test that waits for an opponent: at most one. */
  challenges: (Attempt & { id: string })[];
}

export function newHero(): Hero {
  return {
    skill: 7,
    stamina: 14,
    wounds: 0,
    drained: 0,
    luck: 9,
    fullLuck: 9,
    socialClass: 3,
    specials: [],
    gold: 0,
    provisions: 0,
    debts: [],
    perks: [],
    challenges: [],
  };
}

declare module "../core/state" {
  interface State {
    /** Heroes and NPCs, who play by the same rules. */
    heroes: Record<string, Hero>;
  }
}

export function editHero(draft: Draft, who: string): Hero {
  const heroes = draft.edit(draft.state, "heroes", copyRecord);
  const hero = find(heroes, who) && draft.edit(heroes, who);
  return hero ?? refuse("missing");
}

export function ownHero(draft: Draft, who: string): Hero {
  const hero = editHero(draft, who);
  draft.mustOwn(who);
  return hero;
}

export function staminaLeft(hero: Hero): number {
  return Math.max(0, hero.stamina - hero.wounds - hero.drained);
}

/** Lowering it adds wounds. Raising it heals wounds first, and then gives back what missed meals and sleep took. */
export function setStaminaLeft(hero: Hero, left: number): void {
  hero.drained = Math.min(hero.drained, hero.stamina - left);
  hero.wounds = hero.stamina - left - hero.drained;
}

/** Gives back what was drained, then heals wounds. Returns the Stamina regained. */
export function restore(hero: Hero, most: number): number {
  // Recovery counts from 0, even where a lowered full Stamina has left more wounds than it holds.
  setStaminaLeft(hero, staminaLeft(hero));
  const undrained = Math.min(hero.drained, most);
  const healed = Math.min(hero.wounds, most - undrained);
  hero.drained -= undrained;
  hero.wounds -= healed;
  return undrained + healed;
}

export function isDouble(faces: readonly number[], face: number): boolean {
  return faces.every((each) => each === face);
}

export function passesTest({ sources, faces }: Attempt): boolean {
  if (isDouble(faces, 1)) return true;
  if (isDouble(faces, 6)) return false;
  return sum(faces) <= total(sources);
}

export function isLucky({ sources, faces }: Attempt): boolean {
  return sum(faces) <= total(sources);
}

export function scoreOf({ sources, faces }: Attempt): number {
  return total(sources) + sum(faces);
}

export function verdictOf(mine: Attempt, theirs: Attempt): Verdict {
  if (scoreOf(mine) === scoreOf(theirs)) return "tie";
  return scoreOf(mine) > scoreOf(theirs) ? "win" : "lose";
}

export function testOdds(sources: Source[], passes: (attempt: Attempt) => boolean): number {
  return chanceOf(PAIRS, ({ faces }) => passes({ sources, faces }));
}

/** Against an opponent who is yet to roll, or whose `thrown` faces are already on the table. */
export function opposedOdds(mine: Source[], theirs: Source[], thrown?: number[]): Record<Verdict, number> {
  const theirFalls = thrown ? [{ faces: thrown, chance: 1 }] : PAIRS;
  const ways = theirFalls.flatMap((their) =>
    PAIRS.map(({ faces, chance }) => ({
      chance: chance * their.chance,
      verdict: verdictOf({ sources: mine, faces }, { sources: theirs, faces: their.faces }),
    })),
  );
  const chanceTo = (verdict: Verdict): number => chanceOf(ways, (way) => way.verdict === verdict);
  return { win: chanceTo("win"), tie: chanceTo("tie"), lose: chanceTo("lose") };
}
