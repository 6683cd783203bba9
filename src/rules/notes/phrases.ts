// What a phrase means, if the whole of it fits one of a language's templates. Nothing is rounded: a sum or a chance that
// the game cannot hold exactly becomes a question.
import { LIMITS } from "../core/limits";
import { keysOf } from "../core/records";
import { readAmount } from "../place/amount";
import { MOST_CHANCE, type Tier } from "../place/place";
import type { Person } from "./people";
import { type Calendar, type Hours, hoursFilled, hoursOutside } from "./when";
import { type Blanks, blanksIn, EDGE, fold, inAnyLanguage, type Language, LANGUAGES, patternOf, whole } from "./words";

export type Meaning =
  /** With no days it is every day, and with no hours it is those of its line. `byOpening` is what "Open 9-5" leaves. */
  | { kind: "closed"; days: number[]; hours: Hours[]; byOpening?: true }
  | { kind: "meal" | "bed"; price: number }
  | { kind: "credit"; tier: Tier }
  | { kind: "chance"; chance: number }
  | { kind: "test"; test: string; modifier: number }
  | { kind: "amount"; amount: string; amountName: string }
  | { kind: "table"; table: string }
  | { kind: "person"; person: Person };

export interface Found {
  meaning: Meaning;
  /** The words that the GM must put a number to. */
  asks?: string;
}

export interface Phrase {
  found: Found[];
  /** The words that its template left free, such as what a chance is of. */
  text: string;
  /** Its language's words for "not", "unless" and the like. */
  hedge: RegExp;
}

const FACES = 6;
const WHOLE = "\\d{1,3}(?:[,. ]\\d{3})+(?!\\d)|\\d+(?!\\d)";
const NUMBER = `(?:(?:${WHOLE})(?:[,./]\\d\\d?| ?[½¼¾]| \\d/\\d)?|[½¼¾])`;
const COIN = inAnyLanguage(({ words }) => words.coin);
const OTHER_COIN = inAnyLanguage(({ words }) => words.otherCoin);
const MONEY = `(?:${COIN}|${OTHER_COIN}|[$£€])${EDGE}`;
const TO = ` ?(?:-+|${inAnyLanguage(({ words }) => words.through)}) ?`;
const DIE = inAnyLanguage(({ words }) => words.die);
/** Japanese names the coin first, and counts it after. */
const PRICE = `(?:- )?(?:(?:r?[$£€]|金貨|銀貨|銅貨) ?${NUMBER}枚?|(?:${NUMBER}${TO})?${NUMBER} ?${MONEY}(?: ${NUMBER} ?${MONEY})?)`;

/** A template finds roughly where a sum is, and one pattern then checks it. A copy in each would be slow to compile. */
const SOME_SUM = "(?:[^a-z]{0,6}|r\\$ ?)[\\d½¼¾].{0,40}?";
const SUMS = {
  price: whole(PRICE),
  sum: whole(`(?:${PRICE}|${NUMBER})`),
  range: whole(`(?:[$£€]|金貨)?(?:${NUMBER}${TO})?[$£€]?${NUMBER}(?: ?${MONEY}|枚)?`),
  money: whole(MONEY),
};

const BLANKS = {
  when: ".{1,100}",
  text: ".{1,300}?",
  name: ".{1,60}?",
  price: SOME_SUM,
  sum: SOME_SUM,
  range: SOME_SUM,
  interest: "\\d+ ?%",
  percent: "\\d+ ?%",
  rank: "\\d+",
  count: "\\d+(?!\\d)",
  sides: "\\d+(?!\\d)",
  die: `1?${DIE}\\d+(?!\\d)`,
  faces: `\\d+(?:(?:${TO}| or )\\d+|\\+)?`,
  dice: `\\(?\\d{0,3} ?${DIE} ?\\d+(?: ?\\+ ?\\d+)?\\)?(?: ?[x×*] ?(?:${WHOLE}))?`,
  money: "\\D{1,25}?",
};

const NUMBERS = new RegExp(NUMBER, "g");
const IN_OWN_COIN = new RegExp(`^[^a-z銀銅]*(?:${TO}[^a-z]*)?(?:${COIN}|r\\$.*)?$`);
const ANY_DIE = new RegExp(DIE);

/** NaN for a fraction. */
function wholeNumber(digits: string): number {
  return Number(/^\d+$/.exec(digits.replace(/[,.]00?$/, "").replaceAll(/[,. ](?=\d{3})/g, ""))?.[0]);
}

/** The numbers of a sum of money, and whether they are whole and in the game's own coin. */
function moneyIn(words: string): { numbers: number[]; isExact: boolean } {
  const numbers = (fold(words).match(NUMBERS) ?? []).map(wholeNumber);
  return { numbers, isExact: IN_OWN_COIN.test(fold(words)) && !numbers.some(Number.isNaN) };
}

function priceOf(kind: "meal" | "bed", { price, sum }: Blanks): Found[] {
  const words = (price ?? sum ?? "").replace(/^[^\d\s] (?=\d)/, (mark) => (/[$£€]/.test(mark) ? mark : ""));
  const { numbers, isExact } = moneyIn(words);
  const [first = 0] = numbers;
  if (!isExact || numbers.length > 1) return [{ meaning: { kind, price: 0 }, asks: words }];
  return first <= LIMITS.money ? [{ meaning: { kind, price: first } }] : [];
}

function credit({ range = "", interest: rate = "", rank }: Blanks): Found[] {
  const { numbers, isExact } = moneyIn(range);
  const min = numbers.length > 1 ? (numbers[0] ?? 1) : 1;
  const max = numbers.at(-1) ?? 0;
  const interest = Number.parseInt(fold(rate));
  const upToClass = rank ? Number(fold(rank)) : LIMITS.socialClass;
  if (min > max || max > LIMITS.money || interest > LIMITS.interest || upToClass > LIMITS.socialClass) return [];
  if (isExact) return [{ meaning: { kind: "credit", tier: { upToClass, min, max, interest } } }];
  return [{ meaning: { kind: "credit", tier: { upToClass, min: 1, max: 1, interest } }, asks: range }];
}

function oddsIn({ die, faces = "", count, sides, percent }: Blanks): [ways: number, of: number] {
  const numbersIn = (words: string = ""): number[] => (fold(words).match(/\d+/g) ?? []).map(Number);
  if (percent) return [numbersIn(percent)[0] ?? 0, 100];
  if (!die) return [numbersIn(count)[0] ?? 0, numbersIn(sides)[0] ?? FACES];
  const of = numbersIn(die).at(-1) ?? FACES;
  const [low = 0, high = faces.endsWith("+") ? of : low] = numbersIn(faces);
  if (low < 1 || high > of) return [0, of];
  return [/ or /i.test(faces) ? 2 : high - low + 1, of];
}

function chance(blanks: Blanks): Found[] {
  const [ways, of] = oddsIn(blanks);
  if (ways < 1 || ways >= of) return [];
  const faces = (ways * FACES) / of;
  if (Number.isInteger(faces)) return [{ meaning: { kind: "chance", chance: faces } }];
  return [{ meaning: { kind: "chance", chance: 0 }, asks: blanks.percent ?? `${ways}/${of}` }];
}

function closed({ when: words }: Blanks, calendar: Calendar): Found[] {
  if (words === undefined) return [{ meaning: { kind: "closed", days: [], hours: [] } }];
  const when = calendar.read(words);
  if (!when || (when.hasBareNumber && !when.hasRange)) return [];
  const { days } = when;
  const hours = hoursFilled(when);
  if (when.stretches.length > 0 && hours.length === 0) return [];
  // "Sundays and at night" is two things, where "Sunday nights" is one.
  if (!when.isList || days.length === 0 || hours.length === 0) return [{ meaning: { kind: "closed", days, hours } }];
  return [{ meaning: { kind: "closed", days, hours: [] } }, { meaning: { kind: "closed", days: [], hours } }];
}

/** "Open on Sunday" and "open at night" do not say that it is closed at other times. A range does, and so does "only". */
function open({ when: words = "" }: Blanks, calendar: Calendar, isOnly: boolean): Found[] {
  const when = calendar.read(words);
  if (!when) return [];
  const isAllWeek = when.days.length === 0;
  const isEveryOpenDay = !isAllWeek && (isOnly || when.days.length > calendar.week / 2);
  const days = Array.from({ length: calendar.week }, (_, day) => day).filter((day) => !when.days.includes(day));
  const hours = when.hasRange || (isOnly && when.stretches.length > 0) ? hoursOutside(when) : [];
  const meanings: Meaning[] = [];
  if (isEveryOpenDay && days.length > 0) meanings.push({ kind: "closed", days, hours: [], byOpening: true });
  if (hours.length > 0)
    meanings.push({ kind: "closed", days: isEveryOpenDay ? [] : when.days, hours, byOpening: true });
  return meanings.map((meaning) => ({ meaning }));
}

function amount({ dice = "", money = "" }: Blanks, phrase: string): Found[] {
  const typed = fold(dice).replace(ANY_DIE, "d");
  const after = phrase.slice(phrase.indexOf(dice) + dice.length).trim();
  const amountName = (after.includes(money) ? after : money).toLowerCase();
  return readAmount(typed).ok ? [{ meaning: { kind: "amount", amount: typed, amountName } }] : [];
}

/** The same words, however they were typed. */
function evened(words: string): string {
  const lower = words.toLowerCase().replaceAll(/[‐‑‒–—―−]/g, "-");
  return lower.replaceAll(/^["“„«「 ]+|["”“»」 ]+$/g, "").replace(/^\p{L}/u, (letter) => letter.toUpperCase());
}

type Kind = keyof Language["phrases"];

const READERS: Record<Kind, (blanks: Blanks, calendar: Calendar, phrase: string) => Found[]> = {
  closed,
  open: (blanks, calendar) => open(blanks, calendar, false),
  openOnly: (blanks, calendar) => open(blanks, calendar, true),
  meal: (blanks) => priceOf("meal", blanks),
  bed: (blanks) => priceOf("bed", blanks),
  credit,
  chance,
  amount: (blanks, _calendar, phrase) => amount(blanks, phrase),
  // A very short name is taken for initials.
  table: ({ name = "" }) => [
    { meaning: { kind: "table", table: name.length > 3 ? evened(name) : name.toUpperCase() } },
  ],
};

const NEEDS_NUMBER: readonly Kind[] = ["meal", "bed", "credit", "chance", "amount"];

const TEMPLATES = LANGUAGES.flatMap(({ phrases, words }) => {
  const hedge = new RegExp(`${EDGE}${patternOf(words.hedge)}${EDGE}`);
  return keysOf(phrases).flatMap((kind) =>
    phrases[kind].map((template) => ({ kind, hedge, pattern: whole(patternOf(template, BLANKS)) })),
  );
});
const WITHOUT_NUMBERS = TEMPLATES.filter(({ kind }) => !NEEDS_NUMBER.includes(kind));

export function phraseOf(text: string, calendar: Calendar, folded: string = fold(text)): Phrase | undefined {
  for (const { kind, hedge, pattern } of /[\d½¼¾]/.test(folded) ? TEMPLATES : WITHOUT_NUMBERS) {
    const blanks = blanksIn(pattern, text, folded);
    const hasSums = blanks && keysOf(SUMS).every((name) => !blanks[name] || SUMS[name].test(fold(blanks[name])));
    const found = hasSums ? READERS[kind](blanks, calendar, text) : [];
    if (found.length > 0) return { found, text: blanks?.text ?? "", hedge };
  }
  return undefined;
}

const SKILL = "[^\\d,;:()+]{2,40}?";
const MODIFIERS = [
  whole(`(?<sign>[+-]) ?(?<size>\\d+)(?: to| on| auf| en| al| na)? ?(?<name>${SKILL})`),
  whole(`(?<name>${SKILL})[,:]? ?(?<sign>[+-]) ?(?<size>\\d+)`),
];
const TESTED = new RegExp(`${EDGE}${inAnyLanguage(({ words }) => words.tests)}`);

/** What is in brackets, as in "(-2 climbing)". "(-5 degrees)" has the same form, so `isKnown` says if it names a skill. */
export function testIn(text: string): { meaning: Meaning & { kind: "test" }; isKnown: boolean } | undefined {
  const { sign, size, name } = MODIFIERS.map((pattern) => blanksIn(pattern, text)).find(Boolean) ?? {};
  if (!sign || !size || !name || Number(fold(size)) > LIMITS.bonus) return undefined;
  const modifier = Number(fold(sign + size)) + 0;
  return { meaning: { kind: "test", test: evened(name), modifier }, isKnown: TESTED.test(fold(name)) };
}

/** A meaning with the GM's answer to its question. Nothing if the answer does not fit. */
export function answered(meaning: Meaning, value: number): Meaning | undefined {
  if (meaning.kind === "chance") return value >= 1 && value <= MOST_CHANCE ? { ...meaning, chance: value } : undefined;
  if (meaning.kind === "credit") return value >= 1 ? { ...meaning, tier: { ...meaning.tier, max: value } } : undefined;
  return meaning.kind === "meal" || meaning.kind === "bed" ? { ...meaning, price: value } : undefined;
}
