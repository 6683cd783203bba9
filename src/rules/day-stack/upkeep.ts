// Meals and beds: how one member eats or where they sleep in a scene, and what they pay for it.
import type { Draft } from "../core/draft";
import type { NoRoom } from "./events";
import { applyToMember, changeMoney, mustFind } from "./member";
import { isOpen } from "./opening";
import { type Bed, type Means, MEANS, type Seat } from "./stack";

/** A room is let for half a day, so that a broken night is paid for once. */
const ROOM_SCENES = 6;

/** One member's share of one scene. */
export interface MemberScene {
  seat: Seat;
  at: number;
  place: string;
}

function payMoney(draft: Draft, who: string, money: number): void {
  if (money === 0) return;
  changeMoney(draft, who, -money);
  draft.tell({ type: "paid", who, money });
}

/** How this member would eat: as they chose, or else by the first means that they have. */
export function meansFor(draft: Draft, { seat, place, at }: MemberScene, chosen: Means | undefined): Means | undefined {
  const { means, money } = mustFind(draft, seat.id);
  const eatery = draft.state.places[place]?.eatery;

  // At an eatery the usual way is to buy a Meal, and nobody goes home to eat unless they say so.
  const usual: readonly Means[] = eatery?.on ? ["eatery", ...MEANS.filter((each) => each !== "home")] : MEANS;
  const preferred = chosen ? [chosen, ...usual] : usual;
  const canBuy = !!eatery?.on && isOpen(draft.state, place, at) && money >= eatery.price;
  return preferred.find((each) => (each === "eatery" ? canBuy : means[each]));
}

export function eat(draft: Draft, { seat, place }: MemberScene, means: Means): void {
  draft.tell({ type: "ate", who: seat.id, means });
  if (means === "eatery") payMoney(draft, seat.id, draft.state.places[place]?.eatery.price ?? 0);
  applyToMember(draft, seat.id, { type: "meal", means, eatenToday: seat.counters.meals });
}

/** Takes a room, paying once a night. It returns null if they have one, or else why the lodging turned them away. */
function takeRoom(draft: Draft, { seat, place, at }: MemberScene): NoRoom | null {
  const stillAsleep = seat.bed === "lodging" && seat.place === place;
  const hasPaid = seat.room.place === place && at <= seat.room.until;
  if (stillAsleep || hasPaid) return null;
  const lodging = draft.state.places[place]?.lodging;
  if (!lodging?.on) return "none";
  if (!isOpen(draft.state, place, at)) return "closed";
  const { rank, money, leaving } = mustFind(draft, seat.id);
  if (rank !== null && (rank < lodging.minClass || rank > lodging.maxClass)) return "unsuitable";
  if (money < lodging.price) return "dear";
  if (!leaving) payMoney(draft, seat.id, lodging.price);
  seat.room = { place, until: at + ROOM_SCENES - 1 };
  return null;
}

function usualBed(draft: Draft, { seat, place }: MemberScene): Bed {
  if (seat.bed && seat.place === place) return seat.bed;
  if (draft.state.places[place]?.lodging.on) return "lodging";
  const [usual] = mustFind(draft, seat.id).beds;
  return usual === "given" && draft.state.adventure?.stack.findBeds ? "rough" : usual;
}

/** The bed that this member ends up in. Any but `rough` is proper. */
export function goToBed(draft: Draft, memberScene: MemberScene, chosen: Bed | undefined): Bed {
  const who = memberScene.seat.id;
  const { beds, ownBedOnly } = mustFind(draft, who);
  let bed = chosen ?? usualBed(draft, memberScene);
  if (ownBedOnly && bed !== beds[0]) bed = "rough";
  const why = bed === "lodging" ? takeRoom(draft, memberScene) : null;
  if (why) {
    draft.tell({ type: "noLodging", who, why });
    bed = "rough";
  }
  if (bed !== memberScene.seat.bed) draft.tell({ type: "slept", who, bed });
  return bed;
}

export function wake(draft: Draft, who: string, rough: boolean): void {
  draft.tell({ type: rough ? "roughNight" : "fullNight", who });
  if (!rough) applyToMember(draft, who, { type: "waking" });
}
