import { PACKAGE } from "../data/shared/package";

// To Foundry a GM whose tab is stale is still online, so the others would wait for answers that never come. The tab says
// on its own User that it has stood down, where everyone hears it in order and a later arrival can read it. A GM may
// have a healthy tab as well, so the note names the epoch that is over, and a healthy tab of theirs removes it.

function noteOn(user: User.Implementation): string {
  const note: unknown = user.getFlag(PACKAGE, "stoodDown");
  return typeof note === "string" ? note : "";
}

export function hasStoodDown(user: User.Implementation): boolean {
  return noteOn(user) !== "";
}

/** Whether this user has said that no tab of theirs leads in this epoch any more. */
export function hasGivenUp(user: User.Implementation, epoch: string): boolean {
  return noteOn(user).startsWith(`${epoch} `);
}

/** With no `epoch` it says the same again. Each note has a new id, so that it reaches a tab that missed the last. */
export function standDown(epoch: string = noteOn(game.user).split(" ")[0] ?? ""): void {
  if (!game.user.isGM || !game.socket.connected) return;
  game.user.setFlag(PACKAGE, "stoodDown", `${epoch} ${foundry.utils.randomID()}`).catch(console.warn);
}

/** For a healthy tab. */
export function stepUp(): void {
  if (hasStoodDown(game.user)) game.user.setFlag(PACKAGE, "stoodDown", "").catch(console.warn);
}
