import { Commands } from "../../commands/builders";
import { actorAt } from "../../data/shared/lookup";
import { nameOf, pictureOf } from "../../i18n/names";
import { counted, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { eventsOf } from "../../rules/core/events";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import { HELP_HOURS, helpForecast } from "../../rules/kid/action-roll";
import { mayPayWithCare } from "../../rules/kid/kid";
import { type Button, commandButton } from "../shared/buttons";
import { walkButtons } from "./prompts";

/** The other kids on this kid's adventure. Off it, every kid whom a player plays, or whom this user can see. */
export function friendsOf(state: State, who: string): string[] {
  const together = seatOf(state, who);
  const near = (other: string): boolean =>
    together ? !!seatOf(state, other) : !!(actorAt(other)?.hasPlayerOwner || actorAt(other)?.visible);
  return Object.entries(state.kids).flatMap(([other, kid]) =>
    other !== who && !kid.retired && near(other) ? [other] : [],
  );
}

/** What this kid would pay to help with a roll now. */
export function helpCost(state: State, kid: string): string {
  const events = helpForecast(rulebook(), state, kid);
  if (eventsOf(events, "careInstead").length > 0) return counted("cares", 1);
  const [cost] = eventsOf(events, "cost");
  return cost ? counted("hours", cost.hours) : t("IDLE.Price.nothing");
}

/** The same, said to the helper. */
function helpPrice(state: State, kid: string): string {
  const calls = eventsOf(helpForecast(rulebook(), state, kid), "called", "fetched").length > 0;
  return calls ? t("IDLE.Price.callsHome", { count: HELP_HOURS }) : helpCost(state, kid);
}

/** Offers `kid`'s help with `friend`'s next roll, or takes the offer back. */
export function helpButton(state: State, kid: string, friend: string, small: boolean): Button {
  const offered = state.kids[kid]?.helping === friend;
  const command: Command = Commands.offerHelp({ kid, friend: offered ? "" : friend });
  const tip = t(offered ? "IDLE.Sheet.helping" : "IDLE.Sheet.helpHint", {
    friend: nameOf(friend),
    price: helpPrice(state, kid),
  });
  const label = t("IDLE.Do.help", { friend: nameOf(friend) });
  return commandButton(state, label, command, {
    tip,
    icon: "hand",
    pressed: String(offered),
    look: small ? "icon" : undefined,
  });
}

export function friendsContext(state: State, who: string): object {
  const kid = state.kids[who];
  const friends = friendsOf(state, who);
  const out = friends.filter((friend) => state.kids[friend]?.where !== "home" || friend === kid?.helping);
  const withCare: Command = Commands.offerHelp({ kid: who, friend: kid?.helping ?? "", care: !kid?.helpsWithCare });
  const careButtons =
    kid?.helping && mayPayWithCare(kid)
      ? [commandButton(state, t("IDLE.Field.care"), withCare, { pressed: String(kid.helpsWithCare) })]
      : [];
  return {
    price: helpPrice(state, who),
    buttons: [
      ...out.map((friend) => ({ ...helpButton(state, who, friend, false), img: pictureOf(friend) })),
      ...careButtons,
      ...friends.flatMap((friend) => walkButtons(state, friend, [who])),
    ],
    offers: friends
      .filter((friend) => state.kids[friend]?.helping === who)
      .map((friend) => t("IDLE.Sheet.offered", { who: nameOf(friend) })),
  };
}
