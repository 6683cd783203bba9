import type { Batch } from "../data/chat/history";
import { PACKAGE } from "../data/shared/package";
import { settles } from "./connection";
import { TIMINGS } from "./timings";

// A sender who gives up says so on their own User. The server puts that in one order with the history, so everyone
// agrees on which came first, and a command that was reported as failed is never left standing.

const REMEMBERED = 20;

/** Batches that arrived after one of their commands had been withdrawn. */
const doomed = new Set<string>();
const mine: string[] = [];

function withdrawnBy(user: User.Implementation | undefined): unknown[] {
  const ids: unknown = user?.getFlag(PACKAGE, "withdrawn");
  return Array.isArray(ids) ? ids : [];
}

export function isWithdrawn({ id, sender }: { id: string; sender: string }): boolean {
  return withdrawnBy(game.users.get(sender)).includes(id);
}

/** Whether the server took it. */
export async function withdraw(id: string): Promise<boolean> {
  mine.push(id);
  const ids = [...new Set([...withdrawnBy(game.user).map(String), ...mine])].slice(-REMEMBERED);
  await settles(game.user.setFlag(PACKAGE, "withdrawn", ids), TIMINGS.answerMs);
  return withdrawnBy(game.user).includes(id);
}

export function noteArrival(batch: Batch): void {
  if (batch.entries.some(isWithdrawn)) doomed.add(batch.id);
}

export function isDoomed({ id }: Batch): boolean {
  return doomed.has(id);
}
