import { PACKAGE } from "../data/shared/package";
import { TIMINGS } from "./timings";
import { settles } from "./waiting";

// What a tab says by writing a flag on its own User. Unlike a socket message, no other player can forge that, everyone
// hears it in one order with the history, and a tab that joins later can still read it.

// SIGNED. By most accounts Foundry tells a socket's listener who sent each message, but by one it does not. Where it
// does not, a sender proves who they are by listing their requests here, as JSON.

export async function saveSigned(requests: string[]): Promise<void> {
  await game.user.setFlag(PACKAGE, "signed", requests);
}

export function hasSigned(user: User.Implementation, request: object): boolean {
  const signed: unknown = user.getFlag(PACKAGE, "signed");
  return Array.isArray(signed) && signed.includes(JSON.stringify(request));
}

// WITHDRAWN. A sender who gives up on a request lists its id here. Everyone then agrees on whether the withdrawal or
// the command's batch came first, so a command that was reported as failed is never left standing.

const MOST_WITHDRAWN = 20;

function withdrawnBy(user: User.Implementation | undefined): unknown[] {
  const ids: unknown = user?.getFlag(PACKAGE, "withdrawn");
  return Array.isArray(ids) ? ids : [];
}

export function isWithdrawn({ id, sender }: { id: string; sender: string }): boolean {
  return withdrawnBy(game.users.get(sender)).includes(id);
}

/** Adds these ids to this user's list, which keeps only the newest. */
export function saveWithdrawn(ids: readonly string[]): Promise<unknown> {
  const all = new Set([...withdrawnBy(game.user).map(String), ...ids]);
  return settles(game.user.setFlag(PACKAGE, "withdrawn", [...all].slice(-MOST_WITHDRAWN)), TIMINGS.answerMs);
}

// STOOD DOWN. To Foundry a GM whose tab is stale is still online, so the others would wait for answers that never come.
// The tab says here that it has stood down. The GM may have a healthy tab as well, so the flag names the epoch (one
// tab's spell as leader) that is over, and a healthy tab of theirs clears it.

function stoodDownFlag(user: User.Implementation): string {
  const flag: unknown = user.getFlag(PACKAGE, "stoodDown");
  return typeof flag === "string" ? flag : "";
}

export function hasStoodDown(user: User.Implementation): boolean {
  return stoodDownFlag(user) !== "";
}

/** Whether this user has said that no tab of theirs leads in this epoch any more. */
export function hasEndedEpoch(user: User.Implementation, epoch: string): boolean {
  return stoodDownFlag(user).startsWith(`${epoch} `);
}

/** The epoch that this user last said was over, if any. */
export function endedEpoch(): string {
  return stoodDownFlag(game.user).split(" ")[0] ?? "";
}

/** Each value ends in a new id, so that saying the same again is a change, and reaches a tab that missed the last. */
export function saveStoodDown(epoch: string): void {
  game.user.setFlag(PACKAGE, "stoodDown", `${epoch} ${foundry.utils.randomID()}`).catch(console.warn);
}

export function clearStoodDown(): void {
  if (hasStoodDown(game.user)) game.user.setFlag(PACKAGE, "stoodDown", "").catch(console.warn);
}
