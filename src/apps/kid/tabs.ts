import { Commands } from "../../commands/builders";
import { actionName, harmName, hurtName, maturityName, trackName } from "../../i18n/kid";
import { series, signed, t } from "../../i18n/translate";
import { bonusTo, type State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import { actionsOf, ATTRIBUTES, MOST_DOTS, rating, xpSize, type XpTrack } from "../../rules/kid/actions";
import { HARM_SLOTS } from "../../rules/kid/harm";
import { dotsOf, DOWNTIME, HEALING, type Kid } from "../../rules/kid/kid";
import type { Perk } from "../../rules/kid/perk";
import { usedUp } from "../../rules/kid/perk-limits";
import { isUsable, isWasted } from "../../rules/kid/perk-use";
import { belongingsOf } from "../character/belongings";
import { counter } from "../character/corrections";
import { debtRows } from "../day-stack/money";
import { type Button, button, commandButton, iconButton, unless } from "../shared/buttons";
import { track } from "../shared/tracks";
import { Actions } from "../shared/ui-actions";
import { unlocked } from "./dots-lock";
import { friendsContext } from "./friends";
import { choreOrAsk, type Tracks } from "./status";

function xpView(kid: Kid, name: XpTrack, tracks: Tracks): object {
  const label = t("IDLE.Sheet.xpOf", { name: trackName(name) });
  return { track: tracks("box", label, kid.xp[name], xpSize(name), "xp", name), full: kid.xp[name] >= xpSize(name) };
}

export function playContext(state: State, who: string, kid: Kid, tracks: Tracks): object {
  const set = state.options.actionSet;
  const lockable = !!seatOf(state, who);
  const locked = lockable && !unlocked.has(who);
  const about = { kid: who };
  const attributes = ATTRIBUTES.map((attribute) => ({
    name: trackName(attribute),
    rating: rating(state.kids[who] ? dotsOf(state, who) : kid.dots, set, attribute),
    resist: button(
      t("IDLE.Title.resist", { attribute: trackName(attribute) }),
      Actions.resist({ kid: who, attribute }),
    ),
    hint: t(`IDLE.Attribute.hint.${attribute}`),
    xp: xpView(kid, attribute, tracks),
    advance: button(t("IDLE.Command.advance"), Actions.advance({ kid: who, attribute }), { look: "primary" }),
    tags: kid.maturities.filter((each) => each.attribute === attribute).map(({ kind, tag }) => maturityName(kind, tag)),
    actions: actionsOf(set, attribute).map((action) => {
      const label = t("IDLE.Sheet.dotsOf", { name: actionName(action) });
      return {
        roll: button(actionName(action), Actions.action({ kid: who, action }), {
          tip: t(`IDLE.Action.${action}.hint`),
        }),
        bonus: bonusTo(state, who, action) && signed(bonusTo(state, who, action)),
        drag: JSON.stringify({ type: "idleHoursAction", kid: who, action }),
        dots: locked
          ? track("dot", label, kid.dots[action], MOST_DOTS, null)
          : tracks("dot", label, kid.dots[action], MOST_DOTS, "dots", action),
      };
    }),
  }));
  const harm = HARM_SLOTS.map((_, row) => ({
    level: row + 1,
    effect: harmName(row + 1),
    marks: kid.harm
      .filter(({ level }) => level === row + 1)
      .map((each) => ({ id: each.id, name: hurtName(each) }))
      .map(({ id, name }) => ({
        name,
        remove: iconButton("cross", t("IDLE.Do.remove", { name }), {
          command: Commands.clearHarm({ kid: who, harm: id }),
        }),
      })),
  }));
  const lock = iconButton(locked ? "lock" : "unlock", t("IDLE.Do.lockDots"), Actions.toggleDots(about), {
    pressed: String(locked),
    key: "lock",
  });
  return {
    attributes,
    harm: harm.filter(({ marks }) => marks.length > 0).toReversed(),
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
function inUse(state: State, kid: string, perk: Perk): { spent: string | false; tools: Button[] } {
  const wasted = isWasted(state, kid, perk) && t("IDLE.Notice.nothingToClear");
  const plain = unless(wasted, commandButton(state, t("IDLE.Do.use"), Commands.usePerk({ kid, perk: perk.id })));
  const priced = perk.hours + perk.cares > 0 && !plain.refused;
  const use = priced ? button(t("IDLE.Do.use"), Actions.usePerk({ kid, perk: perk.id })) : plain;
  return {
    spent: usedUp(state, perk) && t(perk.limit === "day" ? "IDLE.Sheet.usedToday" : "IDLE.Sheet.usedUp"),
    tools: isUsable(perk) ? [use] : [],
  };
}

export function pocketsContext(state: State, actor: Actor.Implementation, kid: Kid, tracks: Tracks): object {
  const who = actor.uuid;
  const withXp = kid.xp.playbook >= xpSize("playbook");
  return {
    counters: (["bucks", "clues", "snacks"] as const).map((name) => counter(who, name, kid[name])),
    debts: debtRows(who, kid.debts),
    xp: xpView(kid, "playbook", tracks),
    advance: button(t("IDLE.Do.newAbility"), Actions.takePerk({ kid: who, kind: "ability", withXp }), {
      look: "primary",
    }),
    lists: belongingsOf(actor, withXp, (perk) => inUse(state, who, perk)),
  };
}

export function downtimeContext(state: State, who: string, kid: Kid, tracks: Tracks): object {
  const about = { kid: who };
  return {
    left: seatOf(state, who)
      ? t("IDLE.Sheet.noDowntimeNow")
      : t("IDLE.Sheet.downtimeLeft", { count: Math.max(0, DOWNTIME - kid.downtime.length) }),
    chore: choreOrAsk(state, who),
    recover: button(t("IDLE.Command.recover"), Actions.effort(about)),
    train: button(t("IDLE.Command.train"), Actions.train(about)),
    healing: tracks("clock", t("IDLE.Term.healing.name"), kid.healing, HEALING, "healing"),
    addProject: button(t("IDLE.Command.addProject"), Actions.addProject(about), { look: "quiet", icon: "plus" }),
    projects: kid.projects.map(({ id: project, name, size, ticks }) => ({
      name,
      track: tracks("clock", name, ticks, size, "project", project),
      tools: [
        button(t("IDLE.Command.project"), Actions.effort({ kid: who, project })),
        iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.removeProject({ kid: who, project }) }),
      ],
    })),
  };
}

export function recordContext(who: string, kid: Kid): object[] {
  return kid.maturities.map(({ kind, tag, attribute, adventure, words }, index) => {
    const name = maturityName(kind, tag);
    return {
      name,
      gives: series([
        attribute ? t("IDLE.Sheet.tagIn", { attribute: trackName(attribute) }) : t(`IDLE.Maturity.${kind}.hint`),
        adventure,
      ]),
      words,
      remove: iconButton("cross", t("IDLE.Do.remove", { name }), {
        command: Commands.forgetMaturity({ kid: who, index }),
      }),
    };
  });
}
