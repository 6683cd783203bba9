import { fatigueOn } from "../day/stack";
import { type Dice, listed, type Source } from "../dice";
import { append, byId, type Draft } from "../draft";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { type Checked, id, maybeId, maybeWords, modifier, rule, someWords, ticked, whole } from "../rule";
import { type Attempt, isLucky, passesTest, verdictOf } from "./hero";

const TWO_DICE: Dice = { count: 2, sides: 6, keep: "all" };

const effort = {
  hero: id,
  special: maybeWords(LIMITS.name),
  /** What the modifier is for. */
  test: maybeWords(LIMITS.name),
  modifier,
  fatigue: ticked,
};

function skillOf(draft: Draft, choice: Checked<typeof effort>): Source[] {
  const hero = draft.hero(choice.hero);
  const special = hero.specials.find(({ name }) => name === choice.special);
  if (choice.special && !special) refuse("gone");
  return [
    { why: "skill", amount: hero.skill },
    ...listed(
      { why: "special", amount: special?.rating ?? 0, name: choice.special },
      { why: "fatigue", amount: choice.fatigue ? -fatigueOn(draft.state, choice.hero) : 0 },
      { why: choice.test ? "place" : "bonus", amount: choice.modifier, name: choice.test },
    ),
  ];
}

function attemptAt(draft: Draft, choice: Checked<typeof effort>): Attempt {
  return { sources: skillOf(draft, choice), faces: draft.throw(TWO_DICE) };
}

export const test = rule(effort, (draft, choice) => {
  draft.ownHero(choice.hero);
  const attempt = attemptAt(draft, choice);
  draft.tell({ type: "test", who: choice.hero, attempt, success: passesTest(attempt) });
});

export const luck = rule({ hero: id }, (draft, { hero: who }) => {
  const hero = draft.ownHero(who);
  const attempt: Attempt = { sources: [{ why: "luck", amount: hero.luck }], faces: draft.throw(TWO_DICE) };
  draft.tell({ type: "luck", who, attempt, success: isLucky(attempt) });
  if (hero.luck === 0) return;
  hero.luck -= 1;
  draft.tell({ type: "luckSpent", who, count: 1 });
});

/** With an opponent named, both roll at once. With none, the test waits on its card. */
export const oppose = rule({ ...effort, opponent: maybeId, theirSpecial: maybeWords(LIMITS.name) }, (draft, choice) => {
  const { hero: who, opponent } = choice;
  const hero = draft.ownHero(who);
  if (opponent === who) refuse("notAFriend");
  const theirs = { hero: opponent, special: choice.theirSpecial, test: "", modifier: 0, fatigue: true };
  const sources = opponent ? skillOf(draft, theirs) : null;
  const attempt = attemptAt(draft, choice);
  if (sources) {
    const answer = { sources, faces: draft.throw(TWO_DICE) };
    draft.tell({ type: "opposed", who, attempt, opponent, answer, verdict: verdictOf(attempt, answer) });
  } else {
    hero.challenges = [{ id: draft.id, ...attempt }];
    draft.tell({ type: "challenge", who, id: draft.id, attempt });
  }
});

export const answerTest = rule({ ...effort, challenger: id, challenge: id }, (draft, choice) => {
  draft.ownHero(choice.hero);
  const who = choice.challenger;
  if (who === choice.hero) refuse("notAFriend");
  const challenger = draft.hero(who);
  const { id: thread, ...attempt } = byId(challenger.challenges, choice.challenge);
  const answer = attemptAt(draft, choice);
  challenger.challenges = [];
  draft.thread = thread;
  draft.tell({ type: "opposed", who, attempt, opponent: choice.hero, answer, verdict: verdictOf(attempt, answer) });
});

export const withdrawTest = rule({ hero: id }, (draft, { hero: who }) => {
  const hero = draft.ownHero(who);
  draft.thread = (hero.challenges[0] ?? refuse("gone")).id;
  hero.challenges = [];
  draft.tell({ type: "withdrawn", who });
});

export const setSpecial = rule(
  { hero: id, name: someWords(LIMITS.name), rating: whole(0, LIMITS.score) },
  (draft, { hero, name, rating }) => {
    const { specials } = draft.ownHero(hero);
    const known = specials.find((special) => special.name.toLowerCase() === name.toLowerCase());
    if (known) known.rating = rating;
    else append(specials, { name, rating });
  },
);

export const removeSpecial = rule({ hero: id, name: someWords(LIMITS.name) }, (draft, command) => {
  const hero = draft.ownHero(command.hero);
  hero.specials = hero.specials.filter(({ name }) => name !== command.name);
});
