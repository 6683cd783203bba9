import type { Connection, Notice, Session } from "./protocol.ts";

/** "in" is from the server to the tab. */
export type Direction = "in" | "out";

/** Messages on their way in one direction. They arrive in the order that they were sent, or not at all. */
class Lane {
  #waiting: { text: string; due: boolean }[] = [];
  #held = false;
  readonly #doomed: string[] = [];
  readonly #arrive: (text: string) => void;

  constructor(arrive: (text: string) => void) {
    this.#arrive = arrive;
  }

  get waiting(): string[] {
    return this.#waiting.map(({ text }) => text);
  }

  carry(text: string, lag: number): void {
    const doom = this.#doomed.findIndex((piece) => text.includes(piece));
    if (doom >= 0) return void this.#doomed.splice(doom, 1);
    const message = { text, due: false };
    const land = (): void => {
      message.due = true;
      this.#flow();
    };
    this.#waiting.push(message);
    if (lag) setTimeout(land, lag);
    else land();
  }

  hold(held: boolean): void {
    this.#held = held;
    this.#flow();
  }

  doom(piece: string): void {
    this.#doomed.push(piece);
  }

  empty(): void {
    this.#waiting = [];
  }

  #flow(): void {
    for (let next = this.#waiting[0]; next?.due && !this.#held; next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#arrive(next.text);
    }
  }
}

/** One tab's line to the server, which can be slow, held up, lossy or cut. */
export class Line implements Connection {
  /** Milliseconds that each message takes, each way. */
  lag: number;
  readonly #dial: (deliver: (notice: string) => void) => Session;
  readonly #lanes = {
    in: new Lane((notice) => this.#listener?.(notice)),
    out: new Lane((request) => this.#session?.receive(request)),
  };
  #listener: ((notice: string) => void) | undefined;
  #session: Session | undefined;
  /** As socket.io does, a cut line keeps what the tab sends until it is back. */
  #unsent: string[] | undefined = [];

  constructor(dial: (deliver: (notice: string) => void) => Session, lag = 0) {
    this.#dial = dial;
    this.lag = lag;
  }

  send(request: string): void {
    if (this.#unsent) this.#unsent.push(request);
    else this.#lanes.out.carry(request, this.lag);
  }

  listen(listener: (notice: string) => void): void {
    this.#listener = listener;
    this.reconnect();
  }

  hold(direction: Direction): void {
    this.#lanes[direction].hold(true);
  }

  release(direction: Direction): void {
    this.#lanes[direction].hold(false);
  }

  /** The messages that are on their way or held, as JSON. */
  waiting(direction: Direction): string[] {
    return this.#lanes[direction].waiting;
  }

  /** Loses the next message whose JSON contains `piece`. Nobody is told, and nothing is tried again. */
  lose(direction: Direction, piece = ""): void {
    this.#lanes[direction].doom(piece);
  }

  /** What was on its way is lost, and so is all that the server says until the line is back. */
  disconnect(): void {
    if (!this.#session) return;
    this.close();
    this.#listener?.(JSON.stringify({ kind: "cut" } satisfies Notice));
  }

  reconnect(): void {
    this.#session ??= this.#dial((notice) => {
      const welcome = notice.startsWith('{"kind":"welcome"');
      if (!this.#session || (this.#unsent && !welcome)) return;
      const unsent = this.#unsent ?? [];
      this.#unsent = undefined;
      for (const request of unsent) this.send(request);
      this.#lanes.in.carry(notice, this.lag);
    });
  }

  /** The tab has gone, so it is not told. */
  close(): void {
    this.#session?.leave();
    this.#session = undefined;
    this.#unsent ??= [];
    for (const lane of Object.values(this.#lanes)) lane.empty();
  }
}
