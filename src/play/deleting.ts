import { Commands } from "../commands/builders";
import { isLeader, leadingGm } from "../commands/election";
import { marked, markOn } from "../commands/marks";
import { perform } from "../commands/perform";
import { isOriginal, runningStack } from "../data/day-stack/model";
import { modelOf } from "../data/shared/storage";

/**
 * Deleting the running adventure's document by hand ends the adventure, so that its story is saved, nobody keeps their
 * fatigue, and it can be undone. It is put back first: a hook cannot stop a deletion that comes with its folder's.
 */
export async function endIfDeleted(
  document: Combat.Implementation | JournalEntry.Implementation,
  options: object,
  userId: string,
): Promise<void> {
  const wasRunning = isOriginal(modelOf(document)) && !document.pack && !markOn(options) && !runningStack();
  const isOurJob = leadingGm() ? isLeader() : userId === game.user.id;
  if (!wasRunning || !isOurJob) return;
  const creation = { keepId: true, ...marked({}) };
  if (document instanceof Combat) await Combat.implementation.create(document.toObject(), creation);
  else await JournalEntry.implementation.create({ ...document.toObject(), folder: null }, creation);
  await perform(Commands.end());
}
