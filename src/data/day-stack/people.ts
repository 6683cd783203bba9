import { solePart } from "../../installed";
import type { Person } from "../../rules/place/text-clauses";
import { actorAt } from "../shared/lookup";

/** How this package makes the people of a place. */
export interface People {
  /** A host that we cannot make actors for has journal entries, and none of its actors is shown to the players. */
  kind(): "Actor" | "JournalEntry";
  dataOf(person: Person): object;
}

export function isShowable(uuid: string): boolean {
  return !!actorAt(uuid) && solePart("people").kind() === "Actor";
}
