import type { Chance } from "./chance.ts";
import type { Clock } from "./clock.ts";
import type { Tab } from "./table.ts";

const TYPES = ["Actor", "Combat", "ChatMessage", "JournalEntry", "Setting"];
const HISTORY = /\.ledger\d/;
/** Longer than it takes to try a write three times. */
const EXPOSED_MS = 12_000;

/** All that goes wrong between the tabs and the server. */
export class Weather {
  calm = true;
  readonly counts = { freezes: 0, stalls: 0, cuts: 0, unanswered: 0, writesThrown: 0, writesCancelled: 0, outages: 0 };
  readonly #clock: Clock;
  readonly #chance: Chance;
  #outage = { how: "", what: "", until: 0 };
  #upsetUntil = 0;
  #exposedUntil = 0;

  constructor(clock: Clock, chance: Chance) {
    this.#clock = clock;
    this.#chance = chance;
  }

  // One double fault is not covered: the history's write failing while a command's other writes land, and the leader
  // being lost before it can try again. So those two never come together.

  /** Whether a tab may be upset now, for this long. */
  mayUpset(ms: number) {
    if (this.calm || this.#clock.now < this.#exposedUntil) return false;
    this.#upsetUntil = Math.max(this.#upsetUntil, this.#clock.now + ms + 5000);
    return true;
  }

  #mayExpose() {
    if (this.#clock.now < this.#upsetUntil) return false;
    this.#exposedUntil = this.#clock.now + EXPOSED_MS;
    return true;
  }

  /** One tab's connection. It is slow by its own amount, and keeps its order, as a live socket does. */
  wire(isGm: boolean) {
    const last = { toServer: 0, toClient: 0 };
    const { between, odds } = this.#chance;
    const usual = between(10, 150);
    return (message: string, deliver: () => void, direction: keyof typeof last) => {
      if (message.startsWith('{"kind":"welcome"')) return deliver();
      const isOwnWrite = message.startsWith('{"kind":"write"') || /^{"kind":"written".*"id":\d+}$/.test(message);
      if (isGm && isOwnWrite && !this.calm && odds(0.002)) {
        const lost = message.includes('"type":"Setting"') ? this.#mayExpose() : this.mayUpset(EXPOSED_MS);
        this.counts.unanswered += Number(lost);
        if (lost) return;
      }
      const lag = usual + (odds(0.02) ? between(100, 600) : between(0, 20));
      last[direction] = this.#clock.after(Math.max(lag, last[direction] - this.#clock.now), deliver);
    };
  }

  /** For some seconds a tab is frozen, its line is held up, or its line is cut. */
  upset(tab: Tab, how: "freezes" | "stalls" | "cuts") {
    const ms = this.#chance.between(500, 20_000);
    if (tab.life.upset || !this.mayUpset(ms + 10_000)) return;
    const { line } = tab;
    const begin = {
      freezes: () => tab.freeze(),
      stalls: () => (line.hold("in"), line.hold("out"), () => (line.release("out"), line.release("in"))),
      cuts: () => (line.disconnect(), () => tab.life.open && line.reconnect()),
    };
    const end = begin[how]();
    tab.life.upset = true;
    this.counts[how]++;
    this.#clock.after(ms, () => {
      tab.life.upset = false;
      end();
    });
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
    const wanted = (lasting && [type, document?.name, document?.key].includes(what)) || this.#chance.odds(0.01);
    const fails = wanted && (!HISTORY.test(document?.key ?? "") || this.#mayExpose());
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
