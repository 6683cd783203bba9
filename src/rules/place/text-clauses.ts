import { LIMITS } from "../core/limits";
import { find } from "../core/state";
import { readAmount } from "./amount";
import { MOST_CHANCE, type Tier } from "./place";
import { anyOf, DASH, nameCase, type Vocabulary } from "./text-lines";

// Places written as text, second step: what one clause says. The phrases are English.

export interface Person {
  name: string;
  /** Whatever else is said of them. */
  notes: string;
  wants: string;
  knows: string;
  scores: Partial<Record<"skill" | "stamina" | "luck" | "socialClass", number>>;
  specials: { name: string; rating: number }[];
}

export interface Clause {
  text: string;
  /** What it says of the whole place. */
  closedDays?: number[];
  tier?: Tier;
  meal?: number;
  bed?: number;
  /** What it says of its own hours. */
  closed?: true;
  chance?: number;
  test?: { test: string; modifier: number };
  amount?: { amount: string; amountName: string };
  table?: string;
  person?: Person;
  /** The words that said none of that. */
  unread: string[];
}

type Meaning = Omit<Clause, "text" | "unread">;
type Found = Partial<Record<string, string>>;
/** A pattern, and what it means. Words that turn out to mean nothing are left unread. */
type Phrase = [pattern: string, meaning: (found: Found) => Meaning | undefined];

/** Stands for words that have been read. */
const READ = "\ue000";
const NUMBER = "\\d{1,3}(?:[,.]\\d{3})+|\\d+";
const COIN = "(?:gp|gold(?: pieces)?|coins?|bucks?)\\b";
const TO = ` ?(?:${DASH}+|to|or) ?`;
const WORDS = "\\p{L}[\\p{L}'’ \\-‐‑‒–—―−]{0,60}?";
const DICE = "\\(?\\d{0,3} ?d ?\\d+(?: ?\\+ ?\\d+)?\\)?(?: ?[x×*] ?(?:" + NUMBER + "))?";
const SCORES = { skill: "skill", stamina: "stamina", luck: "luck", "social class": "socialClass" } as const;

function numberIn(digits: string | undefined, otherwise: number = NaN): number {
  return digits ? Number(digits.replaceAll(/[,.]/g, "")) : otherwise;
}

/** The same words, however they were typed. */
function evened(words: string): string {
  const lower = words.trim().toLowerCase().replaceAll(new RegExp(DASH, "g"), "-");
  return lower.replace(/^\p{L}/u, (letter) => letter.toUpperCase());
}

function closure({ weekdays }: Vocabulary): Phrase {
  const days = new Map(Object.entries(weekdays).map(([name, day]) => [name.toLowerCase(), day]));
  const day = anyOf([...days.keys()]);
  const last = Math.max(...days.values());
  const pattern = `\\b(?:closed|shut)(?: all day)?(?: on| every)? (?<days>${day}s?(?: ?(?:, ?and|,|and|&|/|to|${DASH}+) ?${day}s?){0,12})(?!\\p{L})`;
  const read = (found: Found): Meaning => {
    const closedDays: number[] = [];
    for (const [, through, name = ""] of (found.days ?? "").matchAll(
      new RegExp(`((?:to|${DASH}) ?)?(${day})`, "giu"),
    )) {
      const end = days.get(name.toLowerCase()) ?? 0;
      const start = through ? (closedDays.at(-1) ?? end) : end;
      for (let each = start; each !== end; each = (each + 1) % (last + 1)) closedDays.push(each);
      closedDays.push(end);
    }
    return { closedDays };
  };
  return [pattern, read];
}

function credit(found: Found): Meaning | undefined {
  const min = numberIn(found.min, 1);
  const max = numberIn(found.max);
  const interest = numberIn(found.interest);
  const upToClass = numberIn(found.rank, LIMITS.socialClass);
  const fits = min <= max && max <= LIMITS.money && interest <= LIMITS.interest && upToClass <= LIMITS.socialClass;
  return fits ? { tier: { upToClass, min, max, interest } } : undefined;
}

function price(service: "meal" | "bed"): Phrase[1] {
  return (found) => (numberIn(found.price) <= LIMITS.money ? { [service]: numberIn(found.price) } : undefined);
}

function chance({ low, high = low, count }: Found): Meaning | undefined {
  const faces = count ? Number(count) : Number(high) - Number(low) + 1;
  return faces >= 1 && faces <= MOST_CHANCE ? { chance: faces } : undefined;
}

function test({ sign, size, name = "" }: Found): Meaning | undefined {
  const modifier = sign === "+" ? Number(size) : 0 - Number(size);
  return Math.abs(modifier) <= LIMITS.bonus ? { test: { test: evened(name), modifier } } : undefined;
}

function amount({ dice = "", name = "" }: Found): Meaning | undefined {
  return readAmount(dice).ok ? { amount: { amount: dice.toLowerCase(), amountName: name.toLowerCase() } } : undefined;
}

/** A very short name is taken for initials. */
function table({ name = "" }: Found): Meaning {
  return { table: name.length > 3 ? evened(name) : name.toUpperCase() };
}

function person({ who = "", numbers = "" }: Found): Meaning | undefined {
  const [first = "", ...about] = who.split(/[,(]/).map((part) => part.replace(/[ :)]+$/, "").trim());
  const name = nameCase(first);
  const notes = about.filter(Boolean).join(", ");
  const made: Person = { name, notes, wants: "", knows: "", scores: {}, specials: [] };
  for (const [, what = "", digits] of numbers.matchAll(new RegExp(`(${WORDS}):? (\\d+)`, "gu"))) {
    const score = find(SCORES, what.toLowerCase());
    if (Number(digits) > (score === "socialClass" ? LIMITS.socialClass : LIMITS.score)) return undefined;
    if (score) made.scores[score] = Number(digits);
    else made.specials.push({ name: nameCase(evened(what).toLowerCase()), rating: Number(digits) });
  }
  return name && name.length <= LIMITS.name ? { person: made } : undefined;
}

const RANGE = `(?<low>[1-6])(?:${TO}(?<high>[1-6]))?(?!\\d)`;
const MODIFIER = `(?<sign>\\+|${DASH}) ?(?<size>\\d+)`;
const PRICE = `:?(?: costs?| at| for| are)? [$£€]?(?<price>${NUMBER})(?: ?${COIN})?`;

const PHRASES: Phrase[] = [
  [
    `^(?:npc:? )?(?<who>[^${READ}]{1,200}?)[ ,:(]+(?<numbers>(?:skill|stamina):? \\d+(?:,? ${WORDS}:? \\d+(?=[,.)]|$| \\p{L})){0,30})\\)?`,
    person,
  ],
  ["^npc:? (?<who>.{1,200}?)\\.?$", person],
  [
    `(?:(?:will )?(?:extend|lend|loan|offer)s? )?(?:up to |(?<min>${NUMBER})${TO})(?<max>${NUMBER})(?: ?${COIN})?(?: (?:of |in )?credit)? at (?<interest>\\d+) ?%(?: interest)?(?: to(?: \\p{L}+){0,3} social class (?<rank>\\d+) (?:or|and) (?:less|lower|below|under))?`,
    credit,
  ],
  [`\\bmeals?${PRICE}`, price("meal")],
  [`\\b(?:rooms?|beds?)${PRICE}(?: (?:a|per) night)?`, price("bed")],
  [`\\b(?:on )?(?:a )?1?d6[,:]? (?:of |on )?${RANGE}`, chance],
  [`\\b(?:on )?(?:a )?${RANGE} on (?:a )?1?d6\\b`, chance],
  [`\\b(?<count>[1-6])(?: |${DASH})in(?: |${DASH})6\\b(?: chance)?`, chance],
  [`\\(${MODIFIER}(?: to| on)? (?<name>${WORDS})\\)`, test],
  [`\\((?<name>${WORDS}),? ${MODIFIER}\\)`, test],
  [`\\b(?:keeps|holds|has) (?<dice>${DICE}) ?(?<name>(?:${COIN})?(?: ?(?:on|in) hand)?)(?=[,.]|$)`, amount],
  ["\\broll(?: once)? on (?:the |a )?(?<name>.{1,60}?) table\\b", table],
  [`^(?:closed|shut|locked)(?= ?(?:[,.:(${READ}]|${DASH} |$))`, () => ({ closed: true })],
];

/** A clause ends at a semicolon, a line's end or a full stop, but not at that of a title or an initial. */
function clausesIn(text: string): string[] {
  const clauses = text.split(/(?<=;) ?|\n|(?<=[.!?])(?<!\b(?:mrs?|ms|dr|st|capt|prof|\p{L})\.) /iu);
  return clauses.filter((clause) => clause.trim());
}

export function clauseReader(vocabulary: Vocabulary): (text: string) => Clause[] {
  const phrases = [closure(vocabulary), ...PHRASES].map(([pattern, meaning]) => ({
    pattern: new RegExp(pattern, "iu"),
    meaning,
  }));
  const read = (text: string): Clause => {
    const said: Meaning = {};
    let left = text.replace(/;$/, "");
    for (const { pattern, meaning } of phrases) {
      const match = pattern.exec(left);
      const meant = match && meaning(match.groups ?? {});
      // A clause holds one of each thing, so a second is left unread.
      if (!meant || Object.keys(meant).some((key) => key in said)) continue;
      Object.assign(said, meant);
      left = left.replace(pattern, READ);
    }
    const unread = left.split(READ).map((part) => part.replaceAll(/^[ ,.:]+|[ ,.:]+$/g, ""));
    return { ...said, text, unread: unread.filter((part) => /[\p{L}\p{N}]/u.test(part)) };
  };
  return (text) => clausesIn(text).map(read);
}
