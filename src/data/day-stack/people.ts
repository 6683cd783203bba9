import * as v from "valibot";
import { solePart } from "../../installed";
import { editedEntries, lazyRecord } from "../../rules/core/lazy-record";
import { type Acquaintance, STANCES } from "../../rules/day-stack/people";
import type { Person } from "../../rules/notes/people";
import { actorAt, actorsWhere, isNpc, journalAt } from "../shared/lookup";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { PACKAGE } from "../shared/package";
import { isRecord } from "../shared/paths";
import { modelOf } from "../shared/storage";

/** What the GM has written about someone, as rich text. */
export type PersonTexts = Partial<Record<"notes" | "wants" | "knows" | "manner", string>>;

/** What is saved of an acquaintance, with the person's uuid. */
export type Meeting = Omit<Acquaintance, "name"> & { id: string };

/** How this package makes the people of a place. */
export interface People {
  /** People are journal entries in a host system whose actors we cannot make. There we never show the players an actor. */
  kind(): "Actor" | "JournalEntry";
  /** Whether actors of this type are nobody's player characters. */
  isNpc(type: string): boolean;
  dataOf(person: Person & { manner?: string }): object;
  isPerson(document: Actor.Implementation | JournalEntry.Implementation): boolean;
  textsOf(person: Actor.Implementation | JournalEntry.Implementation): PersonTexts;
  /** What a command must write to give someone these texts in place of the ones that they have. */
  rewrite(person: Actor.Implementation | JournalEntry.Implementation, texts: PersonTexts): Operation[];
  /** Adds what is newly written about someone. Their scores stay as they are. */
  additionsTo(uuid: string, person: Person): Operation[];
  /** What is remembered of those who are not written on. */
  meetings?(): Meeting[];
}

export function isShowable(uuid: string): boolean {
  return !!actorAt(uuid) && solePart("people").kind() === "Actor";
}

/** Whether an acquaintance is saved on the person. An actor of a kind that we cannot make is left untouched. */
export function isWrittenOn(uuid: string): boolean {
  return !!journalAt(uuid) || isShowable(uuid);
}

function meetings(): Meeting[] {
  return solePart("people").meetings?.() ?? [];
}

/** Someone who can be met: an actor, or a plain journal entry. */
export function personAt(uuid: string): Actor.Implementation | JournalEntry.Implementation | undefined {
  const journal = journalAt(uuid);
  if (journal) return modelOf(journal) ? undefined : journal;
  return actorAt(uuid);
}

/** It is a flag, because a person may be a host system's actor or a journal entry. */
const ACQUAINTANCE = `flags.${PACKAGE}.acquaintance`;

/** Nothing checks a flag as it is saved, and an undo leaves null where there was nothing. */
const savedShape = v.object({
  metIn: v.fallback(v.nullable(v.string()), null),
  stance: v.fallback(v.nullable(v.picklist(STANCES)), null),
  thinks: v.fallback(v.string(), ""),
});

function readAcquaintance(uuid: string): Acquaintance | undefined {
  const person = personAt(uuid);
  if (!person) return undefined;
  const saved: unknown = isWrittenOn(uuid)
    ? foundry.utils.getProperty(person._source, ACQUAINTANCE)
    : meetings().find(({ id }) => id === uuid);
  return { name: person.name, ...v.parse(savedShape, isRecord(saved) ? saved : {}) };
}

function isListed(document: Actor.Implementation | JournalEntry.Implementation): boolean {
  const flags = [ACQUAINTANCE, `flags.${PACKAGE}.person`];
  const isFlagged = flags.some((path) => foundry.utils.hasProperty(document._source, path));
  return isFlagged || (document instanceof Actor && isNpc(document));
}

function peopleUuids(): string[] {
  const listed = [...actorsWhere(isListed), ...game.journal.filter(isListed)].map(({ uuid }) => uuid);
  return [...meetings().map(({ id }) => id), ...listed];
}

export const PEOPLE_STORE: Store = {
  read: () => ({ people: lazyRecord({ keys: peopleUuids, read: readAcquaintance }) }),

  operations({ people: before = {} }, { state: { people: after = {} } }): Operation[] {
    const asSaved = ({ metIn, stance, thinks }: Acquaintance): object => ({ metIn, stance, thinks: thinks || null });
    return editedEntries(before, after)
      .filter(({ key }) => isWrittenOn(key))
      .flatMap(({ key, was, is }) => updateOf(key, changesBetween(ACQUAINTANCE, asSaved(was), asSaved(is))));
  },
};
