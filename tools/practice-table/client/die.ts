// The terms of a formula that are dice, and their modifiers.
import type { Data } from "../common/objects.ts";
import { classOf } from "./data-model.ts";
import { RollTerm, type Evaluation, type TermData } from "./dice-terms.ts";
import type { Roll } from "./dice.ts";

interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  /** What it counts as, if not what it shows. */
  count?: number;
}

interface DieData extends TermData {
  number?: number | Roll;
  faces?: number | Roll;
  modifiers?: string[];
  results?: Result[];
}

const amountOf = (part: number | Roll): number => (typeof part === "number" ? part : part.total);
const textOf = (part: number | Roll): string => (typeof part === "number" ? String(part) : `(${part.formula})`);

export class DiceTerm extends RollTerm {
  /** The method that each modifier calls. */
  static MODIFIERS: Record<string, string> = {};

  _number: number | Roll;
  _faces: number | Roll;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data }: DieData = {}) {
    super(data);
    [this._number, this._faces, this.modifiers, this.results] = [number, faces, modifiers, results];
    this._evaluated = results.length > 0;
  }

  get number(): number {
    return amountOf(this._number);
  }

  set number(number: number) {
    this._number = number;
  }

  get faces(): number {
    return amountOf(this._faces);
  }

  get expression(): string {
    return `${textOf(this._number)}d${textOf(this._faces)}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override get inner(): Roll[] {
    return [this._number, this._faces].filter((part) => typeof part !== "number");
  }

  async roll(): Promise<Result> {
    const result = { result: Math.ceil((1 - diceConfig.randomUniform()) * this.faces), active: true };
    this.results.push(result);
    return result;
  }

  /** The least or the most that the dice can show, or none of them. It heeds no modifier. */
  override _evaluateSync(options: Evaluation): this {
    super._evaluateSync(options);
    const [length, result] = [
      options.minimize || options.maximize ? this.number : 0,
      options.minimize ? 1 : this.faces,
    ];
    this.results = Array.from({ length }, () => ({ result, active: true }));
    return this;
  }

  override async _evaluateAsync(options: Evaluation): Promise<this> {
    await super._evaluateAsync(options);
    while (this.results.length < this.number) await this.roll();
    await this._evaluateModifiers();
    return this;
  }

  async _evaluateModifiers(): Promise<void> {
    const { MODIFIERS } = classOf<typeof DiceTerm>(this);
    for (const modifier of this.modifiers) {
      const method: unknown = Reflect.get(this, MODIFIERS[modifier.replace(/[^a-z].*/, "")] ?? "");
      if (typeof method !== "function") throw new Error(`The practice table does not offer the modifier ${modifier}.`);
      await method.call(this, modifier);
    }
  }

  getTooltipData(): Data {
    const { expression: formula, total, faces, flavor } = this;
    const rolls = this.results.map(({ result, discarded, rerolled }) => {
      const marks = { discarded, rerolled, min: !discarded && result === 1, max: !discarded && result === faces };
      const classes = ["die", `d${faces}`, ...Object.entries(marks).flatMap(([mark, on]) => (on ? mark : []))];
      return { result: String(result), classes: classes.join(" ") };
    });
    return { formula, total, faces, flavor, rolls };
  }
}

const numberIn = (modifier: string): number => Number(/\d+/.exec(modifier)?.[0] ?? 1);

export class Die extends DiceTerm {
  static override MODIFIERS: Record<string, string> = {
    r: "reroll",
    kh: "keep",
    kl: "keep",
    dh: "drop",
    dl: "drop",
    min: "minimum",
    max: "maximum",
  };

  /** `r1` rolls each 1 again, once. `r2=1` does that to at most two dice. */
  async reroll(modifier: string): Promise<void> {
    const [, most, face] = /^r(?:(\d*)=)?(\d*)$/.exec(modifier) ?? [];
    const unlucky = this.results.filter(({ active, result }) => active && result === Number(face || 1));
    for (const result of unlucky.slice(0, Number(most || Infinity))) {
      Object.assign(result, { active: false, rerolled: true });
      await this.roll();
    }
  }

  keep(modifier: string): void {
    discard(this.#inOrder(modifier).slice(numberIn(modifier)));
  }

  drop(modifier: string): void {
    discard(this.#inOrder(modifier).slice(0, numberIn(modifier)));
  }

  minimum(modifier: string): void {
    for (const result of this.results) if (result.result < numberIn(modifier)) result.count = numberIn(modifier);
  }

  maximum(modifier: string): void {
    for (const result of this.results) if (result.result > numberIn(modifier)) result.count = numberIn(modifier);
  }

  #inOrder(modifier: string): Result[] {
    const active = this.results.filter((result) => result.active);
    return active.toSorted((a, b) => (modifier[1] === "h" ? b.result - a.result : a.result - b.result));
  }
}

function discard(results: Result[]): void {
  for (const result of results) Object.assign(result, { active: false, discarded: true });
}

interface DiceConfig {
  /** Replace it to load the dice. */
  randomUniform(): number;
  terms: { d: typeof Die };
  /** The first is the default. */
  rolls: (typeof Roll)[];
}

/** `CONFIG.Dice`. */
export const diceConfig: DiceConfig = { randomUniform: () => Math.random(), terms: { d: Die }, rolls: [] };
