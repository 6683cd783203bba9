import { solePart } from "../../installed";
import type { Person } from "../../rules/place/text-clauses";
import { actorAt } from "../shared/lookup";

/** How this package makes the people of a place. */
export interface People {
  /** People are journal entries in a host system whose actors we cannot make. There we never show the players an actor. */
  kind(): "Actor" | "JournalEntry";
  dataOf(person: Person): object;
}

export function isShowable(uuid: string): boolean {
  return !!actorAt(uuid) && solePart("people").kind() === "Actor";
}
