import { Commands } from "../../commands/builders";
import { perform, type Performed } from "../../commands/perform";
import { senderOf } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { placesInPlay } from "../../data/day-stack/places";
import { actorAt } from "../../data/shared/lookup";
import { contentAt } from "../../data/shared/storage";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import { stateForeseenAt } from "../../play/foresight";
import type { State } from "../../rules/core/state";
import { isOwedAt } from "../../rules/day-stack/lending";
import { memberAt } from "../../rules/day-stack/member";
import { isOpen } from "../../rules/day-stack/opening";
import { placeOf } from "../../rules/day-stack/stack";
import type { Entry } from "../../rules/place/place";
import { type Button, button } from "../shared/buttons";
import type { Option } from "../shared/form";
import { invalidate } from "../shared/invalidation";
import { Actions, runUiAction } from "../shared/ui-actions";
import { memberViewOf } from "./member-views";

/** Where this GM means to play the next scene. The docked and popped-out trackers share it. */
let chosen: { adventure: string | null | undefined; at: number; place: string } | undefined;

export function destination(at: number): string {
  return chosen?.at === at && chosen.adventure === runningStack()?.parent.id && contentAt(chosen.place)
    ? chosen.place
    : "";
}

export async function chooseDestination(choice: { at: number; place: string }, opener?: Element): Promise<void> {
  chosen = { ...choice, adventure: runningStack()?.parent.id };
  invalidate("destination");
  if (choice.place) await runUiAction(Actions.lookAt(choice), opener);
}

export function placeOptions(state: State, at: number, places: readonly string[] = placesInPlay(state)): Option[] {
  const then = stateForeseenAt(state, at);
  return places.map((value) => ({
    value,
    label: isOpen(then, value, at) ? nameOf(value) : t("IDLE.Place.closedName", { name: nameOf(value) }),
  }));
}

export function playUsual(): Promise<Performed> {
  const at = runningStack()?.stack.next;
  return perform(Commands.scene({ at, place: destination(at ?? 0) || undefined }));
}

/** For each of these whom the user owns, a button that starts the place's test with its modifier. */
export function testButtons(state: State, party: readonly string[], entry: Pick<Entry, "test" | "modifier">): Button[] {
  const about = { test: entry.test, modifier: entry.modifier };
  return party.filter(senderOf().owns).flatMap((who) => {
    const view = memberViewOf(state, who);
    return view ? [button(nameOf(who), view.test(who, about), { icon: "die" })] : [];
  });
}

/** Borrowing and repaying, for a member who is at a lender's. */
export function tradeButtons(state: State, actor: string, named: boolean): Button[] {
  const place = placeOf(rulebook(), state, actor);
  if (!state.places[place]?.lender.on || !actorAt(actor)?.isOwner) return [];
  const label = (text: string): string => (named ? t("IDLE.Line", { who: nameOf(actor), text }) : text);
  const debts = memberAt(rulebook(), state, actor)?.debts.filter((debt) => isOwedAt(state, debt, place)) ?? [];
  return [
    button(label(t("IDLE.Command.borrow")), Actions.borrow({ actor, place })),
    ...debts.map(({ id, owed }) =>
      button(label(t("IDLE.Command.repay")), Actions.repay({ actor, debt: id }), { price: money(actor, owed) }),
    ),
  ];
}
