// How fast kids grow up, in seeded play through the real rules. docs/measurements.md gives the method and the figures.

import type { Dice, Outcome, Throw } from "../../src/rules/core/dice.ts";
import { eventsOf, type GameEvent } from "../../src/rules/core/events.ts";
import { diceWanted } from "../../src/rules/core/refusals.ts";
import type { Command } from "../../src/rules/core/rulebook.ts";
import { SLOTS, usualAt } from "../../src/rules/core/slots.ts";
import type { Options, State } from "../../src/rules/core/state.ts";
import { decide, DEFAULT_OPTIONS, maturityDue, mayPayWithCare, newKid } from "../../src/rules/index.ts";
import { ATTRIBUTES } from "../../src/rules/kid/actions.ts";
import { type Kid, midnightLeft } from "../../src/rules/kid/kid.ts";
import { memoryDue } from "../../src/rules/kid/memories.ts";

const GANGS = 25;
const KIDS = ["ada", "ben", "cal", "dot"];
const ADVENTURES = 6;
const DAYS = 3;
const CHANCE = { push: 0.3, assist: 0.4, resist: 0.3, stay: 0.7, care: 0.5 };
const DOTS = { study: 2, prowl: 2, tinker: 1, finesse: 1, sway: 1 };
const ACTIONS = ["study", "prowl", "tinker", "finesse", "sway"] as const;
const SNAGS: readonly Outcome[] = ["bad", "partial"];
/** The first scene of the second night. */
const NIGHT_OUT = 22;

interface Trial {
  name: string;
  options: Partial<Options>;
  nightOut?: boolean;
}

const TRIALS: Trial[] = [
  { name: "the first release's rules", options: { kidNight: "all", remember: "off" } },
  { name: "the defaults: a night clears 3, and memories", options: {} },
  // Kids who are always in bed never meet the curfew.
  { name: "those, and the curfew", options: { curfew: "on" }, nightOut: true },
];

/** Mulberry32. */
function seeded(seed: number): () => number {
  let counter = seed;
  return (): number => {
    counter = (counter + 0x6d2b79f5) | 0;
    let bits = Math.imul(counter ^ (counter >>> 15), counter | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** One gang and its GM. A refusal throws, so a changed rule cannot skew the figures unnoticed. */
class Table {
  #state: State;
  #played = 0;
  readonly #random: () => number;

  constructor(options: Partial<Options>, seed: number) {
    const kid = (): Kid => ({ ...newKid(), dots: { ...newKid().dots, ...DOTS } });
    const kids = Object.fromEntries(KIDS.map((who) => [who, kid()]));
    this.#state = {
      options: { ...DEFAULT_OPTIONS, ...options },
      kids,
      gangs: {},
      heroes: {},
      bonuses: {},
      places: {},
      hosted: {},
      accounts: [],
      adventure: null,
    };
    this.#random = seeded(seed);
  }

  /** Plays an adventure and the downtime after it, and gives each kid's number of Maturities. */
  adventure(nightOut: boolean): number[] {
    this.#play({ type: "start", name: "Simulated", members: KIDS });
    for (let at = 1; at <= DAYS * SLOTS; at++) {
      const kind = nightOut && at === NIGHT_OUT ? "encounter" : usualAt(at);
      this.#play({ type: "scene", kind });
      this.#answerAll();
      if (kind === "encounter") for (const who of KIDS) this.#roll(who);
      if (at % SLOTS > 0) continue;
      for (const kid of KIDS) if (this.#kid(kid).where === "home") this.#play({ type: "bringBack", kid });
    }
    this.#play({ type: "end" });
    this.#answerAll();
    for (const kid of KIDS) if (this.#kid(kid).midnight > 0) this.#play({ type: "chore", kid });
    return KIDS.map((who) => this.#kid(who).maturities.length);
  }

  #roll(kid: string): void {
    if (this.#kid(kid).where === "home") return;
    const friends = KIDS.filter((who) => who !== kid && this.#kid(who).where !== "home");
    const helper = this.#does("assist") && friends.length > 0 ? this.#oneOf(friends) : "";
    const events = this.#play({
      type: "action",
      kid,
      action: this.#oneOf(ACTIONS),
      pushDie: this.#does("push"),
      helper,
    });
    this.#answerAll();
    const hasSnag = eventsOf(events, "action").some(({ roll }) => SNAGS.includes(roll.outcome));
    if (!hasSnag || this.#kid(kid).where === "home" || !this.#does("resist")) return;
    this.#play({ type: "resist", kid, attribute: this.#oneOf(ATTRIBUTES) });
    this.#answerAll();
  }

  #answerAll(): void {
    for (const who of KIDS) for (let next = this.#answer(who); next; next = this.#answer(who)) this.#play(next);
  }

  #answer(who: string): Command | undefined {
    const kid = this.#kid(who);
    if (kid.question === "call") return { type: "answerCall", kid: who, answer: this.#answerToCall(kid) };
    if (kid.question === "homecoming") return { type: "homecoming", kid: who };
    if (kid.question === "critical") return { type: "answerCritical", kid: who, answer: "rejoin" };
    if (memoryDue(kid)) return { type: "remember", kid: who, words: "All of it" };
    return maturityDue(kid) ? { type: "mature", kid: who, kind: "tag", tag: "older" } : undefined;
  }

  #answerToCall(kid: Kid): "care" | "stay" | "home" {
    if (mayPayWithCare(kid) && this.#does("care")) return "care";
    if (kid.where === "late") return "stay";
    return midnightLeft(kid, this.#state.options) > 0 && this.#does("stay") ? "stay" : "home";
  }

  #play(command: Command): GameEvent[] {
    const turn = { id: `c${++this.#played}`, dice: new Array<Throw>() };
    for (;;) {
      const decision = decide(this.#state, command, turn);
      if (decision.ok) {
        this.#state = decision.state;
        return decision.events;
      }
      if (!decision.refusal.dice) throw new Error(`${command.type} was refused: ${decision.refusal.code}`);
      turn.dice.push(...diceWanted(decision.refusal).map((dice) => this.#throw(dice)));
    }
  }

  #throw(dice: Dice): Throw {
    return { ...dice, faces: Array.from({ length: dice.count }, () => 1 + Math.floor(this.#random() * dice.sides)) };
  }

  #kid(who: string): Kid {
    const kid = this.#state.kids[who];
    if (!kid) throw new Error(`There is no ${who}`);
    return kid;
  }

  #does(what: keyof typeof CHANCE): boolean {
    return this.#random() < CHANCE[what];
  }

  #oneOf<Thing>(things: readonly Thing[]): Thing {
    const thing = things[Math.floor(this.#random() * things.length)];
    if (thing === undefined) throw new Error("There is nothing to choose from");
    return thing;
  }
}

function mean(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

export function growingUp(report: (what: string, measured: string) => void): void {
  for (const { name, options, nightOut = false } of TRIALS) {
    const summers = Array.from({ length: GANGS }, (_, seed) => {
      const table = new Table(options, seed);
      return Array.from({ length: ADVENTURES }, () => table.adventure(nightOut));
    });
    const after = (nth: number): number[] => summers.flatMap((summer) => summer[nth - 1] ?? []);
    const share = (nth: number): string => `${(100 * mean(after(nth).map(Math.sign))).toFixed(0)}%`;
    report(
      `Simulated growing up, ${name}`,
      `${share(3)} have a Maturity by adventure 3 and ${share(ADVENTURES)} by ${ADVENTURES}, with ${mean(after(ADVENTURES)).toFixed(1)} each`,
    );
  }
}
