import type { Draft } from "../draft";
import type { NoRoom } from "../events";
import { restore } from "../hero/hero";
import { clearIdle } from "../kid/hours";
import { isOpen } from "../place/place";
import { moneyOf, payMoney } from "../place/purse";
import type { Bed, Means, Member } from "./stack";

const MEAL_STAMINA = 2;
const RESTORING_MEALS = 2;
const NIGHT_STAMINA = 4;
/** A room is let for half a day, so that a broken night is paid for once. */
const ROOM_SCENES = 6;

/** One member's share of one scene. */
export interface Outing {
  member: Member;
  at: number;
  place: string;
}

function canEat(draft: Draft, { member: { id }, place, at }: Outing, means: Means): boolean {
  const kid = draft.state.kids[id];
  if (means === "home") return kid?.where === "out";
  if (means === "snack") return (kid?.snacks ?? 0) > 0;
  if (means === "provision") return (draft.state.heroes[id]?.provisions ?? 0) > 0;
  const eatery = draft.state.places[place]?.eatery;
  return !!eatery?.on && isOpen(draft.state, place, at) && moneyOf(draft.state, id) >= eatery.price;
}

/** How this member would eat: as they chose, or else by the first means that they have. */
export function meansFor(draft: Draft, outing: Outing, chosen: Means | undefined): Means | undefined {
  const atEatery = draft.state.places[outing.place]?.eatery.on;
  const usual: Means[] = atEatery ? ["eatery", "provision", "snack"] : ["provision", "home", "snack"];
  return (chosen ? [chosen, ...usual] : usual).find((means) => canEat(draft, outing, means));
}

function recover(draft: Draft, who: string, most: number): void {
  const count = restore(draft.hero(who), most);
  if (count > 0) draft.tell({ type: "recovered", who, count });
}

export function eat(draft: Draft, { member, place }: Outing, means: Means): void {
  const who = member.id;
  draft.tell({ type: "ate", who, means });
  if (means === "eatery") payMoney(draft, who, draft.state.places[place]?.eatery.price ?? 0);
  if (means === "snack") draft.kid(who).snacks -= 1;
  if (means === "provision") draft.hero(who).provisions -= 1;
  if (!draft.isKid(who) && member.counters.meals < RESTORING_MEALS) recover(draft, who, MEAL_STAMINA);
}

/** Takes a room, paying once a night. Gives the reason when the lodging will not have them. */
function lodge(draft: Draft, { member, place, at }: Outing): NoRoom | null {
  const stillAsleep = member.bed === "lodging" && member.place === place;
  if (stillAsleep || (member.room.place === place && at <= member.room.until)) return null;
  const lodging = draft.state.places[place]?.lodging;
  if (!lodging?.on) return "none";
  if (!isOpen(draft.state, place, at)) return "closed";
  const rank = draft.state.heroes[member.id]?.socialClass;
  if (rank !== undefined && (rank < lodging.minClass || rank > lodging.maxClass)) return "unsuitable";
  if (moneyOf(draft.state, member.id) < lodging.price) return "dear";
  // Bedtime answers an open call by sending the kid home, so they never take the room.
  if (draft.state.kids[member.id]?.question !== "call") payMoney(draft, member.id, lodging.price);
  member.room = { place, until: at + ROOM_SCENES - 1 };
  return null;
}

function usualBed(draft: Draft, { member, place }: Outing): Bed {
  if (member.bed && member.place === place) return member.bed;
  if (draft.state.places[place]?.lodging.on) return "lodging";
  return draft.isKid(member.id) ? "own" : "given";
}

/** The bed that this member ends up in. Any but `rough` is proper. */
export function goToBed(draft: Draft, outing: Outing, chosen: Bed | undefined): Bed {
  const who = outing.member.id;
  let bed = chosen ?? usualBed(draft, outing);
  if (draft.state.kids[who]?.where === "late" && bed !== "own") bed = "rough";
  const why = bed === "lodging" && lodge(draft, outing);
  if (why) {
    draft.tell({ type: "noLodging", who, why });
    bed = "rough";
  }
  if (bed !== outing.member.bed) draft.tell({ type: "slept", who, bed });
  return bed;
}

export function wake(draft: Draft, who: string, rough: boolean): void {
  draft.tell({ type: rough ? "roughNight" : "fullNight", who });
  if (rough) return;
  if (draft.isKid(who)) clearIdle(draft, who);
  else recover(draft, who, draft.options.fullNight === "all" ? Infinity : NIGHT_STAMINA);
}
