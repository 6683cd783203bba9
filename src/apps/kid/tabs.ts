// The Play, Pockets and Downtime tabs of a kid's sheet.
import { Commands } from "../../commands/builders";
import { actionName, harmName, hurtName, maturityName, trackName } from "../../i18n/kid";
import { signed, t } from "../../i18n/translate";
import { bonusTo, type State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import {
  type Action,
  actionsOf,
  type Attribute,
  ATTRIBUTES,
  MOST_DOTS,
  rating,
  xpSize,
  type XpTrack,
} from "../../rules/kid/actions";
import { HARM_SLOTS } from "../../rules/kid/harm";
import { dotsOf, DOWNTIME, HEALING, type Kid } from "../../rules/kid/kid";
import type { Perk } from "../../rules/kid/perk";
import { usedUp } from "../../rules/kid/perk-limits";
import { isUsable, isWasted } from "../../rules/kid/perk-use";
import { belongingsOf, type BelongingsView, type PerkExtras } from "../character/belongings";
import { counter, type Counter, removeButton, type TrackMaker } from "../character/corrections";
import { type DebtRow, debtRows } from "../day-stack/money";
import { type Button, button, commandButton, iconButton, refuseIf } from "../shared/buttons";
import { FRIENDS, invalidate } from "../shared/invalidation";
import { track, type Track } from "../shared/tracks";
import { Actions } from "../shared/ui-actions";
import { friendsContext, type FriendsContext } from "./friends";
import { ACTION_DRAG } from "./hotbar";
import { choreOrAsk } from "./status";

interface XpView {
  track: Track;
  full: boolean;
}

interface ActionRow {
  roll: Button;
  /** What Active Effects add to its dots. */
  bonus: string;
  /** Drag data for the hotbar, as JSON. */
  drag: string;
  dots: Track;
}

interface AttributeView {
  name: string;
  rating: number;
  resist: Button;
  hint: string;
  xp: XpView;
  advance: Button;
  tags: string[];
  actions: ActionRow[];
}

export interface HarmRow {
  level: number;
  effect: string;
  marks: { name: string; remove: Button }[];
}

/** The context of `kid/play`. */
export interface PlayContext {
  attributes: AttributeView[];
  harm: HarmRow[];
  addHarm: Button;
  friends: FriendsContext;
  moves: Button[];
}

/** Dots lock during an adventure. These are the kids whose dots this user has unlocked, until the page is reloaded. */
const unlockedKids = new Set<string>();

export function toggleDots({ kid }: { kid: string }): void {
  if (unlockedKids.has(kid)) unlockedKids.delete(kid);
  else unlockedKids.add(kid);
  invalidate(FRIENDS);
}

function areDotsLocked(state: State, who: string): boolean {
  return !!seatOf(state, who) && !unlockedKids.has(who);
}

function xpView(kid: Kid, name: XpTrack, makeTrack: TrackMaker): XpView {
  const label = t("IDLE.Sheet.xpOf", { name: trackName(name) });
  return { track: makeTrack("box", label, kid.xp[name], xpSize(name), "xp", name), full: kid.xp[name] >= xpSize(name) };
}

function actionRow(state: State, who: string, kid: Kid, action: Action, makeTrack: TrackMaker): ActionRow {
  const label = t("IDLE.Sheet.dotsOf", { name: actionName(action) });
  const bonus = bonusTo(state, who, action);
  return {
    roll: button(actionName(action), Actions.action({ kid: who, action }), { tip: t(`IDLE.Action.${action}.hint`) }),
    bonus: bonus ? signed(bonus) : "",
    drag: JSON.stringify({ type: ACTION_DRAG, kid: who, action }),
    dots: areDotsLocked(state, who)
      ? track("dot", label, kid.dots[action], MOST_DOTS, null)
      : makeTrack("dot", label, kid.dots[action], MOST_DOTS, "dots", action),
  };
}

function attributeView(
  state: State,
  who: string,
  kid: Kid,
  attribute: Attribute,
  makeTrack: TrackMaker,
): AttributeView {
  const set = state.options.actionSet;
  const name = trackName(attribute);
  // A blank sheet for printing, or a kid in a compendium, is not in the state.
  const dots = state.kids[who] ? dotsOf(state, who) : kid.dots;
  return {
    name,
    rating: rating(dots, set, attribute),
    resist: button(t("IDLE.Title.resist", { attribute: name }), Actions.resist({ kid: who, attribute })),
    hint: t(`IDLE.Attribute.hint.${attribute}`),
    xp: xpView(kid, attribute, makeTrack),
    advance: button(t("IDLE.Command.advance"), Actions.advance({ kid: who, attribute }), { look: "primary" }),
    tags: kid.maturities.filter((each) => each.attribute === attribute).map(({ kind, tag }) => maturityName(kind, tag)),
    actions: actionsOf(set, attribute).map((action) => actionRow(state, who, kid, action, makeTrack)),
  };
}

/** A row for every level, the lightest first. */
export function harmRows(who: string, kid: Kid): HarmRow[] {
  return HARM_SLOTS.map((_, index) => {
    const level = index + 1;
    const marks = kid.harm
      .filter((harm) => harm.level === level)
      .map((harm) => {
        const name = hurtName(harm);
        return { name, remove: removeButton(name, Commands.clearHarm({ kid: who, harm: harm.id })) };
      });
    return { level, effect: harmName(level), marks };
  });
}

export function playContext(state: State, who: string, kid: Kid, makeTrack: TrackMaker): PlayContext {
  const lockable = !!seatOf(state, who);
  const locked = areDotsLocked(state, who);
  const about = { kid: who };
  const lock = iconButton(locked ? "lock" : "unlock", t("IDLE.Do.lockDots"), Actions.toggleDots(about), {
    pressed: String(locked),
    key: "lock",
  });
  return {
    attributes: ATTRIBUTES.map((attribute) => attributeView(state, who, kid, attribute, makeTrack)),
    harm: harmRows(who, kid)
      .filter(({ marks }) => marks.length > 0)
      .toReversed(),
    addHarm: button(t("IDLE.Command.harm"), Actions.harm(about), { look: "quiet", icon: "plus" }),
    friends: friendsContext(state, who),
    moves: [
      button(t("IDLE.Command.startGroup"), Actions.startGroup(about), { tip: t("IDLE.Term.group.hint") }),
      button(t("IDLE.Command.protect"), Actions.protect(about), { tip: t("IDLE.Term.protect.hint") }),
      button(t("IDLE.Command.flashback"), Actions.flashback(about), { tip: t("IDLE.Term.flashback.hint") }),
      button(t("IDLE.Command.spend"), Actions.spend(about), { tip: t("IDLE.Term.idle.hint") }),
      button(t("IDLE.Do.otherRolls"), Actions.fortune(about), { tip: t("IDLE.Term.gather.hint") }),
      ...(lockable ? [lock] : []),
    ],
  };
}

/** What a kid's perk has beside a hero's: its Use button, and whether it is spent. */
function perkExtras(state: State, kid: string, perk: Perk): PerkExtras {
  const wasted = isWasted(state, kid, perk) && t("IDLE.Notice.nothingToClear");
  const plain = refuseIf(wasted, commandButton(state, t("IDLE.Do.use"), Commands.usePerk({ kid, perk: perk.id })));
  const priced = perk.hours + perk.cares > 0 && !plain.refused;
  const use = priced ? button(t("IDLE.Do.use"), Actions.usePerk({ kid, perk: perk.id })) : plain;
  return {
    spent: usedUp(state, perk) && t(perk.limit === "day" ? "IDLE.Sheet.usedToday" : "IDLE.Sheet.usedUp"),
    tools: isUsable(perk) ? [use] : [],
  };
}

/** The context of `kid/pockets`. */
export interface PocketsContext {
  counters: Counter[];
  debts: DebtRow[];
  xp: XpView;
  advance: Button;
  lists: BelongingsView[];
}

export function pocketsContext(
  state: State,
  actor: Actor.Implementation,
  kid: Kid,
  makeTrack: TrackMaker,
): PocketsContext {
  const who = actor.uuid;
  const withXp = kid.xp.playbook >= xpSize("playbook");
  return {
    counters: (["bucks", "clues", "snacks"] as const).map((name) => counter(who, name, kid[name])),
    debts: debtRows(who, kid.debts),
    xp: xpView(kid, "playbook", makeTrack),
    advance: button(t("IDLE.Do.newAbility"), Actions.takePerk({ kid: who, kind: "ability", withXp }), {
      look: "primary",
    }),
    lists: belongingsOf(actor, withXp, (perk) => perkExtras(state, who, perk)),
  };
}

export interface ProjectRow {
  name: string;
  track: Track;
  tools: Button[];
}

/** The context of `kid/downtime`. */
export interface DowntimeContext {
  left: string;
  chore: Button;
  recover: Button;
  train: Button;
  healing: Track;
  addProject: Button;
  projects: ProjectRow[];
}

export function downtimeContext(state: State, who: string, kid: Kid, makeTrack: TrackMaker): DowntimeContext {
  const about = { kid: who };
  return {
    left: seatOf(state, who)
      ? t("IDLE.Sheet.noDowntimeNow")
      : t("IDLE.Sheet.downtimeLeft", { count: Math.max(0, DOWNTIME - kid.downtime.length) }),
    chore: choreOrAsk(state, who),
    recover: button(t("IDLE.Command.recover"), Actions.effort(about)),
    train: button(t("IDLE.Command.train"), Actions.train(about)),
    healing: makeTrack("clock", t("IDLE.Term.healing.name"), kid.healing, HEALING, "healing"),
    addProject: button(t("IDLE.Command.addProject"), Actions.addProject(about), { look: "quiet", icon: "plus" }),
    projects: kid.projects.map(({ id: project, name, size, ticks }) => ({
      name,
      track: makeTrack("clock", name, ticks, size, "project", project),
      tools: [
        button(t("IDLE.Command.project"), Actions.effort({ kid: who, project })),
        removeButton(name, Commands.removeProject({ kid: who, project })),
      ],
    })),
  };
}
