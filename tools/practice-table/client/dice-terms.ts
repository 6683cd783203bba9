// `foundry.dice.terms`: the pieces of a formula.
import type { Data } from "../common/objects.ts";

/** `CONFIG.Dice`. Replace `randomUniform` to load the dice. */
export const diceConfig = { randomUniform: (): number => Math.random() };

interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export abstract class RollTerm {
  options: { flavor?: string } = {};
  _evaluated = false;

  static fromData({ class: name, evaluated = true, ...data }: Data): RollTerm {
    const Term = [Die, NumericTerm, OperatorTerm].find((Class) => Class.name === name);
    if (!Term) throw new Error(`The practice table does not offer the roll term ${String(name)}.`);
    return Object.assign(new Term(), data, { _evaluated: evaluated });
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(_options: { minimize?: boolean; maximize?: boolean } = {}): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...data } = Object.fromEntries(Object.entries(this));
    return JSON.parse(JSON.stringify({ class: this.constructor.name, ...data, evaluated }));
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number = 0 } = {}) {
    super();
    this.number = number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator = "+" } = {}) {
    super();
    this.operator = operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [] }: Partial<DiceTerm> = {}) {
    super();
    [this.number, this.faces, this.modifiers, this.results] = [number, faces, modifiers, results];
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override evaluate({ minimize = false, maximize = false } = {}): this {
    const face = (): number =>
      minimize ? 1 : maximize ? this.faces : Math.ceil((1 - diceConfig.randomUniform()) * this.faces);
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) this.#keepOrDrop(modifier);
    return super.evaluate();
  }

  getTooltipData(): Data {
    const { expression: formula, total, faces, flavor } = this;
    const rolls = this.results.map(({ result, discarded }) => {
      const marks = { discarded, min: !discarded && result === 1, max: !discarded && result === faces };
      const classes = ["die", `d${faces}`, ...Object.entries(marks).flatMap(([mark, on]) => (on ? mark : []))];
      return { result: String(result), classes: classes.join(" ") };
    });
    return { formula, total, faces, flavor, rolls };
  }

  #keepOrDrop(modifier: string): void {
    const [keep, count] = [modifier.startsWith("k"), Number(modifier.slice(2) || 1)];
    const active = this.results.filter((result) => result.active);
    const order = active.toSorted((a, b) => (modifier[1] === "h" ? b.result - a.result : a.result - b.result));
    for (const result of keep ? order.slice(count) : order.slice(0, count))
      Object.assign(result, { active: false, discarded: true });
  }
}

export class Die extends DiceTerm {}

function termOf(piece: string): RollTerm | undefined {
  if (/^[-+*/]$/.test(piece)) return new OperatorTerm({ operator: piece });
  const [, body = "", flavor] = /^([^[]*)(?:\[(.*)\])?$/.exec(piece) ?? [];
  const [, count, faces, keep] = /^(\d*)d(\d+)([kd][hl]\d*)?$/.exec(body.toLowerCase()) ?? [];
  const options = flavor ? { flavor } : {};
  if (/^\d+(\.\d+)?$/.test(body)) return Object.assign(new NumericTerm({ number: Number(body) }), { options });
  if (!faces) return undefined;
  return Object.assign(new Die({ number: Number(count || 1), faces: Number(faces), modifiers: keep ? [keep] : [] }), {
    options,
  });
}

export function parseTerms(formula: string): RollTerm[] {
  const terms = (formula.match(/[-+*/]|(?:\[[^\]]*\]|[^-+*/\s])+/g) ?? []).map(termOf);
  const shape = terms.map((term) => (term instanceof OperatorTerm ? term.operator : term ? "n" : "?")).join("");
  if (!/^[-+]*n([-+*/][-+]*n)*$/.test(shape))
    throw new Error(`The practice table cannot roll "${formula}": it offers NdS, kh, kl, dh, dl, +, -, * and /.`);
  return terms.filter((term) => term !== undefined);
}

/** Products come before sums. */
export function totalOf(terms: RollTerm[]): number {
  const parts: number[] = [];
  let operators = "";
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operators += term.operator;
      continue;
    }
    const value = Number(term.total) * (operators.split("-").length % 2 ? 1 : -1);
    if (operators.startsWith("*")) parts.push(Number(parts.pop()) * value);
    else parts.push(operators.startsWith("/") ? Number(parts.pop()) / value : value);
    operators = "";
  }
  return parts.reduce((sum, part) => sum + part, 0);
}
