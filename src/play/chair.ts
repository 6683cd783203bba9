import { SYSTEM } from "../data/system";

// Foundry's active GM is a user, who may have two tabs open, and every client learns of a change at its own moment.
// So the one tab that decides is named in a world setting: the server puts all changes to it in one order.

/** Longer than a round trip on a bad connection. */
const HANDOVER_MS = 1500;

let myTerm: string | undefined;

export function registerChair(onChange: () => void): void {
  game.settings.register(SYSTEM, "chair", { scope: "world", config: false, type: String, default: "", onChange });
}

/** Names one tab's spell in the chair. No name is used twice. */
export function currentTerm(): string {
  return game.settings.get(SYSTEM, "chair");
}

/** The GM who can decide. An assistant who may not change settings cannot keep the ledger. */
export function decidingGm(): User.Implementation | null {
  const gm = game.users.activeGM;
  return gm?.can("SETTINGS_MODIFY") ? gm : null;
}

/** Whether this tab is the one that decides and writes. */
export function inChair(): boolean {
  return game.user.isActiveGM && currentTerm() === myTerm;
}

/** Whoever was writing before, a GM or a player with no GM, may have one write still on its way. This waits for it. */
export async function takeChair(): Promise<void> {
  const firstHere = !currentTerm() && !game.users.some((user) => user.active && !user.isSelf);
  myTerm = foundry.utils.randomID();
  await game.settings.set(SYSTEM, "chair", myTerm);
  if (!firstHere) await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
}
