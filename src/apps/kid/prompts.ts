import { Commands } from "../../commands/builders";
import { senderOf } from "../../commands/read";
import { kidAt } from "../../data/kid/model";
import { actionName, caregiverOf, memoryOf, termsName } from "../../i18n/kid";
import { nameOf, pictureOf } from "../../i18n/names";
import { roughly, sentences, series, t, type Under } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { decide } from "../../rules/core/decide";
import { eventsOf } from "../../rules/core/events";
import { entriesWhere } from "../../rules/core/lazy-record";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { mayReturn } from "../../rules/day-stack/stack";
import { homecomingForecast } from "../../rules/kid/forecasts";
import { isAwaited, leadsGroup } from "../../rules/kid/groups";
import { type Ask, type Group, has, isGrownUp, type Kid, maturityDue, mayPayWithCare } from "../../rules/kid/kid";
import { memoryDue } from "../../rules/kid/memories";
import { type Button, button, commandButton, unless } from "../shared/buttons";
import type { Prompt } from "../shared/prompts";
import { Actions } from "../shared/ui-actions";
import { closeButtons, joinButtons } from "./groups";
import { consequencePrompts } from "./settling";

/** The homecoming that would follow, in words. */
export function homecomingPrice(state: State, who: string): string {
  const forecast = homecomingForecast(rulebook(), state, who);
  return forecast ? t("IDLE.Prompt.homecomingOdds", { count: forecast.pool, chance: roughly(forecast.grounded) }) : "";
}

function stayPrice(state: State, command: Command<"answerCall">): string {
  const stayed = decide(rulebook(), state, command);
  if (!stayed.ok) return t("IDLE.Price.free");
  const [used] = eventsOf(stayed.events, "used");
  const [marked] = eventsOf(stayed.events, "midnight");
  if (used && !marked) return t("IDLE.Prompt.stayFree", used);
  const fetched = eventsOf(stayed.events, "fetched").length > 0;
  const odds = homecomingPrice(stayed.state, command.kid);
  return t(fetched ? "IDLE.Prompt.stayFetched" : "IDLE.Prompt.stayPrice", {
    count: marked?.hours ?? 0,
    odds,
    caregiver: caregiverOf(command.kid),
  });
}

/** What would stay marked, since going home early is no short cut. */
export function hoursKept(state: State, command: Command<"answerCall" | "goHome">): string {
  const gone = decide(rulebook(), state, command);
  const idle = gone.ok ? (gone.state.kids[command.kid]?.idle ?? 0) : 0;
  return idle > 0 ? t("IDLE.Prompt.kept", { count: idle }) : "";
}

function homePrice(state: State, command: Command<"answerCall">): string {
  return sentences([t("IDLE.Prompt.homePrice"), hoursKept(state, command)]);
}

const CALLS = ["1", "2", "3", "4", "5", "6"] as const;

/** Everyone reads the same words, and the next call has others. */
function mannerOf({ adventure }: State, who: string): string {
  const turn = (adventure?.stack.next ?? 0) + (who.codePointAt(who.length - 1) ?? 0);
  return t(`IDLE.Call.${CALLS[turn % CALLS.length] ?? "1"}`);
}

function call(state: State, who: string, kid: Kid): Prompt {
  const answer = (choice: "home" | "stay" | "care"): Command<"answerCall"> =>
    Commands.answerCall({
      kid: who,
      answer: choice,
    });
  const offer = (label: string, command: Command, price: string): Button =>
    commandButton(state, label, command, { price, tip: "" });
  return {
    kind: "call",
    img: pictureOf(kidAt(who)?.caregiverNpc ?? ""),
    title: t("IDLE.Prompt.call", { caregiver: caregiverOf(who), who: nameOf(who) }),
    text: t(kid.curfewOwed ? "IDLE.Prompt.curfew" : "IDLE.Prompt.owed", {
      how: mannerOf(state, who),
      count: kid.owed,
    }),
    buttons: [
      ...(kid.where === "out"
        ? [offer(t("IDLE.Command.goHome"), answer("home"), homePrice(state, answer("home")))]
        : []),
      offer(t("IDLE.Do.stay"), answer("stay"), stayPrice(state, answer("stay"))),
      ...(mayPayWithCare(kid) ? [offer(t("IDLE.Field.care"), answer("care"), t("IDLE.Price.care"))] : []),
    ],
  };
}

/** For each of the user's Responsible kids who could walk this friend home. */
export function walkButtons(state: State, friend: string, walkers: string[] = Object.keys(state.kids)): Button[] {
  return walkers.flatMap((kid) => {
    const walker = state.kids[kid];
    const command: Command = Commands.walkHome({ kid, friend });
    if (!walker || !has(walker, "responsible") || !decide(rulebook(), state, command, { sender: senderOf() }).ok)
      return [];
    const label = t("IDLE.Do.walk", { who: nameOf(kid), friend: nameOf(friend) });
    return [button(label, { command }, { price: t("IDLE.Prompt.walkPrice") })];
  });
}

function question(state: State, who: string, kid: Kid): Prompt[] {
  const names = { who: nameOf(who), caregiver: caregiverOf(who) };
  if (kid.question === "call") return [call(state, who, kid)];
  if (kid.question === "homecoming") {
    const extras = { look: "primary" as const, price: homecomingPrice(state, who) };
    const roll = button(t("IDLE.Do.homecoming"), { command: Commands.homecoming({ kid: who }) }, extras);
    return [
      {
        kind: "homecoming",
        title: t("IDLE.Prompt.homecoming", names),
        buttons: [roll],
        others: walkButtons(state, who),
      },
    ];
  }
  if (kid.question !== "critical") return [];
  const buttons = (["rejoin", "care"] as const).map((answer) =>
    commandButton(
      state,
      answer === "care" && kid.cares === 0 ? t("IDLE.Do.stayIn") : t(`IDLE.Do.critical.${answer}`),
      Commands.answerCritical({
        kid: who,
        answer,
      }),
    ),
  );
  return [{ kind: "critical", title: t("IDLE.Prompt.critical", names), buttons }];
}

function asked(kid: string, ask: Ask): Prompt {
  return {
    kind: "ask",
    id: ask.id,
    title: t("IDLE.Prompt.ask", { who: nameOf(kid), action: actionName(ask.action) }),
    text: series([ask.text, termsName(ask)]),
    buttons: [
      button(t("IDLE.Do.roll"), Actions.action({ kid, ask: ask.id }), { look: "primary" }),
      button(t("IDLE.Do.dismiss"), { command: Commands.dismissAsk({ kid, ask: ask.id }) }, { look: "quiet" }),
    ],
  };
}

function inGroup(state: State, who: string, leader: string, group: Group): Prompt[] {
  const { id, action } = group;
  const buttons = [
    ...(isAwaited(group, who) ? joinButtons(who, leader) : []),
    ...(leader === who ? closeButtons(state, leader) : []),
  ];
  const title = t("IDLE.Prompt.group", { who: nameOf(leader), action: actionName(action) });
  return buttons.length > 0 ? [{ kind: "group", id, title, buttons }] : [];
}

/** The rules allow a chore that clears nothing, but it would use an activity up. */
export function unlessNoMidnight(state: State, kid: string, offered: Button): Button {
  return unless(state.kids[kid]?.midnight === 0 && t("IDLE.Notice.noMidnight", { who: nameOf(kid) }), offered);
}

export function choreButton(state: State, kid: string, label: string): Button {
  const rolled = state.options.chore === "roll";
  const plain = unlessNoMidnight(state, kid, commandButton(state, label, Commands.chore({ kid })));
  return plain.refused
    ? plain
    : button(label, rolled ? Actions.chore({ kid }) : Actions.doChore({ kid }), {
        tip: rolled ? undefined : plain.tip,
      });
}

function memoryPrompts(state: State, who: string, kid: Kid): Prompt[] {
  const memory = memoryDue(kid);
  if (!memory) return [];
  const answer = button(t("IDLE.Do.answer"), Actions.remember({ kid: who }), { look: "primary" });
  const dismiss = button(t("IDLE.Do.dismiss"), { command: Commands.skipMemory({ kid: who }) }, { look: "quiet" });
  const title = t("IDLE.Prompt.memory", { who: nameOf(who) });
  return [
    { kind: "memory", title, text: memoryOf(state, memory), buttons: game.user.isGM ? [answer, dismiss] : [answer] },
  ];
}

export function kidPrompts(state: State, who: string): Prompt[] {
  const kid = state.kids[who];
  if (!kid) return [];
  const { isGM } = game.user;
  const about = { kid: who };
  const simple = (kind: Under<"IDLE.Prompt">, when: boolean, buttons: () => Button[]): Prompt[] =>
    when ? [{ kind, title: t(`IDLE.Prompt.${kind}`, { who: nameOf(who) }), buttons: buttons() }] : [];
  const primary = { look: "primary" as const };
  const blank = !kid.playbook.name && Object.values(kid.dots).every((dots) => dots === 0);
  return [
    ...question(state, who, kid),
    ...simple("maturity", maturityDue(kid), () => [button(t("IDLE.Command.mature"), Actions.mature(about), primary)]),
    ...consequencePrompts(state, who),
    ...memoryPrompts(state, who, kid),
    ...kid.asks.map((ask) => asked(who, ask)),
    ...entriesWhere(state.kids, leadsGroup).flatMap(([leader, { groups }]) =>
      groups.flatMap((group) => inGroup(state, who, leader, group)),
    ),
    ...simple("chore", kid.wantsChore, () => [
      ...(isGM ? [choreButton(state, who, t("IDLE.Do.approve"))] : []),
      button(t("IDLE.Do.dismiss"), { command: Commands.declineChore({ kid: who }) }, { look: "quiet" }),
    ]),
    ...simple("review", kid.reviewDue, () => [button(t("IDLE.Command.review"), Actions.review(about), primary)]),
    ...simple("return", isGM && mayReturn(rulebook(), state).includes(who), () => [
      commandButton(state, t("IDLE.Command.bringBack"), Commands.bringBack({ kid: who })),
    ]),
    ...simple("epilogue", isGrownUp(kid) && !kid.retired, () => [
      button(t("IDLE.Do.epilogue"), Actions.epilogue(about), primary),
    ]),
    ...simple("new", blank, () => [
      button(t("IDLE.Command.build"), Actions.create(about), primary),
      button(t("IDLE.Do.surprise"), Actions.create({ kid: who, surprise: true }), { icon: "die" }),
    ]),
  ];
}
