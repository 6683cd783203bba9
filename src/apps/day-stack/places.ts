import { Commands } from "../../commands/builders";
import { perform, type Performed } from "../../commands/perform";
import { senderOf } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { offeredBy } from "../../data/day-stack/places";
import { actorAt } from "../../data/shared/lookup";
import { contentAt } from "../../data/shared/storage";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { isOwedAt } from "../../rules/day-stack/lending";
import { isAway, memberAt } from "../../rules/day-stack/member";
import { isOpen } from "../../rules/day-stack/opening";
import { placeOf } from "../../rules/day-stack/stack";
import { stateFor } from "../../rules/day-stack/timetable";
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

/** The adventure's places that this user knows of, by name. */
export function placesOf(state: State): string[] {
  const running = runningStack();
  const places = Object.keys(state.places).flatMap((uuid) => contentAt(uuid) ?? []);
  return (running ? places.filter(offeredBy(running)) : places)
    .filter(({ visible }) => visible)
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ uuid }) => uuid);
}

/** A player's forecast must not give away what the GM has rolled for the scenes ahead, or any event that is still to come. */
export function asKnown(state: State): State {
  const { adventure } = state;
  return game.user.isGM || !adventure ? state : { ...state, adventure: { ...adventure, kept: {}, pins: [] } };
}

/** Only the GM knows what the next scene's events will do to a place. */
export function foreseen(state: State, at: number): State {
  return game.user.isGM ? stateFor(rulebook(), state, at) : state;
}

export function placeOptions(state: State, at: number, places: readonly string[] = placesOf(state)): Option[] {
  const then = foreseen(state, at);
  return places.map((value) => ({
    value,
    label: isOpen(then, value, at) ? nameOf(value) : t("IDLE.Place.closedName", { name: nameOf(value) }),
  }));
}

export function playUsual(): Promise<Performed> {
  const at = runningStack()?.stack.next;
  return perform(Commands.scene({ at, place: destination(at ?? 0) || undefined }));
}

/** Those at a place in the current scene. With nobody there, all who are out. */
export function partyAt(state: State, place: string): string[] {
  const out = (state.adventure?.stack.members ?? [])
    .map(({ id }) => id)
    .filter((who) => !isAway(rulebook(), state, who));
  const there = out.filter((who) => placeOf(rulebook(), state, who) === place);
  return there.length > 0 ? there : out;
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
