import type { Chance } from "./chance.ts";
import type { Clock } from "./clock.ts";
import type { Tab } from "./table.ts";

const TYPES = ["Actor", "Combat", "ChatMessage", "JournalEntry", "Setting"];

/** All that goes wrong between the tabs and the server. */
export class Weather {
  calm = true;
  readonly counts = { delayed: 0, repeated: 0, dropped: 0, writesThrown: 0, writesCancelled: 0, outages: 0 };
  readonly #clock: Clock;
  readonly #chance: Chance;
  #outage = { how: "", what: "", until: 0 };

  constructor(clock: Clock, chance: Chance) {
    this.#clock = clock;
    this.#chance = chance;
  }

  /** One tab's connection. Writes and their news keep their order, as on a real socket; system messages need not. */
  wire(isGm: boolean) {
    const last = { toServer: 0, toClient: 0 };
    return (message: string, deliver: () => void, direction: keyof typeof last) => {
      const kind = /^{"kind":"(\w+)"/.exec(message)![1];
      if (kind === "welcome") return deliver();
      // No player here reads the chat, and building every card five times over is much of a storm's running time.
      if (!isGm && kind === "written" && message.includes('"type":"ChatMessage"') && !/"id":\d+}$/.test(message))
        return;
      const { between, odds } = this.#chance;
      const lag = Math.max(odds(0.02) ? between(100, 600) : between(10, 40), last[direction] - this.#clock.now);
      if ((kind === "emit" || kind === "socket") && !this.calm && odds(0.12)) return this.#mishandle(deliver);
      last[direction] = this.#clock.after(lag, deliver);
    };
  }

  #mishandle(deliver: () => void) {
    const fate = this.#chance.pick(["delayed", "repeated", "dropped"] as const);
    this.counts[fate]++;
    if (fate === "repeated") this.#clock.after(20, deliver);
    if (fate !== "dropped")
      this.#clock.after(this.#chance.between(50, this.#chance.odds(0.2) ? 30_000 : 4000), deliver);
  }

  /** For some seconds, every write to one kind of document, or to one document or setting, fails. */
  startOutage(names: string[]) {
    const { pick, between, odds } = this.#chance;
    const [how, what] = [pick(["writesThrown", "writesCancelled"]), pick(odds(0.6) ? TYPES : names)];
    this.#outage = { how, what, until: this.#clock.now + between(500, 8000) };
    this.counts.outages++;
  }

  fails(how: "writesThrown" | "writesCancelled", type: string, document) {
    if (this.calm) return false;
    const { what, until } = this.#outage;
    const lasting = this.#outage.how === how && this.#clock.now < until;
    const fails = (lasting && [type, document?.name, document?.key].includes(what)) || this.#chance.odds(0.02);
    if (fails) this.counts[how]++;
    return fails;
  }

  /** A module that cancels writes without a word. */
  meddleWith(tab: Tab) {
    for (const type of TYPES) {
      for (const action of ["Create", "Update", "Delete"]) {
        tab.Hooks.on(`pre${action}${type}`, (document) => !this.fails("writesCancelled", type, document._source));
      }
    }
  }
}
