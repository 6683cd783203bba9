import { nonZero, type Source, TWO_DICE } from "../core/dice";
import { append, byId, type Draft } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { type Checked, flagOn, id, integer, maybeId, modifier, optionalText, requiredText, rule } from "../core/rule";
import { bonusTo } from "../core/state";
import { fatigueOn } from "../day-stack/stack";
import { type Attempt, editHero, isLucky, ownHero, passesTest, verdictOf } from "./hero";

const effort = {
  hero: id,
  special: optionalText(LIMITS.name),
  /** What the modifier is for. */
  test: optionalText(LIMITS.name),
  modifier,
  fatigue: flagOn,
};

export function skillOf(draft: Draft, choice: Checked<typeof effort>): Source[] {
  const hero = editHero(draft, choice.hero);
  const special = hero.specials.find(({ name }) => name === choice.special);
  if (choice.special && !special) refuse("gone");
  return [
    { why: "skill", amount: hero.skill },
    ...nonZero(
      { why: "effect", amount: bonusTo(draft.state, choice.hero, "skill") },
      { why: "special", amount: special?.rating ?? 0, name: choice.special },
      { why: "fatigue", amount: choice.fatigue ? -fatigueOn(draft.state, choice.hero) : 0 },
      { why: choice.test ? "place" : "bonus", amount: choice.modifier, name: choice.test },
    ),
  ];
}

function attemptAt(draft: Draft, choice: Checked<typeof effort>): Attempt {
  return { sources: skillOf(draft, choice), faces: draft.throw(TWO_DICE) };
}

/** Makes a hero's unopposed test: 2d6 at or under Skill, special skill and modifiers. */
const test = rule(effort, (draft, choice) => {
  ownHero(draft, choice.hero);
  const attempt = attemptAt(draft, choice);
  draft.tell({ type: "test", who: choice.hero, attempt, success: passesTest(attempt) });
});

/** Tests a hero's Luck, which then drops by 1. */
const luck = rule({ hero: id }, (draft, { hero: who }) => {
  const hero = ownHero(draft, who);
  const effects = nonZero({ why: "effect", amount: bonusTo(draft.state, who, "luck") });
  const attempt: Attempt = { sources: [{ why: "luck", amount: hero.luck }, ...effects], faces: draft.throw(TWO_DICE) };
  draft.tell({ type: "luck", who, attempt, success: isLucky(attempt) });
  if (hero.luck === 0) return;
  hero.luck -= 1;
  draft.tell({ type: "luckSpent", who, count: 1 });
});

/** Makes an opposed test. With an `opponent` both roll at once, and with none it waits for `answerTest`. */
const oppose = rule({ ...effort, opponent: maybeId, theirSpecial: optionalText(LIMITS.name) }, (draft, choice) => {
  const { hero: who, opponent } = choice;
  const hero = ownHero(draft, who);
  if (opponent === who) refuse("notAFriend");
  if (!opponent) {
    const attempt = attemptAt(draft, choice);
    hero.challenges = [{ id: draft.id, ...attempt }];
    draft.tell({ type: "challenge", who, id: draft.id, attempt });
    return;
  }
  // The opponent is looked up first, so that a wrong one is refused before any dice are asked for.
  const sources = skillOf(draft, {
    hero: opponent,
    special: choice.theirSpecial,
    test: "",
    modifier: 0,
    fatigue: true,
  });
  const attempt = attemptAt(draft, choice);
  const answer = { sources, faces: draft.throw(TWO_DICE) };
  draft.tell({ type: "opposed", who, attempt, opponent, answer, verdict: verdictOf(attempt, answer) });
});

/** Rolls `hero` against the opposed test that `challenger` has waiting. */
const answerTest = rule({ ...effort, challenger: id, challenge: id }, (draft, choice) => {
  ownHero(draft, choice.hero);
  const who = choice.challenger;
  if (who === choice.hero) refuse("notAFriend");
  const challenger = editHero(draft, who);
  const { id: thread, ...attempt } = byId(challenger.challenges, choice.challenge);
  const answer = attemptAt(draft, choice);
  challenger.challenges = [];
  draft.thread = thread;
  draft.tell({ type: "opposed", who, attempt, opponent: choice.hero, answer, verdict: verdictOf(attempt, answer) });
});

/** Withdraws a hero's waiting opposed test. */
const withdrawTest = rule({ hero: id }, (draft, { hero: who }) => {
  const hero = ownHero(draft, who);
  const challenge = hero.challenges[0] ?? refuse("gone");
  draft.thread = challenge.id;
  hero.challenges = [];
  draft.tell({ type: "withdrawn", who });
});

/** Gives a hero a special skill, or changes the rating of the one with that name. */
const setSpecial = rule(
  { hero: id, name: requiredText(LIMITS.name), rating: integer(0, LIMITS.score) },
  (draft, { hero, name, rating }) => {
    const { specials } = ownHero(draft, hero);
    const known = specials.find((special) => special.name.toLowerCase() === name.toLowerCase());
    if (known) known.rating = rating;
    else append(specials, { name, rating });
  },
);

/** Removes a hero's special skill. */
const removeSpecial = rule({ hero: id, name: requiredText(LIMITS.name) }, (draft, command) => {
  const hero = ownHero(draft, command.hero);
  hero.specials = hero.specials.filter(({ name }) => name !== command.name);
});

export const SKILL_TESTS_RULES = { test, luck, oppose, answerTest, withdrawTest, setSpecial, removeSpecial };
