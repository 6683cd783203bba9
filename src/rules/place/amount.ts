// Reads an amount that a GM has typed, such as "2d6 x 40 gp" or "10-20". The text is tidied and cut into tokens, and a
// recursive-descent parser (sum, product, factor) takes them off the front of the list. The result is a sum of `Term`s.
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
    // Foundry's inline-roll marks, and the name of the money.
    .replaceAll(/\[\[|\]\]|\/r(oll)? |[$£€]/g, " ")
    .replace(/(gp|gold( pieces)?|bucks?|coins?)\.?\s*$/, "")
    // A separator of thousands, but not the space in "d6 100".
    .replaceAll(/(?<=\d)(?<!d\d+)[,. ](?=\d{3}(?!\d))/g, "")
    // Every way to write "times" and "minus" or "to", and spaces around the d.
    .replaceAll(/[x×✕·]|times/g, "*")
    .replaceAll(/[−–—~〜]|\bto\b/g, "-")
    .replaceAll(/(\d?)\s*d\s*/g, "$1d");
  return plain.match(/\d*d\d+|\d+|\S/g) ?? [];
}

function scaled(terms: Term[], by: number): Term[] {
  return terms.map((term) => ({ ...term, times: term.times * by }));
}

function multiply(left: Term[], right: Term[]): Term[] {
  const isNumber = (terms: Term[]): boolean => terms.every(({ sides }) => sides === 0);
  const valueOf = (terms: Term[]): number => sum(terms.map(({ times }) => times));
  if (isNumber(left)) return scaled(right, valueOf(left));
  if (isNumber(right)) return scaled(left, valueOf(right));
  throw new Unreadable("diceTimesDice");
}

function readFactor(tokens: string[]): Term[] {
  const token = tokens.shift() ?? "";
  if (token === "(") {
    const terms = readSum(tokens);
    if (tokens.shift() !== ")") throw new Unreadable();
    return terms;
  }
  if (/^\d+$/.test(token)) return [{ count: 0, sides: 0, times: Number(token) }];
  const dice = /^(\d*)d(\d+)$/.exec(token);
  if (!dice) throw new Unreadable();
  const term = { count: dice[1] ? Number(dice[1]) : 1, sides: Number(dice[2]), times: 1 };
  if (term.count === 0 || term.sides === 0) throw new Unreadable();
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
  const range = /^(\d+) - (\d+)$/.exec(tokens.join(" "));
  if (!range) return null;
  const least = Number(range[1]);
  const most = Number(range[2]);
  if (least >= most) return null;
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
  // A term that is subtracted gives the most when its dice are lowest.
  const least = amountOf(terms, ({ count, sides, times }) => (times < 0 ? count * sides : count));
  const most = amountOf(terms, ({ count, sides, times }) => (times > 0 ? count * sides : count));
  return { least, most };
}
