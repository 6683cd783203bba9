import { actorAt } from "../../data/lookup";
import { isKnown, isReadable, nameOf, pictureOf } from "../../play/names";
import { t } from "../../play/words";
import { fatigueOf } from "../../rules/day/counters";
import { isAway, mayReturn, type Member, memberOf, placeOf } from "../../rules/day/stack";
import { type Hero, staminaLeft } from "../../rules/hero/hero";
import { idleLeft, type Kid, maturityDue, midnightLeft } from "../../rules/kid/kid";
import type { State } from "../../rules/state";
import { helpButton } from "../kid/friends";
import { promptsOf } from "../kid/prompts";
import { type Button, button, commandButton, iconButton } from "../kit/buttons";

export interface Badge {
  look: string;
  icon?: string;
  text: string;
  tip: string;
}

export function termBadge(term: string, look: string): Badge {
  return { look, text: t(`IDLE.Term.${term}.name`), tip: t(`IDLE.Term.${term}.hint`) };
}

export function fatigueBadges(count: number): Badge[] {
  return count > 0
    ? [{ look: "warning", text: t("IDLE.Event.fatigue", { count }), tip: t("IDLE.Term.fatigue.hint") }]
    : [];
}

export function collapsedBadges(hero: Hero): Badge[] {
  return staminaLeft(hero) === 0 ? [termBadge("collapsed", "warning")] : [];
}

export function whereBadges(kid: Kid): Badge[] {
  if (kid.retired) return [termBadge("retired", "home")];
  return [termBadge(kid.where, kid.where), ...(kid.grounded ? [termBadge("grounded", "warning")] : [])];
}

function kidBadges(state: State, kid: Kid): Badge[] {
  const left = (icon: string, count: number, key: string): Badge => ({
    look: icon,
    icon,
    text: String(count),
    tip: t(key, { count }),
  });
  const asked = kid.question ?? (maturityDue(kid) && "maturity");
  return [
    left("sun", idleLeft(kid), "IDLE.Stack.idleLeft"),
    ...(kid.where === "late" ? [left("moon", midnightLeft(kid, state.options), "IDLE.Stack.midnightLeft")] : []),
    ...whereBadges(kid),
    ...(asked ? [{ look: "asked", text: t(`IDLE.Stack.asked.${asked}`), tip: t("IDLE.Stack.askedHint") }] : []),
  ];
}

/** NPCs and other strangers keep their numbers to themselves. */
function heroBadges(state: State, who: string): Badge[] {
  const hero = state.heroes[who];
  if (!hero || !isReadable(who)) return [];
  return [
    { look: "heart", icon: "heart", text: `${staminaLeft(hero)}/${hero.stamina}`, tip: t("IDLE.Term.left.name") },
    { look: "plain", icon: "meal", text: String(hero.provisions), tip: t("IDLE.Term.provisions.name") },
    { look: "plain", icon: "coin", text: String(hero.gold), tip: t("IDLE.Term.gold.name") },
    ...collapsedBadges(hero),
  ];
}

/** The kid whom this player plays on this adventure. Their assigned character may not be on it. */
function myKid(state: State): string | undefined {
  const mine = Object.keys(state.kids).filter((who) => memberOf(state, who) && actorAt(who)?.isOwner);
  return mine.find((who) => who === game.user.character?.uuid) ?? mine[0];
}

function toolsFor(state: State, who: string): Button[] {
  const kid = state.kids[who];
  const name = nameOf(who);
  if (!game.user.isGM) {
    const mine = myKid(state);
    return kid && mine && mine !== who && !isAway(state, who) ? [helpButton(state, mine, who, true)] : [];
  }
  const remove = iconButton("cross", t("IDLE.Do.remove", { name }), { request: { type: "removeMember", actor: who } });
  if (!kid || kid.retired) return [remove];
  const back = t("IDLE.Do.bringBack", { name });
  const other =
    kid.where === "home"
      ? commandButton(state, back, { type: "bringBack", kid: who }, { look: "icon", icon: "undo", tip: back })
      : iconButton("die", t("IDLE.Do.askOf", { name }), { errand: "ask", about: { kid: who } });
  return [other, remove];
}

export function memberRow(state: State, { id: who, counters }: Member): object {
  const actor = actorAt(who);
  const kid = state.kids[who];
  const place = placeOf(state, who);
  const forGm = game.user.isGM && (!!kid?.wantsChore || mayReturn(state).includes(who));
  return {
    name: nameOf(who),
    img: pictureOf(who),
    open: actor?.visible && button(nameOf(who), { errand: "openSheet", about: { uuid: who } }).click,
    away: !actor || isAway(state, who),
    badges: [
      ...(kid && isKnown(who) ? kidBadges(state, kid) : heroBadges(state, who)),
      ...fatigueBadges(isAway(state, who) ? 0 : fatigueOf(counters)),
    ],
    place: place && nameOf(place),
    tools: toolsFor(state, who),
    prompts: forGm ? promptsOf(state, who).filter(({ kind }) => kind === "return" || kind === "chore") : [],
  };
}
