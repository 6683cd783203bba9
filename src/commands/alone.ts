import type { HistoryEntry } from "../data/chat/history";
import { actorAt } from "../data/shared/lookup";
import type { Operation } from "../data/shared/operations";
import { cardWritesFor } from "./cards";
import { catchUp, isStale } from "./connection";
import { carryOut, doing, takingBack } from "./finish";
import { strays, unfinished } from "./history";
import { isPresent, leadingGm } from "./leader";
import { readState, splitUuid } from "./read";
import { type CommandRequest, fail, type Failed, type Reply } from "./request";
import { touches } from "./undo";
import { validate } from "./validate";

// With no GM to lead, a user writes for themselves. There is then no history, so no undo and no world time.

function mayWrite(operation: Operation): boolean {
  if (operation.action === "advance") return false;
  return game.user.isGM || !!(actorAt(operation.uuid) ?? actorAt(splitUuid(operation.uuid).parent))?.isOwner;
}

/** The operations that this user would carry out alone, or null if any that matters is beyond them. */
export function ownShare(operations: readonly Operation[]): Operation[] | null {
  const needed = operations.filter((each) => mayWrite(each) || !(each.action === "advance" || "incidental" in each));
  return needed.every(mayWrite) ? needed : null;
}

export function lackOfGm(): Failed {
  return fail(game.users.some((user) => user.isGM && isPresent(user)) ? "needsSettings" : "needsGm");
}

/** Whether a GM who left may yet write what this entry is about, to finish a batch or to take it back. */
function isInDoubt({ subject, operations }: HistoryEntry): boolean {
  const uuids = [subject, ...operations.map((each) => ("uuid" in each ? each.uuid : ""))].filter(Boolean);
  const open = [...strays, ...[unfinished() ?? []].flat()].flatMap(({ entries }) => entries);
  return open.some((entry) => uuids.some((uuid) => touches(entry, uuid)));
}

async function play(request: CommandRequest): Promise<Reply | null> {
  await catchUp();
  if (leadingGm()) return null;
  if (isStale()) return fail("reload");
  const result = validate(request, game.user, readState(Object.values(request.command)));
  if (!result.ok) return result;
  const operations = ownShare(result.entry.operations);
  const mayPost = game.user.isGM || (game.messages.get(result.entry.card?.id ?? "")?.isAuthor ?? true);
  if (!operations || !mayPost || result.entry.undoes || isInDoubt(result.entry)) return lackOfGm();

  const batch = { entries: [{ ...result.entry, operations, undo: "nobody" as const }] };
  const isOnline = (): boolean => !isStale();
  if (!(await carryOut(() => doing(batch), isOnline))) {
    return fail(isOnline() && (await carryOut(() => takingBack(batch), isOnline)) ? "writeFailed" : "partlySaved");
  }
  const posted = await carryOut(() => cardWritesFor(batch.entries), isOnline);
  return posted ? { ok: true, events: result.entry.events } : fail("noCard");
}

let turns: Promise<unknown> = Promise.resolve();

/** Null when a GM has just arrived. */
export function playAlone(request: CommandRequest): Promise<Reply | null> {
  const result = turns.then(() => play(request));
  turns = result.catch(() => undefined);
  return result;
}
