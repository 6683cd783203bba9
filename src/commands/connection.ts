import { PACKAGE } from "../data/shared/package";
import { TIMINGS } from "./timings";
import type { Transport } from "./transport";
import { settles, Signal } from "./waiting";
import type { Write } from "./write";
import { writePath } from "./write-path";

/**
 * - `current`: nothing suggests that this tab has missed a write.
 * - `behind`: it has been frozen, or something has arrived late, so writes may be waiting on the line.
 * - `stale`: it has missed writes for good, since Foundry does not send again what a cut line has lost. Only a reload
 *   ends this.
 */
type ConnectionState = "current" | "behind" | "stale";

/**
 * Why a stale tab's user might now be told.
 * - `noticed`: the tab has just gone stale, or has its line back.
 * - `pressed`: a command has been sent from it.
 * - `refused`: a command has been refused because it is stale.
 */
export type Occasion = "noticed" | "pressed" | "refused";

/** Sends a write, and logs a failure in place of throwing it. The caller looks at the world to see what came of it. */
export function sendWrite(write: Write): Promise<unknown> {
  return write().catch((error: unknown) => console.warn(`${PACKAGE} | A write failed`, error));
}

/** Whether this tab has heard all that has happened. The server takes any write, so only the writer can check that. */
export class Connection {
  readonly #transport: Transport;
  readonly #staleness = new Signal<Occasion>();
  #state: ConnectionState = "current";
  #lastTick = Date.now();

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** During `ready`. */
  watch(): void {
    this.#lastTick = Date.now();
    setInterval(() => this.#tick(), TIMINGS.tickMs);
    this.#transport.onDisconnect(() => this.goStale());
    this.#transport.onReconnect(() => this.reportIfStale("noticed"));
  }

  isStale(): boolean {
    return this.#state === "stale";
  }

  goStale(): void {
    if (this.isStale()) return;
    this.#state = "stale";
    this.reportIfStale("noticed");
  }

  onStale(listener: (occasion: Occasion) => void): void {
    this.#staleness.listen(listener);
  }

  reportIfStale(occasion: Occasion): void {
    if (this.isStale()) this.#staleness.fire(occasion);
  }

  /** Call with the age of anything that has just arrived. */
  noteDelay(ms: number): void {
    if (this.#state === "current" && Math.abs(ms) > TIMINGS.lateMs) this.#state = "behind";
  }

  /** If this tab may be behind, waits until all that was on its way has arrived. */
  async catchUp(): Promise<void> {
    let answers = 0;
    while (answers < TIMINGS.catchUpAnswers) {
      this.#tick();
      if (this.#state !== "behind") return;
      this.#state = "current";
      const askedAt = Date.now();
      if (await settles(this.#transport.roundTrip(), TIMINGS.answerMs)) answers += 1;
      this.noteDelay(Date.now() - askedAt);
    }
  }

  /**
   * Sends all the writes that are `due` at once, and then any that are still due, for as long as `mayWrite`. Gives
   * whether none is left. Only the world is believed, since a module's hook can cancel a write without a word.
   */
  async carryOut(due: () => Write[], mayWrite: () => boolean): Promise<boolean> {
    const unanswered: Promise<unknown>[] = [];
    let isLastAnswered = true;
    for (let tries = 0; tries < TIMINGS.writeTries && mayWrite(); tries++) {
      const sentAt = Date.now();
      const sent = due().map(sendWrite);
      if (sent.length === 0 && isLastAnswered) return true;
      if (sent.length === 0) break;
      const answers = Promise.all(sent);
      isLastAnswered = await settles(answers, TIMINGS.answerMs);
      if (!isLastAnswered) unanswered.push(answers);
      this.noteDelay(Date.now() - sentAt);
      await this.catchUp();
    }
    const isDone = due().length === 0;
    if (unanswered.length === 0 || (isDone && isLastAnswered)) return isDone;
    // The server may have made a write that it never answered. This tab cannot tell, so it must not take anything back.
    if (!isDone && mayWrite()) this.goStale();
    else void this.#goStaleUnlessAnswered(unanswered);
    return isDone;
  }

  /**
   * For writes that this tab has given up on, as when it has lost the lead. A writer learns of its own write only from
   * the answer. That may still be on a slow line, but if a later round trip overtakes it, it has been lost.
   */
  async #goStaleUnlessAnswered(answers: readonly Promise<unknown>[]): Promise<void> {
    await this.#transport.roundTrip();
    if (!(await settles(Promise.all(answers), TIMINGS.answerMs))) this.goStale();
  }

  /** A tab that was frozen finds a long gap since its last tick. */
  #tick(): void {
    this.noteDelay(Date.now() - this.#lastTick);
    this.#lastTick = Date.now();
  }
}

export function isStale(): boolean {
  return writePath().connection.isStale();
}

export function onStale(listener: (occasion: Occasion) => void): void {
  writePath().connection.onStale(listener);
}

export function catchUp(): Promise<void> {
  return writePath().connection.catchUp();
}
