import { pause, settles } from "../../commands/waiting";
import { markOn } from "../../commands/marks";

// Dice So Nice throws 3D dice for each new card. Nothing may give the result away before they land.

const LONGEST_THROW_MS = 15_000;
const LONGEST_POST_MS = 5000;

export function isInAir(message: ChatMessage.Implementation | undefined): boolean {
  return !!game.dice3d && !!message && !!Reflect.get(message, "_dice3danimating");
}

/** Its promise can hang, hence the timer. */
export async function landed(id: string): Promise<void> {
  if (game.dice3d) await settles(game.dice3d.waitFor3DAnimationByMessageID(id), LONGEST_THROW_MS);
}

/** For a card that has yet to be posted, or joined. */
async function postedAndLanded(id: string): Promise<void> {
  const { promise, hear } = hearing(id);
  const hooks = [Hooks.on("createChatMessage", hear), Hooks.on("updateChatMessage", hear)] as const;
  if (!isInAir(game.messages.get(id))) await settles(promise, LONGEST_POST_MS);
  Hooks.off("createChatMessage", hooks[0]);
  Hooks.off("updateChatMessage", hooks[1]);
  // The module's own hook may come after ours.
  await pause(0);
  if (isInAir(game.messages.get(id))) await landed(id);
}

function hearing(id: string): { promise: Promise<void>; hear: (message: { id: string | null }) => void } {
  let heard = (): void => undefined;
  const promise = new Promise<void>((resolve) => (heard = resolve));
  return { promise, hear: (message) => (message.id === id ? heard() : undefined) };
}

let throws: Promise<unknown> = Promise.resolve();

/** Call with the options of any write, which say which cards are about to show its dice. */
export function noteThrows(options: object): void {
  const cards = game.dice3d ? (markOn(options)?.dice ?? []) : [];
  if (cards.length > 0) throws = Promise.all([throws, ...cards.map(postedAndLanded)]);
}

export function allLanded(): Promise<unknown> {
  return throws;
}
