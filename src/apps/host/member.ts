import { explain } from "../../commands/explain";
import { isReadable } from "../../i18n/names";
import { counted, t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { sum } from "../../rules/core/limits";
import type { State } from "../../rules/core/state";
import { accountOf, type Gauge, lossesOf, mealsCarried, rankOf, type Vitals, vitalsOf } from "../../rules/host/hosted";
import { askOrRoll, askTestButtons } from "../day-stack/asking";
import type { MemberView } from "../day-stack/member-views";
import { tradePrompts } from "../day-stack/trade";
import type { Badge } from "../shared/badges";
import { button } from "../shared/buttons";
import type { Prompt } from "../shared/prompts";
import { Actions } from "../shared/ui-actions";
import { rollAction } from "./tests";

// A host's character on the tracker.

/** A heart is for what losses take away. What they add to, such as exhaustion, goes by its name while there is any. */
function gaugeBadges({ name: key, value, step, least, most }: Gauge): Badge[] {
  const name = game.i18n.localize(key);
  const text = most < Infinity ? t("IDLE.Join.bar", { value, most }) : String(value);
  if (step < 0) return [{ look: "heart", icon: "heart", text, tip: name }];
  return value > least ? [{ look: "warning", text: t("IDLE.Host.level", { name, level: text }), tip: name }] : [];
}

function numberBadges(state: State, who: string, { gauge, portions, money: purse }: Vitals): Badge[] {
  const all: Badge[] = [];
  const meals = mealsCarried(state, who);
  const tip = t(portions > 1 ? "IDLE.Host.mealsCarried" : "IDLE.Term.provisions.name");
  if (meals !== null) all.push({ look: "plain", icon: "meal", text: String(meals), tip });
  if (purse !== null) all.push({ look: "plain", icon: "coin", text: money(who, purse), tip: t("IDLE.Host.money") });
  if (!gauge) return all;
  // A face on the stage shows the first badge, and has no room for a name.
  return gauge.step < 0 ? [...gaugeBadges(gauge), ...all] : [...all, ...gaugeBadges(gauge)];
}

function badges(state: State, who: string): Badge[] {
  const vitals = vitalsOf(state, who);
  if (!vitals || !isReadable(who)) return [];
  const lost = lossesOf(state, who);
  const owed = sum(accountOf(state, who).debts.map((debt) => debt.owed));
  const warning = (text: string, tip: string): Badge => ({ look: "warning", text, tip });
  return [
    ...numberBadges(state, who, vitals),
    ...(lost > 0 ? [warning(counted("losses", lost), t("IDLE.Host.lossesHint"))] : []),
    ...(owed > 0 ? [warning(t("IDLE.Host.owes", { money: money(who, owed) }), t("IDLE.Term.debts.hint"))] : []),
    ...Object.values(vitals.missing).map((field) =>
      warning(t("IDLE.Host.lacks"), explain({ code: "noField", who, field })),
    ),
  ];
}

/** Asks the GM for a social class that cannot be read from the sheet. It is asked again only if the sheet changes. */
function rankPrompts(state: State, who: string): Prompt[] {
  const written = vitalsOf(state, who)?.socialClass;
  if (typeof written !== "string" || rankOf(state, who) !== null) return [];
  const title = t(written ? "IDLE.Host.rankUnread" : "IDLE.Host.rankBlank", { written });
  const buttons = [button(t("IDLE.Command.setRank"), Actions.setRank({ actor: who }))];
  return [{ kind: "rank", title, buttons }];
}

export const HOSTED_VIEW: MemberView = {
  candidates: ({ hosted }) => Object.keys(hosted),
  includes: (state, who) => !!vitalsOf(state, who),
  test: (actor, about) => askOrRoll(actor, about, rollAction({ actor, ...about })),
  badges,
  tools: askTestButtons,
  hand: (_state, actor) => ({
    tracks: [],
    rolls: [[button(t("IDLE.Do.roll"), rollAction({ actor, test: "", modifier: 0 }), { icon: "die" })]],
    moves: [],
  }),
  // The GM does business from their column on the stage.
  prompts: (state, who) => (game.user.isGM ? rankPrompts(state, who) : tradePrompts(state, who)),
};
