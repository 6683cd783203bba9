const TICK_MS = 10;
const AN_HOUR = 3_600_000;

/** Lets every promise that can settle do so. */
export const breathe = () => new Promise((resolve) => setImmediate(resolve));

/** Time that passes only when asked. What is due at one moment happens in the order in which it was set. */
export class Clock {
  now = 0;
  readonly #due = new Map<number, (() => unknown)[]>();

  /** Returns the moment at which the task will run. */
  after(ms: number, task: () => unknown) {
    const moment = this.now + Math.max(1, Math.ceil(ms / TICK_MS)) * TICK_MS;
    this.#due.set(moment, [...(this.#due.get(moment) ?? []), task]);
    return moment;
  }

  async pass(ms: number) {
    await breathe();
    for (const end = this.now + ms; this.now < end;) {
      this.now += TICK_MS;
      for (const task of this.#due.get(this.now) ?? []) {
        await task();
        await breathe();
      }
      this.#due.delete(this.now);
    }
  }

  async until<Result>(promise: Promise<Result>) {
    const race = { over: false };
    const finish = () => (race.over = true);
    promise.then(finish, finish);
    await breathe();
    for (const start = this.now; !race.over; await this.pass(TICK_MS)) {
      if (this.now - start > AN_HOUR) throw new Error("An hour has passed with no result.");
    }
    return promise;
  }

  /** One tab's timers and `Date`. The timers stop when it closes, and wait while it is frozen. */
  timers(isOpen: () => boolean, isFrozen = () => false) {
    const set =
      (repeats: boolean) =>
      (task, ms = 0, argument) => {
        const timer = { cleared: false };
        const fire = () => {
          if (timer.cleared || !isOpen()) return;
          if (isFrozen()) return void this.after(100, fire);
          if (repeats) this.after(ms, fire);
          task(argument);
        };
        this.after(ms, fire);
        return timer;
      };
    const clear = (timer) => Object.assign(timer ?? {}, { cleared: true });
    const now = () => this.now;
    const Virtual = Object.assign(class extends Date {}, { now });
    return { setTimeout: set(false), setInterval: set(true), clearTimeout: clear, clearInterval: clear, Date: Virtual };
  }
}
