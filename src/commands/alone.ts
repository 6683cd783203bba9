import type { HistoryEntry } from "../data/chat/history";
import { actorAt } from "../data/shared/lookup";
import type { Operation } from "../data/shared/operations";
import { cardWritesFor, postRefusedDice } from "./cards";
import type { Election } from "./election";
import type { History } from "./history";
import { asSaved, reportLeft } from "./left-alone";
import { splitUuid } from "./read";
import { type CommandRequest, fail, type Failed, type Reply } from "./request";
import { touches } from "./undo";
import { fileUntold, hasUntold, writesToKeep } from "./untold";
import { type Write, writesToApply, writesToRevert } from "./write";
import type { WritePath } from "./write-path";

// With no GM to lead, a user decides and writes for themselves. There is then no history, so no undo and no world time.

type Parts = Pick<WritePath, "connection" | "election" | "history" | "stores" | "validator" | "watcher">;

/** The actor that an operation changes, or whose item it does. */
function actorIn(operation: Operation): Actor.Implementation | undefined {
  if (operation.action === "advance") return undefined;
  return actorAt(operation.uuid) ?? actorAt(splitUuid(operation.uuid).parent);
}

function mayWrite(operation: Operation): boolean {
  return operation.action !== "advance" && (game.user.isGM || !!actorIn(operation)?.isOwner);
}

/** Whether a command can be played without this operation. */
function isOptional(operation: Operation): boolean {
  return operation.action === "advance" || "incidental" in operation;
}

/**
 * Whether someone else could be changing this actor now. Nothing would order the two, so both could take the last coin.
 * An assistant owns everything, and counts only for what all the players own, or nobody could play beside them.
 */
function isShared(election: Election, actor: Actor.Implementation): boolean {
  const isCommon = actor.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const others = game.users.filter(
    (user) => !user.isSelf && election.isPresent(user) && actor.testUserPermission(user, "OWNER"),
  );
  return others.some((user) => isCommon || !(user.isGM || game.user.isGM));
}

/**
 * The refusal for a command that needs a leader. A GM who is here and does not lead lacks the right to change settings.
 */
export function lackOfGm(election: Election): Failed {
  return fail(game.users.some((user) => user.isGM && election.isPresent(user)) ? "needsSettings" : "needsGm");
}

/** The operations that this user would carry out alone, or why they may not. */
export function ownShare(
  election: Election,
  operations: readonly Operation[],
): { ok: true; operations: Operation[] } | Failed {
  const needed = operations.filter((each) => mayWrite(each) || !isOptional(each));
  if (!needed.every(mayWrite)) return lackOfGm(election);
  const shared = needed.flatMap((each) => actorIn(each) ?? []).find((actor) => isShared(election, actor));
  return shared ? fail("sharedNeedsGm", { who: shared.uuid }) : { ok: true, operations: needed };
}

/** Whether a GM who left may yet write what this entry is about, to finish a batch or to take it back. */
function isInDoubt(history: History, { subject, operations }: HistoryEntry): boolean {
  const uuids = [subject, ...operations.map((each) => ("uuid" in each ? each.uuid : ""))].filter(Boolean);
  const open = [...history.lateBatches(), history.unfinished()].flatMap((batch) => batch?.entries ?? []);
  return open.some((entry) => uuids.some((uuid) => touches(entry, uuid)));
}

/** Decides a request and writes it. Null if a GM has arrived to lead. Call it for one request at a time. */
export async function playAlone(parts: Parts, request: CommandRequest): Promise<Reply | null> {
  const { connection, election, history, stores, validator, watcher } = parts;
  const isInStep = (): boolean => !connection.isStale();
  const carryOut = (due: () => Write[]): Promise<boolean> => connection.carryOut(due, isInStep);

  await connection.catchUp();
  // An assistant who cannot lead can still play a scene or end the adventure, so the story must be up to date.
  if (game.user.isGM && !election.leadingGm() && hasUntold()) await fileUntold(parts, isInStep);
  if (election.leadingGm()) return null;
  if (connection.isStale()) return fail("reload");
  const result = validator.validate(request, game.user, stores.read(Object.values(request.command)));
  if (!result.ok) return result;
  const { entry } = result;
  const share = ownShare(election, entry.operations);
  if (!share.ok) {
    // The same check was passed before the dice were thrown, so it is their result that needs a GM.
    void postRefusedDice(request, game.user, share.refusal);
    return share;
  }
  const { operations } = share;
  const mayPost = game.user.isGM || (game.messages.get(entry.card?.id ?? "")?.isAuthor ?? true);
  if (!mayPost || entry.undoes || isInDoubt(history, entry)) return lackOfGm(election);

  const batch = { id: request.id, entries: asSaved([{ ...entry, operations, undo: "nobody" }]) };
  if (!(await carryOut(() => writesToApply(watcher, batch, "alone")))) {
    const isTakenBack = isInStep() && (await carryOut(() => writesToRevert(watcher, batch, "alone")));
    return fail(isTakenBack ? "writeFailed" : "partlySaved");
  }
  void reportLeft(watcher, batch, operations, "left");
  await carryOut(() => [...cardWritesFor(batch.entries), ...writesToKeep(entry, operations)]);
  return cardWritesFor(batch.entries).length === 0 ? { ok: true, events: entry.events } : fail("noCard");
}
