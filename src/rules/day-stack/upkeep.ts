// Meals and beds: how one member eats or where they sleep in a scene, and what they pay for it.
import type { Draft } from "../core/draft";
import type { NoRoom } from "./events";
import { applyToMember, changeMoney, mustFind } from "./member";
import { isOpen } from "./opening";
import { bedRate, goingRates, paysTheirWay } from "./rates";
import { type Bed, type Means, MEANS, type Seat } from "./stack";

/** A room is let for half a day, so that a broken night is paid for once. */
export const ROOM_SCENES = 6;

/** One member's share of one scene. */
export interface MemberScene {
  seat: Seat;
  at: number;
  place: string;
  /** As the scene begins. Out of town there is only what they carry, and what the place itself offers. */
  isInTown: boolean;
}

const TOWN_MEANS: readonly Means[] = ["home", "town"];
const TOWN_BEDS: readonly Bed[] = ["own", "friend", "town"];

function payMoney(draft: Draft, who: string, money: number): void {
  if (money === 0) return;
  const isByHand = mustFind(draft, who).money === Infinity;
  changeMoney(draft, who, -money);
  draft.tell({ type: "paid", who, money, ...(isByHand && { byHand: true }) });
}

/** What a Meal would cost this member in each way that it can be bought. Null if it cannot be, here and now. */
function mealPrices(draft: Draft, { seat, place, at }: MemberScene): Record<"eatery" | "town", number | null> {
  const eatery = draft.state.places[place]?.eatery;
  const rates = goingRates(draft.state);
  return {
    eatery: eatery?.on && isOpen(draft.state, place, at) ? eatery.price : null,
    town: rates && paysTheirWay(mustFind(draft, seat.id)) ? rates.meal : null,
  };
}

/** How this member would eat: as they chose, or else by the first means that they have. */
export function meansFor(draft: Draft, memberScene: MemberScene, chosen: Means | undefined): Means | undefined {
  const { means, money, provisions } = mustFind(draft, memberScene.seat.id);
  const prices = mealPrices(draft, memberScene);
  const canUse = (each: Means): boolean => {
    if (!memberScene.isInTown && TOWN_MEANS.includes(each)) return false;
    if (each !== "eatery" && each !== "town") return !!means[each];
    const price = prices[each];
    return price !== null && money >= price;
  };

  // They eat what they carry before they pay the going rate. Food that is counted by hand may not be there, so it comes after.
  const elsewhere: readonly Means[] = provisions > 0 ? MEANS : ["town", ...MEANS];
  // At an eatery the usual way is to buy a Meal, and nobody goes home to eat unless they say so.
  const isAtEatery = draft.state.places[memberScene.place]?.eatery.on;
  const usual: readonly Means[] = isAtEatery ? ["eatery", ...elsewhere.filter((each) => each !== "home")] : elsewhere;
  return (chosen ? [chosen, ...usual] : usual).find(canUse);
}

export function eat(draft: Draft, memberScene: MemberScene, means: Means): void {
  const { seat } = memberScene;
  draft.tell({ type: "ate", who: seat.id, means });
  if (means === "eatery" || means === "town") payMoney(draft, seat.id, mealPrices(draft, memberScene)[means] ?? 0);
  applyToMember(draft, seat.id, { type: "meal", means, eatenToday: seat.counters.meals });
}

function payForRoom(draft: Draft, { seat, place, at }: MemberScene, price: number): NoRoom | null {
  const { money, leaving } = mustFind(draft, seat.id);
  if (money < price) return "dear";
  if (!leaving) payMoney(draft, seat.id, price);
  seat.room = { place, until: at + ROOM_SCENES - 1 };
  return null;
}

/** Takes a room, paying once a night. It returns null if they have one, or else why the lodging turned them away. */
function takeRoom(draft: Draft, memberScene: MemberScene): NoRoom | null {
  const { seat, place, at } = memberScene;
  const stillAsleep = seat.bed === "lodging" && seat.place === place;
  const hasPaid = seat.room.place === place && at <= seat.room.until;
  if (stillAsleep || (place && hasPaid)) return null;
  const lodging = draft.state.places[place]?.lodging;
  if (!lodging?.on) return "none";
  if (!isOpen(draft.state, place, at)) return "closed";
  const { rank } = mustFind(draft, seat.id);
  if (rank !== null && (rank < lodging.minClass || rank > lodging.maxClass)) return "unsuitable";
  return payForRoom(draft, memberScene, lodging.price);
}

/** The same at the going rate. Whoever has paid for a room tonight, anywhere, goes back to it. */
function findRoom(draft: Draft, memberScene: MemberScene): NoRoom | null {
  const { seat, at } = memberScene;
  const member = mustFind(draft, seat.id);
  const rates = goingRates(draft.state);
  if (!rates || !paysTheirWay(member)) return "none";
  if (seat.bed === "town" || at <= seat.room.until) return null;
  return payForRoom(draft, { ...memberScene, place: "" }, bedRate(rates, member.rank));
}

/** The bed that a member has when they are at no lodging. */
function bedElsewhere(draft: Draft, who: string): Bed {
  const member = mustFind(draft, who);
  if (!paysTheirWay(member) || !draft.state.adventure?.stack.findBeds) return member.beds[0];
  return goingRates(draft.state) ? "town" : "rough";
}

function usualBed(draft: Draft, { seat, place }: MemberScene): Bed {
  if (seat.bed && seat.place === place) return seat.bed;
  return draft.state.places[place]?.lodging.on ? "lodging" : bedElsewhere(draft, seat.id);
}

/** The bed that this member ends up in. Any but `rough` is proper. */
export function goToBed(draft: Draft, memberScene: MemberScene, chosen: Bed | undefined): Bed {
  const who = memberScene.seat.id;
  const member = mustFind(draft, who);
  let bed = chosen ?? usualBed(draft, memberScene);
  if (member.ownBedOnly && bed !== member.beds[0]) bed = "rough";
  const isTurnedAway = (why: NoRoom | null): boolean => {
    if (why) draft.tell({ type: "noLodging", who, why });
    return why !== null;
  };
  if (bed === "lodging" && isTurnedAway(takeRoom(draft, memberScene))) {
    bed = goingRates(draft.state) && paysTheirWay(member) ? bedElsewhere(draft, who) : "rough";
  }
  if (!memberScene.isInTown && TOWN_BEDS.includes(bed)) bed = "rough";
  if (bed === "town" && isTurnedAway(findRoom(draft, memberScene))) bed = "rough";
  if (bed !== memberScene.seat.bed) draft.tell({ type: "slept", who, bed });
  return bed;
}

export function wake(draft: Draft, who: string, rough: boolean): void {
  draft.tell({ type: rough ? "roughNight" : "fullNight", who });
  if (!rough) applyToMember(draft, who, { type: "waking" });
}
