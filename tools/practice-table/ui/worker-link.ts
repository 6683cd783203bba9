import type { Doubt } from "../common/doubts.ts";
import { Line } from "../common/line.ts";
import type { Seat } from "../common/seats.ts";
import { randomID } from "../common/text.ts";
import type { Controls } from "../server/worker.ts";

/** This tab's link to the SharedWorker that serves its world. */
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

  /** Takes a seat. The tab is there until it closes, or the line is cut. */
  line(seat: Seat, lag: number, doubts: Doubt[]): Line {
    // The browser frees this lock when the tab goes, however it goes, and the worker is waiting for it.
    const lock = `practice-table.tab.${randomID()}`;
    const locked = new Promise((resolve) => {
      void navigator.locks.request(lock, () => new Promise(() => resolve(undefined)));
    });
    return new Line((hear) => {
      this.#port.onmessage = ({ data }): void => (typeof data === "string" ? hear(data) : location.reload());
      void locked.then(() => this.ask("join", seat, lock, doubts));
      return {
        receive: (request) => this.#port.postMessage(request),
        leave: () => void this.ask("leave"),
      };
    }, lag);
  }
}
