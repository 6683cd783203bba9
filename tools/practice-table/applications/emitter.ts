type Listener = (event: { type: string; target: unknown }) => unknown;

/** The least of `EventTarget`, which a headless client lacks. */
export class Emitter {
  #listeners: { type: string; listener: Listener; once: boolean }[] = [];

  addEventListener(type: string, listener: Listener, { once = false } = {}): void {
    this.removeEventListener(type, listener);
    this.#listeners.push({ type, listener, once });
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#listeners = this.#listeners.filter((entry) => entry.type !== type || entry.listener !== listener);
  }

  dispatchEvent({ type }: { type: string }): void {
    for (const { listener, once } of this.#listeners.filter((entry) => entry.type === type)) {
      if (once) this.removeEventListener(type, listener);
      listener.call(this, { type, target: this });
    }
  }
}
