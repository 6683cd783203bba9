import type { Connection } from "../common/protocol.ts";
import { randomID } from "../common/text.ts";
import type { Controls } from "../server/worker.ts";

/** This tab's line to the SharedWorker that serves its world. */
export class WorkerLink {
  readonly #port: MessagePort;

  constructor(world: string) {
    this.#port = new SharedWorker(new URL("../server/worker.ts", import.meta.url), {
      type: "module",
      /* @vite-ignore */ name: world,
    }).port;
    this.#port.start();
  }

  ask<Name extends keyof Controls>(
    name: Name,
    ...args: Parameters<Controls[Name]>
  ): Promise<Awaited<ReturnType<Controls[Name]>>> {
    const { port1, port2 } = new MessageChannel();
    this.#port.postMessage([name, ...args], [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }): void => (data.error ? reject(new Error(data.error)) : resolve(data.value));
    });
  }

  connection(userId: string): Connection {
    return {
      send: (request) => this.#port.postMessage(request),
      listen: (listener) => {
        this.#port.onmessage = ({ data }): void => (typeof data === "string" ? listener(data) : location.reload());
        // The browser frees this lock when the tab goes, however it goes, and the worker is waiting for it.
        const lock = `practice-table.tab.${randomID()}`;
        void navigator.locks.request(lock, async () => {
          await this.ask("join", userId, lock);
          await new Promise(() => undefined);
        });
      },
    };
  }
}
