import { queue } from "../data/shared/queue";
import { inform, t } from "../i18n/translate";
import { lackOfGm, playAlone } from "./alone";
import { type CommandRequest, fail, type Reply } from "./request";
import { TIMINGS } from "./timings";
import { isWithdrawn, saveSigned, saveWithdrawn } from "./user-flags";
import { settles } from "./waiting";
import { type WritePath, writePath } from "./write-path";

type Parts = Pick<
  WritePath,
  | "batchWriter"
  | "connection"
  | "election"
  | "history"
  | "leader"
  | "progress"
  | "relay"
  | "stores"
  | "validator"
  | "watcher"
>;

/**
 * - `relaying`: a GM who can lead is online, so requests go to the leader.
 * - `alone`: there is none, so this tab decides and writes what its user may.
 * - `cutOff`: there is none and this tab is stale, so nothing can be played until it is reloaded.
 */
type OutboxState = "relaying" | "alone" | "cutOff";

/**
 * The sender's side of a request: it asks, shows that it is waiting, asks again, and in the end gives up for certain.
 */
export class Outbox {
  readonly #parts: Parts;
  /** With no leader to put them in order, this tab's own commands take turns. */
  readonly #inTurn = queue();
  /** The requests that are signed and still out, as JSON. Each signature lists them all, since it replaces the last. */
  readonly #signed = new Set<string>();
  /** The ids that this tab has withdrawn. Each withdrawal repeats them, since the last may still be on its way. */
  readonly #withdrawn: string[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  state(): OutboxState {
    if (this.#hasLeader()) return "relaying";
    return this.#parts.connection.isStale() ? "cutOff" : "alone";
  }

  /** Gets a request played, by the leader or alone, and gives its outcome. */
  async send(request: CommandRequest): Promise<Reply> {
    const { election } = this.#parts;
    const showWaiting = (): void => inform(t(election.isLeader() ? "IDLE.Notice.saving" : "IDLE.Notice.waiting"));
    const notice = setTimeout(showWaiting, TIMINGS.noticeMs);
    try {
      const state = this.state();
      if (state === "cutOff") return fail("reload");
      const reply = state === "alone" ? await this.#playAlone(request) : null;
      return reply ?? (await this.#askLeader(request));
    } finally {
      clearTimeout(notice);
    }
  }

  #hasLeader(): boolean {
    return game.users.some((user) => this.#parts.election.mayLead(user));
  }

  /** Null if a GM has arrived before its turn came. */
  #playAlone(request: CommandRequest): Promise<Reply | null> {
    return this.#inTurn(() => playAlone(this.#parts, request));
  }

  /** A sender who sees all of a command's writes arrive does not wait for the leader's reply. */
  #outcomeOf(id: string): Reply | undefined {
    const { batchWriter, connection, history, relay } = this.#parts;
    const batch = history.batchWith(id);
    const hasLanded = batch && !connection.isStale() && batchWriter.hasLanded(batch);
    return hasLanded ? { ok: true, events: history.entryWith(id)?.events ?? [] } : relay.replyTo(id);
  }

  async #askLeader(request: CommandRequest): Promise<Reply> {
    const { connection, progress, relay } = this.#parts;
    const isAnswered = (): boolean => !!this.#outcomeOf(request.id);
    for (let again = 0; again < TIMINGS.requestCopies && !isAnswered() && this.#hasLeader(); again++) {
      const isSigned = relay.mustSign();
      if (isSigned) await this.#sign(request);
      this.#sendCopy(request, again);
      await progress.until(() => isAnswered() || !this.#hasLeader() || isSigned !== relay.mustSign(), TIMINGS.resendMs);
      // If the leader has just stood down, another tab of the same GM's may be about to step up.
      if (!connection.isStale()) await progress.until(() => isAnswered() || this.#hasLeader(), TIMINGS.stepUpMs);
      // If this tab was frozen, the answer may be waiting on the line.
      if (!isAnswered()) await settles(connection.catchUp(), TIMINGS.resendMs);
    }
    this.#signed.delete(JSON.stringify(request));
    return this.#outcomeOf(request.id) ?? this.#giveUp(request);
  }

  #sign(request: CommandRequest): Promise<unknown> {
    this.#signed.add(JSON.stringify(request));
    return settles(saveSigned([...this.#signed]), TIMINGS.answerMs);
  }

  /** Sending again is safe, since an id is only ever played once. */
  #sendCopy(request: CommandRequest, again: number): void {
    const { election, leader, relay } = this.#parts;
    // The leader keeps its first copy to itself. Later ones go out, in case it has lost the lead without knowing.
    if (!election.isLeader() || again > 0) relay.sendRequest(request, again);
    // A tab does not hear its own messages.
    if (game.user.isGM) leader.receive({ request, user: game.user, again, epoch: election.epoch() });
  }

  /** Gives whether the server took the withdrawal. */
  async #withdraw(id: string): Promise<boolean> {
    this.#withdrawn.push(id);
    await saveWithdrawn(this.#withdrawn);
    return isWithdrawn({ id, sender: game.user.id });
  }

  /** Only a withdrawal that the server took before the command reached the history makes its failure certain. */
  async #giveUp(request: CommandRequest): Promise<Reply> {
    const { connection, election, history } = this.#parts;
    const { id } = request;
    const isTaken = await this.#withdraw(id);
    if (connection.isStale()) return this.#outcomeOf(id) ?? fail("reload");
    if (!isTaken) return this.#outcomeOf(id) ?? fail("noServer");
    const batch = history.batchWith(id);
    if (batch && history.stateOf(batch) === "wanted")
      return this.#outcomeOf(id) ?? fail(this.#hasLeader() ? "unfinished" : "gmLeft");
    if (this.#hasLeader()) return fail("noAnswer");
    // No GM can play it now, so it is treated as if there had been none when it was sent.
    return batch ? lackOfGm(election) : ((await this.#playAlone(request)) ?? fail("noAnswer"));
  }
}

/** Waits, but not long, while only some of a batch's writes have arrived, so that no window shows half a command. */
export function batchLanded(): Promise<void> {
  const { batchWriter, history, progress } = writePath();
  const isWhole = (): boolean => {
    const batch = history.unfinished();
    return !batch || batch.failed || batchWriter.hasLanded(batch);
  };
  return progress.until(isWhole, TIMINGS.landingMs);
}
