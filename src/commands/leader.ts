import { PACKAGE } from "../data/shared/package";
import { isStale, pause, settles } from "./connection";
import { hasGivenUp, hasStoodDown } from "./standing-down";
import { TIMINGS } from "./timings";

// Foundry's active GM is a user, who may have two tabs open, and every client learns of a change at its own moment.
// So the one tab that decides is named in a world setting: the server puts all changes to it in one order.

let myEpoch: string | undefined;
let changedAt = -Infinity;

export function registerLeader(onChange: () => void): void {
  const changed = (): void => {
    changedAt = Date.now();
    onChange();
  };
  game.settings.register(PACKAGE, "leader", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: changed,
  });
}

/** Names one tab's spell as leader, and starts with its user's id. */
export function epoch(): string {
  return game.settings.get(PACKAGE, "leader");
}

export function epochAge(): number {
  return Date.now() - changedAt;
}

/** The epoch that this tab last claimed, if any. */
export function ownEpoch(): string {
  return myEpoch ?? "";
}

/** Whether the epoch is this user's, and they have not said that it is over. */
function holdsEpoch(user: User.Implementation): boolean {
  return epoch().startsWith(`${user.id}.`) && !hasGivenUp(user, epoch());
}

/** Whether a user is online in some tab that is not stale, as far as this tab can tell. */
export function isPresent(user: User.Implementation): boolean {
  if (user.isSelf) return !isStale();
  return user.active && (!hasStoodDown(user) || holdsEpoch(user));
}

/** An assistant who may not change settings cannot keep the history. */
export function mayLead(user: User.Implementation | null | undefined): boolean {
  return !!user?.isGM && isPresent(user) && user.can("SETTINGS_MODIFY");
}

/** The GM who leads, or who is about to. */
export function leadingGm(): User.Implementation | undefined {
  const named = game.users.get(epoch().split(".")[0] ?? "");
  const byId = game.users.contents.toSorted((a, b) => a.id.localeCompare(b.id));
  return [named, game.users.activeGM ?? undefined, ...byId].find(mayLead);
}

/** Whether this tab is the one that decides and writes. */
export function isLeader(): boolean {
  return epoch() === myEpoch && holdsEpoch(game.user) && mayLead(game.user);
}

export function isLeaderOnline(): boolean {
  const gm = leadingGm();
  return !!gm && holdsEpoch(gm);
}

/** Whoever was writing before, a GM or a player with no GM, may have writes still on their way. This waits for them. */
export async function claimLead(): Promise<void> {
  const firstHere = !epoch() && !game.users.some((user) => user.active && !user.isSelf);
  myEpoch = `${game.user.id}.${foundry.utils.randomID()}`;
  await settles(game.settings.set(PACKAGE, "leader", myEpoch), TIMINGS.answerMs);
  if (!firstHere) await pause(TIMINGS.handoverMs);
}
