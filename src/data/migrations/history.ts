import * as v from "valibot";
import { type Perk, PERK_TERMS } from "../../rules/kid/perk";
import { characterOperations } from "../character/store";
import type { Batch, HistoryEntry } from "../chat/history";
import type { Receipt } from "../chat/model";
import type { Mode } from "../shared/generation";
import { changesBetween, type Operation, updateOf } from "../shared/operations";

// Format 1's history is converted as it is read, and is overwritten in its turn.

interface OldChange {
  uuid: string;
  part: string;
  before: { value: object };
  after: { value: object };
}

interface OldEntry extends Pick<HistoryEntry, "id" | "sender" | "type" | "once" | "undo" | "undoes"> {
  seq: number;
  failed: boolean;
  who: string;
  changes: OldChange[];
  combat: string;
  kept: object;
  story: Record<string, string>;
  time: { before: number; after: number } | null;
  card: { id: string; receipt: Receipt | null; mode: Mode; rolls: string[] } | null;
}

/** Its perks did not know which item they came from, and lack any term that has been added since. */
function completePerks(value: { perks?: Perk[] }): object {
  const defaults = v.getDefaults(v.object(PERK_TERMS));
  return { ...value, perks: value.perks?.map((perk) => ({ ...defaults, ...perk, source: perk.source || "" })) };
}

function changeOperations({ uuid, part, before, after }: OldChange): Operation[] {
  if (part !== "state") return updateOf(uuid, changesBetween(`system.${part}`, before.value, after.value));
  return characterOperations(uuid, completePerks(before.value), completePerks(after.value));
}

function storyOperations({ id, combat, story }: OldEntry): Operation[] {
  const passages: { id: string }[] = Object.values(story).flatMap((day) => JSON.parse(day));
  const own = passages.find((passage) => passage.id === id);
  return own && combat ? updateOf(combat, changesBetween(`system.story.${id}`, null, JSON.stringify(own))) : [];
}

export function upgradeBatch(stored: object): Batch | undefined {
  if (!("changes" in stored)) return undefined;
  // Only format 1 has `changes`.
  const old = stored as OldEntry;
  const { seq, failed, id, sender, type, once, undo, undoes, time, card } = old;
  const operations: Operation[] = [
    ...old.changes.flatMap(changeOperations),
    ...storyOperations(old),
    ...updateOf(old.combat, changesBetween("system.kept", {}, old.kept), { lasting: true }),
    ...(time ? [{ action: "advance" as const, ...time }] : []),
  ];
  const { events = [], names = [] } = card?.receipt ?? {};
  const posted = card && { id: card.id, mode: card.mode, rolls: card.rolls };
  const entry = { id, sender, type, subject: old.who, once, undo, undoes, operations, events, names, card: posted };
  return { id, seq, failed, entries: [entry] };
}
