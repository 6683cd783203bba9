import type { GameEvent } from "../../rules/core/events";
import { actorAt, isNpc, itemAt, journalAt } from "../shared/lookup";
import { KNOWN, type Operation, type Store, updateOf } from "../shared/operations";
import { modelOf } from "../shared/storage";
import { isShowable } from "./people";

// The players know of a place, a person or a handout when Foundry's own permission lets them see it. So when a command
// reveals one, or takes them there, this raises its default ownership.

/** Whether a player plays this actor. In a world with no players yet, every actor but an NPC counts. */
function isPlayed(who: string): boolean {
  const actor = actorAt(who);
  return !!actor && (actor.hasPlayerOwner || (game.users.players.length === 0 && !isNpc(actor)));
}

function learntFrom(event: GameEvent): string[] {
  if (event.type === "madeKnown") return event.what;
  if (event.type === "revealed") return event.people?.filter(isShowable) ?? [];
  if (event.type === "handout") return [event.uuid];
  return event.type === "scene"
    ? event.parties.flatMap(({ place, to, members }) => (members.some(isPlayed) ? (to ?? place) : []))
    : [];
}

/** A place in the module is a journal entry. Showing it must not show the pages that the GM has put in it. */
function hidePages(journal: JournalEntry.Implementation): Operation[] {
  const { INHERIT, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const open = modelOf(journal) ? journal.pages.filter(({ ownership }) => ownership.default === INHERIT) : [];
  return open.flatMap(({ uuid }) => updateOf(uuid, [{ path: KNOWN, before: INHERIT, after: NONE }], { lasting: true }));
}

function revealOperations(uuid: string): Operation[] {
  const { LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const journal = journalAt(uuid);
  const before = (journal ?? itemAt(uuid) ?? (isShowable(uuid) ? actorAt(uuid) : undefined))?.ownership.default;
  // Limited shows only a journal's name.
  const after = journal ? OBSERVER : LIMITED;
  if (before === undefined || before >= after) return [];
  return [...(journal ? hidePages(journal) : []), ...updateOf(uuid, [{ path: KNOWN, before, after }])];
}

export const KNOWING_STORE: Store = {
  operations: (_before, { events }) => [...new Set(events.flatMap(learntFrom))].flatMap(revealOperations),
};
