import type { HistoryEntry } from "../data/chat/history";
import { actorAt } from "../data/shared/lookup";
import type { Operation } from "../data/shared/operations";
import { cardWritesFor, postRefusedDice } from "./cards";
import { catchUp, isStale } from "./connection";
import { carryOut, doing, takingBack } from "./finish";
import { strays, unfinished } from "./history";
import { isPresent, leadingGm } from "./leader";
import { asSaved, reportLeft } from "./left-alone";
import { readState, splitUuid } from "./read";
import { type CommandRequest, fail, type Failed, type Reply } from "./request";
import { touches } from "./undo";
import { fileUntold, hasUntold, writesToKeep } from "./untold";
import { validate } from "./validate";

// With no GM to lead, a user writes for themselves. There is then no history, so no undo and no world time.

/** The actor that an operation changes, or whose item it does. */
function actorIn(operation: Operation): Actor.Implementation | undefined {
  if (operation.action === "advance") return undefined;
  return actorAt(operation.uuid) ?? actorAt(splitUuid(operation.uuid).parent);
}

function mayWrite(operation: Operation): boolean {
  return operation.action !== "advance" && (game.user.isGM || !!actorIn(operation)?.isOwner);
}

/**
 * Whether someone else could be changing this actor now. Nothing would order the two, so both could take the last coin.
 * An assistant owns everything, and counts only for what all the players own, or nobody could play beside them.
 */
function isShared(actor: Actor.Implementation): boolean {
  const isCommon = actor.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const others = game.users.filter(
    (user) => !user.isSelf && isPresent(user) && actor.testUserPermission(user, "OWNER"),
  );
  return others.some((user) => isCommon || !(user.isGM || game.user.isGM));
}

/** The operations that this user would carry out alone, or why they may not. */
export function ownShare(operations: readonly Operation[]): { ok: true; operations: Operation[] } | Failed {
  const needed = operations.filter((each) => mayWrite(each) || !(each.action === "advance" || "incidental" in each));
  if (!needed.every(mayWrite)) return lackOfGm();
  const shared = needed.flatMap((each) => actorIn(each) ?? []).find(isShared);
  return shared ? fail("sharedNeedsGm", { who: shared.uuid }) : { ok: true, operations: needed };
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

function isOnline(): boolean {
  return !isStale();
}

async function play(request: CommandRequest): Promise<Reply | null> {
  await catchUp();
  // An assistant who cannot lead can still play a scene, or end the adventure.
  if (game.user.isGM && !leadingGm() && hasUntold()) await fileUntold(isOnline);
  if (leadingGm()) return null;
  if (isStale()) return fail("reload");
  const result = validate(request, game.user, readState(Object.values(request.command)));
  if (!result.ok) return result;
  const share = ownShare(result.entry.operations);
  if (!share.ok) {
    // It is the dice that have led to this, since all else was refused before they were thrown.
    void postRefusedDice(request, game.user, share.refusal);
    return share;
  }
  const { operations } = share;
  const mayPost = game.user.isGM || (game.messages.get(result.entry.card?.id ?? "")?.isAuthor ?? true);
  if (!mayPost || result.entry.undoes || isInDoubt(result.entry)) return lackOfGm();

  const batch = { id: request.id, entries: asSaved([{ ...result.entry, operations, undo: "nobody" }]) };
  if (!(await carryOut(() => doing(batch, "alone"), isOnline))) {
    return fail(
      isOnline() && (await carryOut(() => takingBack(batch, "alone"), isOnline)) ? "writeFailed" : "partlySaved",
    );
  }
  void reportLeft(batch, operations, "left");
  await carryOut(() => [...cardWritesFor(batch.entries), ...writesToKeep(result.entry, operations)], isOnline);
  return cardWritesFor(batch.entries).length === 0 ? { ok: true, events: result.entry.events } : fail("noCard");
}

let turns: Promise<unknown> = Promise.resolve();

/** Null when a GM has just arrived. */
export function playAlone(request: CommandRequest): Promise<Reply | null> {
  const result = turns.then(() => play(request));
  turns = result.catch(() => undefined);
  return result;
}
