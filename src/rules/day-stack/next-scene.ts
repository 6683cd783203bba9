// What the next scene will be. The big button, its key, the plan's button and the map all ask here, so they cannot differ.

import type { Rulebook } from "../core/rulebook";
import { dayOf, isBedtime, OPTIMAL_DAY, type SceneKind, SCENES, usualAt, type UsualDay } from "../core/slots";
import type { State } from "../core/state";
import { leadingPlace, standingVotes, suits } from "./picks";
import { isPencilled, planAhead } from "./plan";
import type { Adventure, Seat, Step } from "./stack";
import { arrivalAt, isAfield, scenesTo, seatsOut, sentTo, travelBefore, wayOf } from "./travel";

/** Where one member goes. Blank is no place in particular. */
export interface Errand {
  member: string;
  place: string;
  /** They are out of town, and head back to it. */
  back?: true;
}

/** What the GM has chosen, which wins over what the players have picked. */
export interface GmChoice {
  /** Where everyone goes, or blank. */
  place: string;
  /** Those who go somewhere else. */
  each: Errand[];
  /** The players' plan and votes are set aside. */
  aside: boolean;
}

export const NO_CHOICE: GmChoice = { place: "", each: [], aside: false };

/** The command that plays it. It has `each`, for every member who is out, only if the party splits. */
export interface NextScene {
  type: "scene";
  at: number;
  kind: SceneKind;
  place?: string;
  back?: true;
  each?: Errand[];
  night?: true;
  work?: true;
}

/** A night is played in one go, unless some of it has been pencilled in scene by scene. */
function isWholeNight(at: number, kind: SceneKind, pencilled: readonly Step[], day: UsualDay): boolean {
  if (SCENES[kind].need !== "sleep" || !isBedtime(at, day) || !isBedtime(at + 1, day)) return false;
  return !pencilled.some((step) => dayOf(step.at) === dayOf(at));
}

/**
 * Where each member goes. Once somebody is sent off or is travelling, those with nowhere to go stay where they are, or
 * carry on their way.
 */
function errandsOf(state: State, out: readonly Seat[], { kind, place }: Step, each: readonly Errand[]): Errand[] {
  const isSleep = SCENES[kind].need === "sleep";
  const sent = each.filter((errand) => (errand.place ? suits(state, kind, errand.place) : !isSleep));
  const isOffAlone = (seat: Seat): boolean =>
    sent.some(({ member }) => member === seat.id) || (!isSleep && isAfield(state, seat));
  if (!out.some(isOffAlone)) return [];
  return out.map((seat) => {
    const own = sent.find(({ member }) => member === seat.id);
    const mayStay = (!isSleep || seat.bed !== null) && suits(state, kind, seat.place);
    const heading = isSleep ? "" : wayOf(state, seat).to;
    const to = own?.place ?? (place || heading || (mayStay ? seat.place : ""));
    const back = !to && !isSleep && scenesTo(state, seat, "") > 0;
    return { member: seat.id, place: to, ...(back && { back }) };
  });
}

/** The scene in which the first of these members gets where they are going. It is the next one, if nobody has to travel. */
export function arrivalOf(state: State, out: readonly Seat[], scene: Omit<NextScene, "kind">): number {
  const each = out.map((seat) => {
    const { place, back } = scene.each?.find(({ member }) => member === seat.id) ?? scene;
    return { seat, sent: sentTo({ place, back }) };
  });
  return arrivalAt(scene.at, travelBefore(state, each), state.adventure?.stack.day ?? OPTIMAL_DAY);
}

/** The way back to town, and the usual scene there, if anybody is out of it. */
export function backToTown(rulebook: Rulebook, state: State, { stack }: Adventure): NextScene | undefined {
  const out = seatsOut(rulebook, state);
  if (!out.some((seat) => scenesTo(state, seat, "") > 0)) return undefined;
  const scene = { type: "scene", at: stack.next, back: true } as const;
  const arrival = arrivalOf(state, out, scene);
  const kind = usualAt(arrival, stack.day);
  const night = isWholeNight(arrival, kind, [], stack.day);
  return { ...scene, kind, ...(night && { night }) };
}

/**
 * The GM's choice wins, then the votes, then the pencilled step, and last the usual scene. With `asKind`, it is one scene
 * of that kind instead, for the same places. After a journey, the usual scene is the one for the time of arrival.
 */
export function nextScene(
  rulebook: Rulebook,
  state: State,
  adventure: Adventure,
  choice: GmChoice,
  asKind?: SceneKind,
): NextScene {
  const { next: at, day } = adventure.stack;
  const plan = choice.aside ? [] : planAhead(adventure);
  const kind = asKind ?? plan[0]?.kind ?? usualAt(at, day);
  const votes = choice.aside ? [] : standingVotes(state).filter((vote) => suits(state, kind, vote.place));
  const wanted = [choice.place, leadingPlace(votes), plan[0]?.place ?? ""];
  const step: Step = { at, kind, place: wanted.find((place) => suits(state, kind, place)) ?? "" };

  const out = seatsOut(rulebook, state);
  const each = errandsOf(state, out, step, choice.each);
  const isSplit = new Set(each.map((errand) => errand.place)).size > 1;
  const place = isSplit ? "" : (each[0]?.place ?? step.place);
  const back = !isSplit && each.some((errand) => errand.back);
  const where = {
    type: "scene",
    at,
    ...(place && { place }),
    ...(back && { back }),
    ...(isSplit && { each }),
  } as const;

  const arrival = arrivalOf(state, out, where);
  const isChosen = !!asKind || (!choice.aside && isPencilled(adventure, at));
  const played = isChosen ? kind : usualAt(arrival, day);
  const night = !asKind && isWholeNight(arrival, played, plan, day);
  const work = !asKind && !isSplit && !!plan[0]?.work && place === plan[0].place;
  return { ...where, kind: played, ...(night && { night }), ...(work && { work }) };
}
