// What working and buying have in common: both are done at one of a place's entries, in the scene that is in play.
import * as v from "valibot";
import type { Draft } from "../core/draft";
import { refuse } from "../core/refusals";
import { type Checked, id, integer, maybeId } from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import type { State } from "../core/state";
import type { Entry } from "../place/place";
import { memberAt, mustFind } from "./member";
import { entriesOpenAt, isOpen } from "./opening";
import { currentScene, LAST_SCENE, placeOf, seatOf } from "./stack";

export const tradeFields = {
  /** Blank for every member who is there, and can. */
  actor: maybeId,
  place: id,
  entry: id,
  /** The scene that the sender saw in play, so that a late click is not counted for the one after. */
  at: v.optional(integer(1, LAST_SCENE)),
};

export function membersAt(rulebook: Rulebook, state: State, place: string): string[] {
  const members = state.adventure?.stack.members.map((seat) => seat.id) ?? [];
  return members.filter((who) => memberAt(rulebook, state, who) && placeOf(rulebook, state, who) === place);
}

/** Checks that business can be done, and gives the entry and the members that the command is for. */
export function openTrade(draft: Draft, command: Checked<typeof tradeFields>): { entry: Entry; members: string[] } {
  const { actor: who, place } = command;
  const { rulebook, state } = draft;
  const at = currentScene((state.adventure ?? refuse("noAdventure")).stack);
  if (who) draft.mustOwn(who);
  else draft.gmOnly();
  if (command.at !== undefined && command.at !== at) refuse("sceneMoved");
  if (who && !seatOf(state, who)) refuse("notMember", { who });

  const present = membersAt(rulebook, state, place);
  if (who && !present.includes(who)) refuse("notAtPlace", { who });
  if (present.length === 0) refuse("nobodyThere");
  // One refusal for an entry that is hidden and for one that does not exist, so that it gives nothing away.
  const entry = entriesOpenAt(state, place, at).find((each) => each.id === command.entry);
  if (!entry) refuse(isOpen(state, place, at) ? "notOnOffer" : "closed");
  return { entry, members: who ? [who] : present };
}

/** Where the players count the money, nothing has been paid or taken, and the card must say so. */
export function noteIfByHand(draft: Draft, who: string): void {
  if (mustFind(draft, who).money === Infinity) draft.tell({ type: "countByHand", who });
}
