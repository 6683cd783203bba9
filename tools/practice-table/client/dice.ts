import { asData, asList, type Data } from "../common/objects.ts";
import { documentClass, game, host } from "./state.ts";

/** `CONFIG.Dice`. Replace `randomUniform` to load the dice. */
export const diceConfig = { randomUniform: (): number => Math.random() };

export const DICE_SOUND = "sounds/dice.wav";

interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

interface Die {
  class: "Die";
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];
}

type Term = Die | { class: "NumericTerm"; number: number } | { class: "OperatorTerm"; operator: string };

function parse(formula: string): Term[] {
  const pieces = formula
    .replaceAll(" ", "")
    .split(/([+-])/)
    .filter(Boolean);
  return pieces.map((piece): Term => {
    if (piece === "+" || piece === "-") return { class: "OperatorTerm", operator: piece };
    if (/^\d+$/.test(piece)) return { class: "NumericTerm", number: Number(piece) };
    const [, count, faces, keep] = /^(\d*)d(\d+)(k[hl]\d*)?$/i.exec(piece) ?? [];
    if (!faces) throw new Error(`The practice table cannot roll "${formula}": it offers NdS, kh, kl, + and -.`);
    return {
      class: "Die",
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: keep ? [keep] : [],
      results: [],
    };
  });
}

function throwDice({ number, faces, modifiers: [keep] }: Die): Result[] {
  const results: Result[] = Array.from({ length: number }, () => ({
    result: Math.ceil((1 - diceConfig.randomUniform()) * faces),
    active: true,
  }));
  if (!keep) return results;
  const best = results.toSorted((a, b) => (keep.startsWith("kh") ? b.result - a.result : a.result - b.result));
  for (const result of best.slice(Number(keep.slice(2) || 1)))
    Object.assign(result, { active: false, discarded: true });
  return results;
}

function valueOf(term: Exclude<Term, { class: "OperatorTerm" }>): number {
  return term.class === "Die" ? term.results.reduce((sum, die) => sum + (die.active ? die.result : 0), 0) : term.number;
}

export class Roll {
  terms: Term[];
  total: number | undefined;
  readonly formula: string;
  readonly options: Data;
  _evaluated = false;

  constructor(formula: string, _data: Data = {}, options: Data = {}) {
    this.terms = parse(formula);
    this.formula = formula.replaceAll(" ", "").replace(/(?<=.)[+-]/g, " $& ");
    this.options = options;
  }

  static fromData(data: Data): Roll {
    const roll = new this(String(data.formula), {}, asData(data.options));
    // The terms are those that `toJSON` wrote.
    if (data.evaluated) Object.assign(roll, { terms: asList(data.terms), total: data.total, _evaluated: true });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get dice(): (Die & { total: number })[] {
    return this.terms.filter((term) => term.class === "Die").map((die) => ({ ...die, total: valueOf(die) }));
  }

  async evaluate(_options: { allowInteractive?: boolean } = {}): Promise<this> {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable.");
    this._evaluated = true;
    let sign = 1;
    this.total = 0;
    for (const term of this.terms) {
      if (term.class === "Die") term.results = throwDice(term);
      if (term.class !== "OperatorTerm") this.total += sign * valueOf(term);
      sign = term.class !== "OperatorTerm" ? 1 : term.operator === "-" ? -sign : sign;
    }
    return this;
  }

  toJSON(): Data {
    const { options, formula, terms, total } = this;
    return {
      class: "Roll",
      options,
      dice: [],
      formula,
      terms: JSON.parse(JSON.stringify(terms)),
      total,
      evaluated: this._evaluated,
    };
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const mode = modeSetting();
    const message = { content: String(this.total), sound: DICE_SOUND, ...data, rolls: [this] };
    return documentClass("ChatMessage").create(message, { [mode]: options[mode] ?? game.settings.get("core", mode) });
  }
}

/** The name of the core setting, and of the create option, that says who sees a roll. */
export const modeSetting = (): string => (host.generation === 13 ? "rollMode" : "messageMode");

/** This generation's visibility modes, with their labels. */
export function modes(): Record<string, { label: string }> {
  const labels = { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Only me" };
  const named =
    host.generation === 13
      ? Object.entries(labels).map(([mode, label]) => [`${mode}roll`, label])
      : Object.entries({ ...labels, ic: "In character" });
  return Object.fromEntries(named.map(([mode, label]) => [mode, { label }]));
}
