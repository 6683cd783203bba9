// A player's column on the stage: what waits for them, their Hours, and a way to roll.

import { readState } from "../../commands/read";
import { actorAt, actorsWhere, hasPlayerOwner } from "../../data/shared/lookup";
import { nameOf } from "../../i18n/names";
import { stateKnownToUser } from "../../play/foresight";
import type { State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import { type Hand, isCandidate, memberViewOf } from "../day-stack/member-views";
import { type MemberRow, memberRow } from "../day-stack/members";
import { restingRow } from "../day-stack/summer";
import { type Button, ownButton } from "../shared/buttons";
import { keyOfPrompt, type Prompt, promptsOf } from "../shared/prompts";
import type { RecentRoll } from "./recent-rolls";

/** The context of the `idle-player-column` partial. */
export interface PlayerColumn {
  prompts: Prompt[];
  /** What the chosen character may do here and need not, such as borrowing. */
  offers: Prompt[];
  /** One for each of their characters, if they have several on the adventure. */
  tabs: Button[];
  member: MemberRow;
  hand: Hand | undefined;
  /** What the last roll offers them, such as a Resist. */
  roll: { title: string; buttons: Button[] } | undefined;
}

/** The members whom this user plays, their own character first. Between adventures, that character alone. */
function myMembers({ adventure }: State): string[] {
  const own = game.user.character?.uuid;
  const members = adventure?.stack.members.map(({ id }) => id) ?? (own ? [own] : []);
  return members.filter((who) => actorAt(who)?.isOwner).toSorted((a, b) => Number(b === own) - Number(a === own));
}

/** What waits for this user on these characters, by a key that lasts as long as it does. */
function promptsFor(state: State, characters: readonly string[]): Map<string, Prompt> {
  const keyed = characters.flatMap((who) =>
    promptsOf(state, who).map((prompt) => [keyOfPrompt(who, prompt), prompt] as const),
  );
  return new Map(keyed.filter(([, { buttons }]) => buttons.length > 0));
}

/** What a player is waited for, on those of their characters who pass `test`. A GM has their own column for it. */
export function waitingForMe(test: (state: State, who: string) => boolean = () => true): Map<string, Prompt> {
  if (game.user.isGM) return new Map();
  const state = stateKnownToUser(readState());
  const prompts = promptsFor(
    state,
    myMembers(state).filter((who) => test(state, who)),
  );
  return new Map([...prompts].filter(([, { isOffer }]) => !isOffer));
}

/** For a player who has no character assigned to them. */
function ownCandidates(state: State): string[] {
  const owned = actorsWhere(hasPlayerOwner).filter(({ isOwner }) => isOwner);
  return owned.map(({ uuid }) => uuid).filter((who) => isCandidate(state, who));
}

/** Nothing for a user who plays nobody here, such as the one at the television. */
export function playerColumn(
  state: State,
  [last]: readonly RecentRoll[],
  chosen: string | undefined,
): PlayerColumn | undefined {
  const members = myMembers(state);
  const mine = state.adventure || members.length > 0 ? members : ownCandidates(state);
  const who = mine.find((each) => each === chosen) ?? mine[0];
  if (!who) return undefined;
  const seat = seatOf(state, who);
  const prompts = [...promptsFor(state, mine).values()];
  const tabs = mine.map((each) => ownButton(nameOf(each), "chooseMember", each, { pressed: String(each === who) }));
  // A consequence that waits has a Resist of its own.
  const isAnswerable =
    !!last?.isOfThisScene && last.buttons.length > 0 && !prompts.some(({ kind }) => kind === "consequence");
  return {
    prompts: prompts.filter(({ isOffer }) => !isOffer),
    offers: [...promptsFor(state, [who]).values()].filter(({ isOffer }) => isOffer),
    tabs: tabs.length > 1 ? tabs : [],
    member: seat ? memberRow(state, seat) : restingRow(state, who),
    hand: memberViewOf(state, who)?.hand(state, who),
    roll: isAnswerable ? { title: last.headers[0]?.title ?? "", buttons: last.buttons } : undefined,
  };
}
