// Ways to wait that always end, since an answer from the server or from another tab may never come.

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether the promise settled in time. */
export function settles(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}

/** Tells whoever is listening that something has happened. */
export class Signal<Detail = void> {
  readonly #listeners = new Set<(detail: Detail) => void>();

  /** Gives what to call to stop listening. */
  listen(listener: (detail: Detail) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  fire(detail: Detail): void {
    for (const listener of this.#listeners) listener(detail);
  }

  /** Waits at most `ms` for `isOver`, which is asked now and each time that the signal fires. */
  async until(isOver: () => boolean, ms: number): Promise<void> {
    if (isOver()) return;
    let stop = (): void => undefined;
    const over = new Promise<void>((resolve) => {
      stop = this.listen(() => {
        if (isOver()) resolve();
      });
    });
    await settles(over, ms);
    stop();
  }
}
