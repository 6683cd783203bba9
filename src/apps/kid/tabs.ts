import { defaultImage } from "../../data/system";
import { maturityName } from "../../play/lines";
import { lenderName } from "../../play/names";
import { actionName, compact, money, t, trackName } from "../../play/words";
import { memberOf } from "../../rules/day/stack";
import { actionsOf, ATTRIBUTES, MOST_DOTS, rating, xpSize, type XpTrack } from "../../rules/kid/actions";
import { HARM_SLOTS } from "../../rules/kid/harm";
import { DOWNTIME, HEALING, type Kid, type Perk, PERK_KINDS } from "../../rules/kid/kid";
import { isUsable, isWasted, usedUp } from "../../rules/kid/perk-use";
import type { Debt } from "../../rules/place/place";
import type { State } from "../../rules/state";
import { perkTerms } from "../items/knack";
import { button, commandButton, iconButton, unless } from "../kit/buttons";
import { counter, track } from "../kit/tracks";
import { unlocked } from "./dots-lock";
import { friendsContext } from "./friends";
import { choreOrAsk, type Tracks } from "./status";

function xpView(kid: Kid, name: XpTrack, tracks: Tracks): object {
  const label = t("IDLE.Sheet.xpOf", { name: trackName(name) });
  return { track: tracks("box", label, kid.xp[name], xpSize(name), "xp", name), full: kid.xp[name] >= xpSize(name) };
}

export function playContext(state: State, who: string, kid: Kid, tracks: Tracks): object {
  const set = state.options.actionSet;
  const lockable = !!memberOf(state, who);
  const locked = lockable && !unlocked.has(who);
  const about = { kid: who };
  const attributes = ATTRIBUTES.map((attribute) => ({
    name: trackName(attribute),
    rating: rating(kid.dots, set, attribute),
    resist: button(t("IDLE.Title.resist", { attribute: trackName(attribute) }), {
      errand: "resist",
      about: { kid: who, attribute },
    }),
    hint: t(`IDLE.Attribute.hint.${attribute}`),
    xp: xpView(kid, attribute, tracks),
    advance: button(
      t("IDLE.Command.advance"),
      { errand: "advance", about: { kid: who, attribute } },
      { look: "primary" },
    ),
    tags: kid.maturities.filter((each) => each.attribute === attribute).map(({ kind, tag }) => maturityName(kind, tag)),
    actions: actionsOf(set, attribute).map((action) => {
      const label = t("IDLE.Sheet.dotsOf", { name: actionName(action) });
      return {
        roll: button(
          actionName(action),
          { errand: "action", about: { kid: who, action } },
          { tip: t(`IDLE.Action.${action}.hint`) },
        ),
        drag: JSON.stringify({ type: "idleHoursAction", kid: who, action }),
        dots: locked
          ? track("dot", label, kid.dots[action], MOST_DOTS, null)
          : tracks("dot", label, kid.dots[action], MOST_DOTS, "dots", action),
      };
    }),
  }));
  const harm = HARM_SLOTS.map((_, row) => ({
    level: row + 1,
    effect: t(`IDLE.Harm.${row + 1}`),
    marks: kid.harm
      .filter(({ level }) => level === row + 1)
      .map(({ id, name }) => ({
        name,
        remove: iconButton("cross", t("IDLE.Do.remove", { name }), {
          request: { type: "clearHarm", kid: who, harm: id },
        }),
      })),
  }));
  const lock = iconButton(
    locked ? "lock" : "unlock",
    t("IDLE.Do.lockDots"),
    { errand: "toggleDots", about },
    { pressed: String(locked), key: "lock" },
  );
  return {
    attributes,
    harm: harm.filter(({ marks }) => marks.length > 0).toReversed(),
    addHarm: button(t("IDLE.Command.harm"), { errand: "harm", about }, { look: "quiet", icon: "plus" }),
    friends: friendsContext(state, who),
    moves: [
      button(t("IDLE.Command.startGroup"), { errand: "startGroup", about }, { tip: t("IDLE.Term.group.hint") }),
      button(t("IDLE.Command.protect"), { errand: "protect", about }, { tip: t("IDLE.Term.protect.hint") }),
      button(t("IDLE.Command.flashback"), { errand: "flashback", about }, { tip: t("IDLE.Term.flashback.hint") }),
      button(t("IDLE.Command.spend"), { errand: "spend", about }, { tip: t("IDLE.Term.idle.hint") }),
      button(t("IDLE.Do.otherRolls"), { errand: "fortune", about }, { tip: t("IDLE.Term.gather.hint") }),
      ...(lockable ? [lock] : []),
    ],
  };
}

function perkRow(state: State, kid: string, perk: Perk): object {
  const { id, kind, name } = perk;
  const wasted = isWasted(state, kid, perk) && t("IDLE.Notice.nothingToClear");
  const plain = unless(wasted, commandButton(state, t("IDLE.Do.use"), { type: "usePerk", kid, perk: id }));
  const priced = perk.hours + perk.cares > 0 && !plain.refused;
  const use = priced ? button(t("IDLE.Do.use"), { errand: "usePerk", about: { kid, perk: id } }) : plain;
  return {
    name,
    img: perk.img || defaultImage(kind),
    description: compact(perk.description),
    price: perkTerms(perk),
    spent: usedUp(state, perk) && t(perk.limit === "day" ? "IDLE.Sheet.usedToday" : "IDLE.Sheet.usedUp"),
    tools: [
      ...(isUsable(perk) ? [use] : []),
      iconButton("pencil", t("IDLE.Do.edit", { name }), { errand: "editPerk", about: { kid, kind, perk: id } }),
      iconButton("cross", t("IDLE.Do.remove", { name }), { request: { type: "dropPerk", kid, perk: id } }),
    ],
  };
}

export function debtRows(actor: string, debts: readonly Debt[]): object[] {
  return debts.map(({ id: debt, lender, name, owed }) => ({
    text: t("IDLE.Sheet.debt", { name: lenderName(lender, name), owed: money(actor, owed) }),
    tools: [
      button(t("IDLE.Command.repay"), { errand: "repay", about: { actor, debt } }),
      ...(game.user.isGM
        ? [iconButton("cross", t("IDLE.Command.forgive"), { request: { type: "forgive", actor, debt } })]
        : []),
    ],
  }));
}

export function pocketsContext(state: State, who: string, kid: Kid, tracks: Tracks): object {
  const withXp = kid.xp.playbook >= xpSize("playbook");
  return {
    counters: (["bucks", "clues", "snacks"] as const).map((name) => counter(who, name, kid[name])),
    debts: debtRows(who, kid.debts),
    xp: xpView(kid, "playbook", tracks),
    advance: button(
      t("IDLE.Do.newAbility"),
      { errand: "takePerk", about: { kid: who, kind: "ability", withXp } },
      { look: "primary" },
    ),
    lists: PERK_KINDS.map((kind) => ({
      kind,
      rows: kid.perks.filter((perk) => perk.kind === kind).map((perk) => perkRow(state, who, perk)),
      tools: [
        button(
          t(`IDLE.Grow.take.${kind}`),
          { errand: "takePerk", about: { kid: who, kind, withXp } },
          { look: "quiet", icon: "plus" },
        ),
        button(
          t("IDLE.Do.write"),
          { errand: "editPerk", about: { kid: who, kind } },
          { look: "quiet", icon: "pencil" },
        ),
      ],
    })),
  };
}

export function downtimeContext(state: State, who: string, kid: Kid, tracks: Tracks): object {
  const about = { kid: who };
  return {
    left: memberOf(state, who)
      ? t("IDLE.Sheet.noDowntimeNow")
      : t("IDLE.Sheet.downtimeLeft", { count: Math.max(0, DOWNTIME - kid.downtime.length) }),
    chore: choreOrAsk(state, who),
    recover: button(t("IDLE.Command.recover"), { errand: "effort", about }),
    train: button(t("IDLE.Command.train"), { errand: "train", about }),
    healing: tracks("clock", t("IDLE.Term.healing.name"), kid.healing, HEALING, "healing"),
    addProject: button(t("IDLE.Command.addProject"), { errand: "addProject", about }, { look: "quiet", icon: "plus" }),
    projects: kid.projects.map(({ id: project, name, size, ticks }) => ({
      name,
      track: tracks("clock", name, ticks, size, "project", project),
      tools: [
        button(t("IDLE.Command.project"), { errand: "effort", about: { kid: who, project } }),
        iconButton("cross", t("IDLE.Do.remove", { name }), { request: { type: "removeProject", kid: who, project } }),
      ],
    })),
  };
}

export function recordContext(who: string, kid: Kid): object[] {
  return kid.maturities.map(({ kind, tag, attribute, adventure, words }, index) => {
    const name = maturityName(kind, tag);
    return {
      name,
      gives: attribute ? t("IDLE.Sheet.tagIn", { attribute: trackName(attribute) }) : t(`IDLE.Maturity.${kind}.hint`),
      adventure,
      words,
      remove: iconButton("cross", t("IDLE.Do.remove", { name }), {
        request: { type: "forgetMaturity", kid: who, index },
      }),
    };
  });
}
