import { LIMITS, sum } from "../core/limits";

/** Some dice, each worth `times` its face. With no sides, it is the plain number `times`. */
export interface Term {
  count: number;
  sides: number;
  times: number;
}

export type AmountFault = "unreadable" | "diceTimesDice" | "tooBig" | "nothing";
export type Amount = { ok: true; terms: Term[] } | { ok: false; fault: AmountFault };

const MOST_SIDES = 1000;

class Unreadable extends Error {
  readonly fault: AmountFault;

  constructor(fault: AmountFault = "unreadable") {
    super(fault);
    this.fault = fault;
  }
}

function tokensOf(typed: string): string[] {
  const plain = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\[\[|\]\]|\/r(oll)? |[$£€]/g, " ")
    .replace(/(gp|gold( pieces)?|bucks?|coins?)\.?\s*$/, "")
    .replaceAll(/(?<=\d)(?<!d\d+)[,. ](?=\d{3}(?!\d))/g, "")
    .replaceAll(/[x×✕·]|times/g, "*")
    .replaceAll(/[−–—~〜]|\bto\b/g, "-")
    .replaceAll(/(\d?)\s*d\s*/g, "$1d");
  return plain.match(/\d*d\d+|\d+|\S/g) ?? [];
}

function scaled(terms: Term[], by: number): Term[] {
  return terms.map((term) => ({ ...term, times: term.times * by }));
}

function multiply(left: Term[], right: Term[]): Term[] {
  const isPlain = (terms: Term[]): boolean => terms.every(({ sides }) => sides === 0);
  const [plain, other] = isPlain(left) ? [left, right] : [right, left];
  if (!isPlain(plain)) throw new Unreadable("diceTimesDice");
  return scaled(other, sum(plain.map(({ times }) => times)));
}

function readFactor(tokens: string[]): Term[] {
  const token = tokens.shift() ?? "";
  if (token === "(") {
    const terms = readSum(tokens);
    if (tokens.shift() !== ")") throw new Unreadable();
    return terms;
  }
  if (/^\d+$/.test(token)) return [{ count: 0, sides: 0, times: Number(token) }];
  const [, count, sides] = /^(\d*)d(\d+)$/.exec(token) ?? [];
  const term = { count: count === "" ? 1 : Number(count), sides: Number(sides), times: 1 };
  if (!(term.count > 0 && term.sides > 0)) throw new Unreadable();
  return [term];
}

function readProduct(tokens: string[]): Term[] {
  let terms = readFactor(tokens);
  while (tokens[0] === "*") {
    tokens.shift();
    terms = multiply(terms, readFactor(tokens));
  }
  return terms;
}

function readSum(tokens: string[]): Term[] {
  const terms = readProduct(tokens);
  while (tokens[0] === "+" || tokens[0] === "-") {
    const sign = tokens.shift() === "+" ? 1 : -1;
    terms.push(...scaled(readProduct(tokens), sign));
  }
  return terms;
}

/** "10-20" is any sum from 10 to 20, which one die can give. */
function readRange(tokens: string[]): Term[] | null {
  const [least, most] = (/^(\d+) - (\d+)$/.exec(tokens.join(" ")) ?? []).slice(1).map(Number);
  if (least === undefined || most === undefined || least >= most) return null;
  tokens.length = 0;
  return [
    { count: 1, sides: most - least + 1, times: 1 },
    { count: 0, sides: 0, times: least - 1 },
  ];
}

/** Reads dice as people write them. Foundry's own parser would take the x of `1d6x100` to mean exploding dice. */
export function readAmount(typed: string): Amount {
  try {
    if (typed.length > LIMITS.name) throw new Unreadable("tooBig");
    const tokens = tokensOf(typed);
    const terms = readRange(tokens) ?? readSum(tokens);
    if (tokens.length > 0) throw new Unreadable();
    const most = sum(terms.map(({ count, sides, times }) => Math.abs(times) * (count * sides || 1)));
    const unwieldy = terms.some(({ count, sides }) => count > LIMITS.pool || sides > MOST_SIDES);
    if (unwieldy || most > LIMITS.money) throw new Unreadable("tooBig");
    if (terms.length > 1 && rangeOf(terms).most === 0) throw new Unreadable("nothing");
    return { ok: true, terms };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, fault: error.fault };
    throw error;
  }
}

/** What the terms come to, never below 0. `thrown` gives the sum of one term's dice. */
export function amountOf(terms: readonly Term[], thrown: (term: Term) => number): number {
  return Math.max(0, sum(terms.map((term) => term.times * (term.sides === 0 ? 1 : thrown(term)))));
}

export function rangeOf(terms: readonly Term[]): { least: number; most: number } {
  const extreme = (sign: number): number =>
    amountOf(terms, ({ count, sides, times }) => (times * sign > 0 ? count * sides : count));
  return { least: extreme(-1), most: extreme(1) };
}
