import { Commands } from "../../commands/builders";
import { actorAt } from "../../data/shared/lookup";
import { nameOf, pictureOf } from "../../i18n/names";
import { counted, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { eventsOf } from "../../rules/core/events";
import type { State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import { HELP_HOURS, helpForecast } from "../../rules/kid/action-roll";
import { mayPayWithCare } from "../../rules/kid/kid";
import { type Button, commandButton } from "../shared/buttons";
import { walkButtons } from "./prompts";

/** The other kids on this kid's adventure. Off it, every kid whom a player plays, or whom this user can see. */
export function friendsOf(state: State, who: string): string[] {
  const isPlaying = !!seatOf(state, who);
  const isNear = (other: string): boolean => {
    if (isPlaying) return !!seatOf(state, other);
    const actor = actorAt(other);
    return !!actor && (actor.hasPlayerOwner || actor.visible);
  };
  return Object.keys(state.kids).filter((other) => other !== who && !state.kids[other]?.retired && isNear(other));
}

/** What this kid would pay to help with a roll now. */
export function helpCost(state: State, kid: string): string {
  const events = helpForecast(rulebook(), state, kid);
  if (eventsOf(events, "careInstead").length > 0) return counted("cares", 1);
  const [cost] = eventsOf(events, "cost");
  return cost ? counted("hours", cost.hours) : t("IDLE.Price.nothing");
}

/** What helping would cost, as the helper is told it: with a warning if it would call them home. */
function helpPrice(state: State, kid: string): string {
  const calls = eventsOf(helpForecast(rulebook(), state, kid), "called", "fetched").length > 0;
  return calls ? t("IDLE.Price.callsHome", { count: HELP_HOURS }) : helpCost(state, kid);
}

/** Offers `kid`'s help with `friend`'s next roll, or takes the offer back. The `price` is the same for every friend. */
export function helpButton(
  state: State,
  kid: string,
  friend: string,
  small: boolean,
  price: string = helpPrice(state, kid),
): Button {
  const offered = state.kids[kid]?.helping === friend;
  const command = Commands.offerHelp({ kid, friend: offered ? "" : friend });
  const tip = t(offered ? "IDLE.Sheet.helping" : "IDLE.Sheet.helpHint", {
    friend: nameOf(friend),
    price,
  });
  const label = t("IDLE.Do.help", { friend: nameOf(friend) });
  return commandButton(state, label, command, {
    tip,
    icon: "hand",
    pressed: String(offered),
    look: small ? "icon" : undefined,
  });
}

export interface FriendsContext {
  price: string;
  buttons: Button[];
  /** A sentence for each friend who has offered this kid help. */
  offers: string[];
}

export function friendsContext(state: State, who: string): FriendsContext {
  const kid = state.kids[who];
  const friends = friendsOf(state, who);
  const out = friends.filter((friend) => state.kids[friend]?.where !== "home" || friend === kid?.helping);
  const withCare = Commands.offerHelp({ kid: who, friend: kid?.helping ?? "", care: !kid?.helpsWithCare });
  const careButtons =
    kid?.helping && mayPayWithCare(kid)
      ? [commandButton(state, t("IDLE.Field.care"), withCare, { pressed: String(kid.helpsWithCare) })]
      : [];
  const price = helpPrice(state, who);
  return {
    price,
    buttons: [
      ...out.map((friend) => ({ ...helpButton(state, who, friend, false, price), img: pictureOf(friend) })),
      ...careButtons,
      ...friends.flatMap((friend) => walkButtons(state, friend, [who])),
    ],
    offers: friends
      .filter((friend) => state.kids[friend]?.helping === who)
      .map((friend) => t("IDLE.Sheet.offered", { who: nameOf(friend) })),
  };
}
