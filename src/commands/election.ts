import { PACKAGE } from "../data/shared/package";
import { TIMINGS } from "./timings";
import { endedEpoch, hasEndedEpoch, hasStoodDown, saveStoodDown } from "./user-flags";
import { pause, settles } from "./waiting";
import { type WritePath, writePath } from "./write-path";

type Parts = Pick<WritePath, "connection" | "progress" | "transport">;

/**
 * Which tab leads. Foundry's active GM will not do: that is a user, who may have two tabs open, and every client learns
 * of a change at its own moment. So the tab is named in a world setting, whose changes the server puts in one order.
 * The setting holds an epoch, which names one tab's spell as leader: its user's id, a dot, and an id made for the
 * claim.
 */
export class Election {
  readonly #parts: Parts;
  /** The epoch that this tab last claimed. */
  #ownEpoch: string | undefined;
  #changedAt = -Infinity;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** During `init`. */
  register(): void {
    const onChange = (): void => {
      this.#changedAt = Date.now();
      this.#parts.progress.fire();
    };
    game.settings.register(PACKAGE, "leader", { scope: "world", config: false, type: String, default: "", onChange });
  }

  epoch(): string {
    return game.settings.get(PACKAGE, "leader");
  }

  /** In milliseconds. An epoch that began before this tab joined counts as endlessly old. */
  epochAge(): number {
    return Date.now() - this.#changedAt;
  }

  /** Whether a user is online in some tab that is not stale, as far as this tab can tell. */
  isPresent(user: User.Implementation): boolean {
    if (user.isSelf) return !this.#parts.connection.isStale();
    return user.active && (!hasStoodDown(user) || this.#holdsEpoch(user));
  }

  /** An assistant who may not change settings cannot keep the history. */
  mayLead(user: User.Implementation | null | undefined): boolean {
    return !!user?.isGM && this.isPresent(user) && user.can("SETTINGS_MODIFY");
  }

  /** The GM who leads, or who is about to. */
  leadingGm(): User.Implementation | undefined {
    const named = game.users.get(this.epoch().split(".")[0] ?? "");
    const byId = game.users.contents.toSorted((a, b) => a.id.localeCompare(b.id));
    return [named, game.users.activeGM ?? undefined, ...byId].find((user) => this.mayLead(user));
  }

  /** Whether this tab is the one that decides and writes. */
  isLeader(): boolean {
    return this.epoch() === this.#ownEpoch && this.#holdsEpoch(game.user) && this.mayLead(game.user);
  }

  /** Whether this tab's user is next to lead, and no tab of theirs does yet. */
  isOwnTurn(): boolean {
    return !!this.leadingGm()?.isSelf && !this.#holdsEpoch(game.user);
  }

  /**
   * Starts an epoch of this tab's. Whoever wrote last, a GM or a player alone, may have writes on their way, so it
   * waits.
   */
  async claim(): Promise<void> {
    const isFirstHere = !this.epoch() && !game.users.some((user) => user.active && !user.isSelf);
    this.#ownEpoch = `${game.user.id}.${foundry.utils.randomID()}`;
    await settles(game.settings.set(PACKAGE, "leader", this.#ownEpoch), TIMINGS.answerMs);
    if (!isFirstHere) await pause(TIMINGS.handoverMs);
  }

  /**
   * For a GM's stale tab: tells the others not to wait for it. If its user has said so before, it says the same again.
   */
  standDown(epoch: string = hasStoodDown(game.user) ? endedEpoch() : (this.#ownEpoch ?? "")): void {
    if (game.user.isGM && this.#parts.transport.isConnected()) saveStoodDown(epoch);
  }

  /** Whether the epoch is this user's, and they have not said that it is over. */
  #holdsEpoch(user: User.Implementation): boolean {
    return this.epoch().startsWith(`${user.id}.`) && !hasEndedEpoch(user, this.epoch());
  }
}

/** Whether this tab is the one that decides and writes. */
export function isLeader(): boolean {
  return writePath().election.isLeader();
}

/** The GM who leads, or who is about to. */
export function leadingGm(): User.Implementation | undefined {
  return writePath().election.leadingGm();
}

export function mayLead(user: User.Implementation): boolean {
  return writePath().election.mayLead(user);
}
