// The dialogs of a kid's two main rolls, an action and a Resist. Fields are drawn in the order in which they are asked.
import { Commands } from "../../commands/builders";
import { senderOf } from "../../commands/read";
import { actionName, harmName, hurtName, trackName } from "../../i18n/kid";
import { nameOf, titled } from "../../i18n/names";
import { counted, listedPlainly, percent, signed, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import type { FieldsOf } from "../../rules/core/rulebook";
import { isAway } from "../../rules/day-stack/member";
import { fatigueDice, modifierDice, PUSH_HOURS } from "../../rules/kid/action-roll";
import { type Action, type Attribute, ATTRIBUTES, rating } from "../../rules/kid/actions";
import { resistForecast } from "../../rules/kid/forecasts";
import { isAwaited } from "../../rules/kid/groups";
import { dotsOf, SET_UPS } from "../../rules/kid/kid";
import type { Perk } from "../../rules/kid/perk";
import { helpsWith } from "../../rules/kid/perk-use";
import { perkPrice } from "../character/perk-words";
import { ownButton } from "../shared/buttons";
import { type DialogSpec, type Form, type Option, optionsOf, peopleOptions, type Row } from "../shared/form";
import { askAction, askCare, askTerms, kidIn, tagOptions } from "./choices";
import { friendsOf, helpCost } from "./friends";
import { putOnHotbar } from "./hotbar";
import { type AboutTrouble, askTrouble } from "./settling";

type Choices = Partial<FieldsOf<"action">>;

const HALF_WIDTH = { wide: false };

export interface AboutAction {
  kid: string;
  action?: Action;
  /** The GM's request, the leader of a group action, or a place's test. */
  ask?: string;
  leader?: string;
  test?: string;
  modifier?: number;
}

/** A click on an action may be meant for a group action, or the GM's request, that is waiting for just that roll. */
function askWhatFor(
  form: Form,
  { kid: who, action, ask = "", leader = "" }: AboutAction,
): { ask: string; leader: string } {
  if (ask || leader) return { ask, leader };
  const groups = Object.entries(form.state.kids).flatMap(([uuid, kid]) => {
    const [group] = kid.groups;
    if (!group || group.action !== action || !isAwaited(group, who)) return [];
    return [{ value: uuid, label: t("IDLE.Roll.joinGroup", { who: nameOf(uuid) }) }];
  });
  const asks = kidIn(form, who).asks.flatMap((each) =>
    each.action === action ? [{ value: each.id, label: t("IDLE.Roll.answerAsk"), price: each.text }] : [],
  );
  const among = [...groups, ...asks];
  // A request that arrives after the dialog has opened is offered but not chosen, or it could change the roll just as the
  // player clicks.
  const usual = form.fixed("waiting", among.length) > 0 ? among[0]?.value : "";
  if (among.length === 0) return { ask, leader };
  const chosen = form.pick("pills", "rollFor", [...among, { value: "", label: t("IDLE.Roll.own") }], usual ?? "");
  return chosen in form.state.kids ? { ask, leader: chosen } : { ask: chosen, leader };
}

function askHindrances(form: Form, who: string): Choices {
  const tired = fatigueDice(form.state, who);
  const levels = [1, 2, 3].flatMap((level): Option[] => {
    const names = kidIn(form, who).harm.flatMap((harm) => (harm.level === level ? [hurtName(harm)] : []));
    return names.length > 0 ? [{ value: String(level), label: listedPlainly(names), price: harmName(level) }] : [];
  });
  const harm = form.checks("harm", levels, [], HALF_WIDTH).map(Number);
  const price = counted("hours", PUSH_HOURS);
  return {
    harm,
    pushHarm: harm.includes(3) && form.check("pushHarm", false, { price }),
    fatigue: tired === 0 || form.check("fatigue", true, { price: t("IDLE.Price.dice", { count: signed(-tired) }) }),
  };
}

function askPushes(form: Form): Choices {
  const push = (name: string, bonus: Perk["bonus"]): boolean =>
    form.check(name, false, {
      price: perkPrice({ bonus, hours: PUSH_HOURS, cares: 0 }),
      tip: t("IDLE.Term.push.hint"),
    });
  const pushDie = push("pushDie", "die");
  const pushEffect = push("pushEffect", "effect");
  const bargain = form.check("bargain", false, { price: t("IDLE.Price.die"), tip: t("IDLE.Term.bargain.hint") });
  return { pushDie, pushEffect, bargain };
}

/** An offer is taken up unless the roller says otherwise. Their own other kids need not offer. */
function askHelp(form: Form, who: string): string {
  const offered = Object.keys(form.state.kids).filter((friend) => kidIn(form, friend).helping === who);
  const mine = friendsOf(form.state, who).filter(senderOf().owns);
  const free = [...new Set([...offered, ...mine])].filter(
    (each) => !isAway(rulebook(), form.state, each) && !kidIn(form, each).question,
  );
  if (free.length === 0) {
    form.note(t("IDLE.Roll.noHelp"));
    return "";
  }
  const label = t("IDLE.Roll.help");
  const helpers = peopleOptions(free).map((helper) => ({ ...helper, price: helpCost(form.state, helper.value) }));
  const among = [{ value: "", label: t("IDLE.Nobody") }, ...helpers];
  return form.pick("pills", "helper", among, offered.find((friend) => free.includes(friend)) ?? "", { label });
}

function askSetUp(form: Form, who: string): Choices {
  const friends = peopleOptions(friendsOf(form.state, who));
  if (friends.length === 0) return {};
  const tip = t("IDLE.Term.setUp.hint");
  const setsUp = form.pick("select", "setsUp", [{ value: "", label: t("IDLE.Nobody") }, ...friends], "", { tip });
  if (!setsUp) return {};
  const among = optionsOf(SET_UPS, (each) => t(`IDLE.Roll.gives.${each}`));
  return { setsUp, gives: form.pick("pills", "gives", among, "effect") };
}

export function action(form: Form, about: AboutAction): DialogSpec {
  const { kid: who, test = "", modifier = 0 } = about;
  const { ask, leader } = askWhatFor(form, about);
  const kid = kidIn(form, who);
  const agreed = leader ? kidIn(form, leader).groups[0] : kid.asks.find(({ id }) => id === ask);
  const chosen = agreed?.action ?? about.action ?? askAction(form, who);
  const attempt = form.text("attempt", agreed && "text" in agreed ? agreed.text : test, { aside: true });
  const terms = agreed ? {} : askTerms(form);
  if (agreed) form.note(t(leader ? "IDLE.Roll.inGroup" : "IDLE.Roll.asked"));
  if (modifier) {
    const dice = modifierDice(modifier);
    form.note(
      t("IDLE.Roll.placeTest", { test: test || t("IDLE.Title.test"), points: signed(modifier), count: signed(dice) }),
    );
  }
  if (kid.setUp) form.note(t(`IDLE.Event.setUp.${kid.setUp}`));

  const perks = kid.perks
    .filter((perk) => helpsWith(form.state, who, perk, chosen))
    .map((perk) => ({ value: perk.id, label: perk.name, price: perkPrice(perk), tip: perk.description }));
  const command = Commands.action({
    kid: who,
    action: chosen,
    attempt,
    ask,
    leader,
    test,
    modifier,
    ...terms,
    ...askPushes(form),
    care: askCare(form, who),
    ...askHindrances(form, who),
    tags: form.checks("tags", tagOptions(kid), [], HALF_WIDTH).map(Number),
    perks: form.checks("perks", perks, [], { wide: perks.length > 1 }),
    helper: askHelp(form, who),
    bonus: form.number("bonus", 0),
    ...(agreed ? {} : askSetUp(form, who)),
  });
  const title = titled(who, about.action || agreed ? actionName(chosen) : test || t("IDLE.Command.action"));
  if (about.action && form.state.kids[who]) {
    const toHotbar = ownButton(t("IDLE.Do.toHotbar"), "act", "toHotbar", { look: "quiet", icon: "pin" });
    form.section("", { buttons: [toHotbar] });
  }
  const acts = { toHotbar: (): Promise<void> => putOnHotbar(who, chosen) };
  return { title, acts, width: 700, beside: true, submit: t("IDLE.Do.roll"), command };
}

export function resist(form: Form, about: AboutTrouble & { kid: string; attribute?: Attribute }): DialogSpec {
  const { kid: who } = about;
  const trouble = askTrouble(form, who, about);
  const kid = kidIn(form, who);
  const among = ATTRIBUTES.map((value) => ({
    value,
    label: trackName(value),
    price: counted("dice", rating(dotsOf(form.state, who), form.state.options.actionSet, value)),
    tip: t(`IDLE.Attribute.hint.${value}`),
  }));
  const attribute = form.pick("pills", "attribute", among, about.attribute ?? "first");
  const tags = tagOptions(kid, attribute);
  const tag = tags.length > 0 ? form.pick("pills", "tags", [{ value: "", label: t("IDLE.None") }, ...tags], "") : "";
  const command = Commands.resist({
    kid: who,
    attribute,
    ...trouble,
    tags: tag ? [Number(tag)] : [],
    bonus: form.number("bonus", 0),
    care: askCare(form, who),
  });
  form.note(t("IDLE.Term.resist.hint"));
  const { hours, called, fetched, care } = resistForecast(rulebook(), form.state, command, senderOf());
  const chance = (label: string, of: number): Row => ({ label, value: percent(of) });
  const forecast = command.care
    ? [chance(t("IDLE.Preview.careChance"), care)]
    : [
        { label: t("IDLE.Preview.expected"), value: counted("hours", Math.round(hours * 100) / 100) },
        chance(t("IDLE.Preview.calledChance"), called),
        ...(fetched > 0 ? [chance(t("IDLE.Preview.fetchedChance"), fetched)] : []),
      ];
  return {
    title: titled(who, t("IDLE.Do.resist")),
    width: 630,
    beside: true,
    submit: t("IDLE.Do.roll"),
    command,
    forecast,
  };
}
