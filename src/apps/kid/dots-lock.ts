import { FRIENDS, invalidate } from "../shared/invalidation";

/** Dots lock during an adventure. This user may unlock a kid's for a while. */
export const unlocked = new Set<string>();

export function toggleDots({ kid }: { kid: string }): void {
  if (!unlocked.delete(kid)) unlocked.add(kid);
  invalidate(FRIENDS);
}
