import { actorAt, itemAt, runningStack } from "../../data/lookup";
import { nameOf } from "../../play/names";
import { senderOf } from "../../play/read";
import { money, signed, t } from "../../play/words";
import { isAway, placeOf } from "../../rules/day/stack";
import { type Entry, isOpen, type Place } from "../../rules/place/place";
import type { State } from "../../rules/state";
import { runErrand } from "../errands";
import type { Option } from "../forms/form";
import { type Button, button } from "../kit/buttons";
import { report } from "../kit/redraw";

/** Where this GM means to play the next scene. The docked and popped-out trackers share it. */
let chosen: { adventure: string | null | undefined; at: number; place: string } | undefined;

export function destination(at: number): string {
  return chosen?.at === at && chosen.adventure === runningStack()?.parent.id && itemAt(chosen.place)
    ? chosen.place
    : "";
}

export async function chooseDestination(choice: { at: number; place: string }, opener?: Element): Promise<void> {
  chosen = { ...choice, adventure: runningStack()?.parent.id };
  report("destination");
  if (choice.place) await runErrand({ errand: "lookAt", about: choice }, opener);
}

/** The adventure's places that this user knows of, by name. */
export function placesOf(state: State): string[] {
  const folder = game.folders.get(state.adventure?.stack.folder ?? "");
  const within = (inner: Folder.Implementation | null | undefined): boolean =>
    !!inner && (inner === folder || within(inner.folder));
  return Object.keys(state.places)
    .filter((uuid) => itemAt(uuid)?.visible && (!folder || within(itemAt(uuid)?.folder)))
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
}

export function placeOptions(state: State, at: number): Option[] {
  return placesOf(state).map((value) => ({
    value,
    label: isOpen(state, value, at) ? nameOf(value) : t("IDLE.Place.closedName", { name: nameOf(value) }),
  }));
}

export function servicesOf({ eatery, lodging, lender }: Place): string[] {
  const services = [
    eatery.on && t("IDLE.Place.eateryAt", { price: eatery.price }),
    lodging.on && t("IDLE.Place.lodgingAt", { price: lodging.price, least: lodging.minClass, most: lodging.maxClass }),
    lender.on && t("IDLE.Field.lender"),
  ];
  return services.filter((service) => service !== false);
}

/** Those at a place in the current scene. With nobody there, all who are out. */
export function partyAt(state: State, place: string): string[] {
  const out = (state.adventure?.stack.members ?? []).map(({ id }) => id).filter((who) => !isAway(state, who));
  const there = out.filter((who) => placeOf(state, who) === place);
  return there.length > 0 ? there : out;
}

export function testName({ test, modifier }: Pick<Entry, "test" | "modifier">): string {
  return modifier ? `${test || t("IDLE.Title.test")} ${signed(modifier)}` : test;
}

/** For each of these whom the user owns, a button that starts the place's test with its modifier. */
export function testButtons(state: State, party: readonly string[], entry: Pick<Entry, "test" | "modifier">): Button[] {
  const about = { test: entry.test || t("IDLE.Title.test"), modifier: entry.modifier };
  return party.filter(senderOf().owns).map((who) => {
    const click =
      who in state.kids
        ? { errand: "action" as const, about: { kid: who, ...about } }
        : { errand: "test" as const, about: { hero: who, ...about } };
    return button(nameOf(who), click, { icon: "die" });
  });
}

/** Borrowing and repaying, for a member who is at a lender's. */
export function tradeButtons(state: State, actor: string, named: boolean): Button[] {
  const place = placeOf(state, actor);
  if (!state.places[place]?.lender.on || !actorAt(actor)?.isOwner) return [];
  const label = (text: string): string => (named ? t("IDLE.Line", { who: nameOf(actor), text }) : text);
  const debts = (state.kids[actor] ?? state.heroes[actor])?.debts.filter(({ lender }) => lender === place) ?? [];
  return [
    button(label(t("IDLE.Command.borrow")), { errand: "borrow", about: { actor, place } }),
    ...debts.map(({ id, owed }) =>
      button(
        label(t("IDLE.Command.repay")),
        { errand: "repay", about: { actor, debt: id } },
        { price: money(actor, owed) },
      ),
    ),
  ];
}
