import * as v from "valibot";
import type { Draft } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { flag, id, integer, maybeId, rule } from "../core/rule";
import { type Gang, isGang, MOST_STRAIN, ownGang } from "../gang/gang";
import { type Hero, ownHero, setStaminaLeft, staminaLeft } from "../hero/hero";
import { ACTIONS, MOST_DOTS, XP_TRACKS } from "../kid/actions";
import { capacity, caresClock, editKid, GROWING_UP, HEALING, isKid, type Kid, ownKid, WHERES } from "../kid/kid";

/** A number on a sheet that can be corrected by hand. */
interface Track {
  value: number;
  most: number;
  set: (value: number) => void;
}

function trackOf<Name extends string>(holder: Record<Name, number>, name: Name, most: number): Track {
  return {
    value: holder[name],
    most,
    set(value: number): void {
      holder[name] = value;
    },
  };
}

function kidTrack(draft: Draft, kid: Kid, track: string, key: string): Track | undefined {
  switch (track) {
    case "idle":
      return trackOf(kid, track, capacity(kid));
    case "midnight":
      return trackOf(kid, track, draft.options.midnight);
    case "cares":
      return trackOf(kid, track, caresClock(kid) ?? 0);
    case "growing":
      return trackOf(kid, track, GROWING_UP - 1);
    case "healing":
      return trackOf(kid, track, HEALING - 1);
    case "bucks":
    case "clues":
    case "snacks":
      return trackOf(kid, track, LIMITS.money);
    case "dots": {
      const action = ACTIONS.find((name) => name === key);
      return action && trackOf(kid.dots, action, MOST_DOTS);
    }
    case "xp": {
      const xp = XP_TRACKS.find((name) => name === key);
      return xp && trackOf(kid.xp, xp, LIMITS.score);
    }
    case "project": {
      const project = kid.projects.find((each) => each.id === key);
      return project && trackOf(project, "ticks", project.size);
    }
    default:
      return undefined;
  }
}

function gangTrack(gang: Gang, track: string, key: string): Track | undefined {
  switch (track) {
    case "tin":
      return trackOf(gang, track, LIMITS.money);
    case "project": {
      const project = gang.projects.find((each) => each.id === key);
      return project && trackOf(project, "ticks", project.size);
    }
    case "strain": {
      const bond = gang.bonds.find((each) => each.id === key);
      return bond && trackOf(bond, track, MOST_STRAIN);
    }
    default:
      return undefined;
  }
}

function trackFor(draft: Draft, actor: string, track: string, key: string): Track | undefined {
  if (isGang(draft.state, actor)) return gangTrack(ownGang(draft, actor), track, key);
  if (isKid(draft.state, actor)) return kidTrack(draft, ownKid(draft, actor), track, key);
  return heroTrack(ownHero(draft, actor), track);
}

function heroTrack(hero: Hero, track: string): Track | undefined {
  switch (track) {
    // Lowering full Stamina leaves the wounds alone, so that raising it again heals nothing.
    case "stamina":
    case "skill":
    case "luck":
    case "fullLuck":
      return trackOf(hero, track, LIMITS.score);
    case "left":
      return { value: staminaLeft(hero), most: hero.stamina, set: (left: number): void => setStaminaLeft(hero, left) };
    case "wounds":
      return trackOf(hero, track, hero.stamina - hero.drained);
    case "drained":
      return trackOf(hero, track, hero.stamina - hero.wounds);
    case "socialClass":
      return trackOf(hero, track, LIMITS.socialClass);
    case "gold":
    case "provisions":
      return trackOf(hero, track, LIMITS.money);
    default:
      return undefined;
  }
}

/** Sets a track to `value`, or moves it `by` some steps. It sets off no rule, and posts no card. */
const correct = rule(
  {
    actor: id,
    track: id,
    /** Which action, XP track, project or bond, for a track that there are several of. */
    key: maybeId,
    value: v.optional(integer(0, LIMITS.money)),
    by: v.optional(integer(-LIMITS.money, LIMITS.money)),
  },
  (draft, { actor, track, key, value: given, by }) => {
    const hasExactlyOne = (given === undefined) !== (by === undefined);
    if (!hasExactlyOne) refuse("badField", { field: "value" });
    const found = trackFor(draft, actor, track, key);
    if (!found) refuse("badField", { field: "track" });
    const value = given ?? found.value + (by ?? 0);
    if (value < 0) refuse("tooLow", { field: "value", least: 0 });
    // A track that holds a surplus can always be lowered.
    if (value > Math.max(found.most, found.value)) refuse("tooHigh", { field: "value", most: found.most });
    found.set(value);
  },
);

/** Corrects where a kid is, and closes their question unanswered. */
const setWhere = rule({ kid: id, where: v.picklist(WHERES), grounded: flag }, (draft, command) => {
  draft.gmOnly();
  const { where, grounded } = command;
  const corrected: Partial<Kid> = { where, grounded, question: null, owed: 0, curfewOwed: 0, escorted: false };
  Object.assign(editKid(draft, command.kid), corrected);
});

export const CORRECTIONS_RULES = { correct, setWhere };
