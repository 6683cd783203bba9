import { senderOf } from "../../commands/read";
import { placesInPlay } from "../../data/day-stack/places";
import { nameOf, pictureOf, timeName } from "../../i18n/names";
import { t, withAside } from "../../i18n/translate";
import { openingsAhead } from "../../play/foresight";
import { membersOut } from "../../play/party";
import type { State } from "../../rules/core/state";
import type { Seat } from "../../rules/day-stack/stack";
import { journeyTo } from "../../rules/day-stack/travel";
import type { Entry } from "../../rules/place/place";
import { type Button, button } from "../shared/buttons";
import type { Option } from "../shared/form";
import { memberViewOf } from "./member-views";

/** Places for a list, for `seats` who would set out in scene `at`. Each says how far it is, and if it is closed on arrival. */
export function placeOptions(
  state: State,
  at: number,
  places: readonly string[] = placesInPlay(state),
  seats: readonly Seat[] = membersOut(state),
): Option[] {
  const isOpenOn = openingsAhead(state);
  return places.map((value) => {
    const { scenes, arrival } = journeyTo(state, seats, value, at);
    const name = scenes > 0 ? withAside(nameOf(value), t("IDLE.Way.away", { count: scenes })) : nameOf(value);
    return {
      value,
      label: isOpenOn(value, arrival) ? name : t("IDLE.Place.closedAt", { name, time: timeName(arrival) }),
    };
  });
}

/** For each of these whom the user owns, a button that starts the place's test with its modifier. */
export function testButtons(state: State, party: readonly string[], entry: Pick<Entry, "test" | "modifier">): Button[] {
  const about = { test: entry.test, modifier: entry.modifier };
  return party.filter(senderOf().owns).flatMap((who) => {
    const view = memberViewOf(state, who);
    return view ? [button(nameOf(who), view.test(who, about), { icon: "die", img: pictureOf(who) })] : [];
  });
}
