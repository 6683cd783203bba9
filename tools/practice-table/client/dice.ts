import { asData, asList, getProperty, type Data } from "../common/objects.ts";
import { classOf } from "./data-model.ts";
import { OperatorTerm, RollTerm, totalOf, type Evaluation } from "./dice-terms.ts";
import { diceConfig, DiceTerm } from "./die.ts";
import { parseTerms, termFromData } from "./formula.ts";
import { documentClass, game, host, screen } from "./state.ts";

export const DICE_SOUND = "sounds/dice.wav";

interface Rendering extends Data {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  terms: RollTerm[];
  readonly data: object;
  readonly options: Data;
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    this.terms = new.target.parse(formula, data);
    [this.data, this.options, this._formula] = [data, options, this.formula];
  }

  static get defaultImplementation(): typeof Roll {
    return diceConfig.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: object = {}): RollTerm[] {
    return parseTerms(this.replaceFormulaData(formula, data, { missing: "0" }), this.defaultImplementation);
  }

  /** A roll of terms that are all rolled already is itself rolled. */
  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = Object.assign(new this(Roll.getFormula(terms), {}, options), { terms });
    const isRolled = terms.every((term) => term._evaluated || term instanceof OperatorTerm);
    return isRolled ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  static getFormula(terms: RollTerm[]): string {
    return terms
      .map((term) => term.formula)
      .join("")
      .replaceAll("  ", " ")
      .trim();
  }

  /** Drops the operators that have nothing to work on. */
  static simplifyTerms(terms: RollTerm[]): RollTerm[] {
    const isIdle = terms[0] instanceof OperatorTerm && terms[0].operator !== "-";
    return terms.slice(Number(isIdle), terms.at(-1) instanceof OperatorTerm ? -1 : undefined);
  }

  static safeEval(expression: string): number {
    return new Roll(expression).evaluateSync().total;
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path) ?? missing ?? reference;
      // oxlint-disable-next-line typescript/no-base-to-string -- a system's roll data holds objects that print as formulas
      return typeof value === "boolean" ? String(Number(value)) : String(value).trim();
    });
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  /** A subclass is found again by its name, so it must be listed in `CONFIG.Dice.rolls`. */
  static fromData(data: Data): Roll {
    const Class =
      (data.class ?? this.name) === this.name ? this : diceConfig.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(String(data.formula), {}, asData(data.options));
    if (!data.evaluated) return roll;
    const terms = asList(data.terms).map((term) => termFromData(term, this.defaultImplementation));
    return Object.assign(roll, { terms, _total: data.total, _evaluated: true });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => [
      ...term.inner.flatMap(({ dice }) => dice),
      ...(term instanceof DiceTerm ? [term] : []),
    ]);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  /** 0 until it has been evaluated. */
  get total(): number {
    return this._total ?? 0;
  }

  get isDeterministic(): boolean {
    return !this.dice.length;
  }

  clone(): Roll {
    return new (classOf<typeof Roll>(this))(this._formula, this.data, this.options);
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    this.#begin();
    for (const term of this.terms) await term.evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  evaluateSync(options: Evaluation = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize && options.strict !== false)
      throw new Error("Dice cannot be evaluated synchronously.");
    this.#begin();
    for (const term of this.terms) term._evaluateSync(options)._evaluated = true;
    this._total = totalOf(this.terms);
    return this;
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  roll(options: Evaluation = {}): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options: Evaluation = {}): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map((die) => die.getTooltipData());
    return screen().template(classOf<typeof Roll>(this).TOOLTIP_TEMPLATE, { parts });
  }

  async render({ template = classOf<typeof Roll>(this).CHAT_TEMPLATE, ...options }: Rendering = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return screen().template(template, await this._prepareChatRenderContext(options));
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: Rendering = {}): Promise<Data> {
    const user = game.userId;
    if (isPrivate) return { user, formula: "???", flavor: null, tooltip: "", total: "?" };
    const total = Number(this.total.toFixed(2));
    return {
      user,
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const mode = modeSetting();
    const message = { content: String(this.total), sound: DICE_SOUND, ...data, rolls: [this] };
    if (options.create === false) return new (documentClass("ChatMessage"))(message).toObject();
    return documentClass("ChatMessage").create(message, { [mode]: options[mode] ?? game.settings.get("core", mode) });
  }

  #begin(): void {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable.");
    this._evaluated = true;
  }
}

// It is given here, since it must know every kind of term, and each of those must know `RollTerm`.
Object.assign(RollTerm, { fromData: (data: Data) => termFromData(data, Roll.defaultImplementation) });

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
