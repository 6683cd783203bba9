import { ALL_DAY, type Period, PERIODS } from "../core/slots";

// Places written as text, first step: from lines to headings, notes and hours.

/** The words of the reader's language. `weekdays` gives each name its number, from 0. */
export interface Vocabulary {
  periods: Record<Period, string>;
  /** The words that join two periods into a range, beside the English ones. */
  through?: string[];
  weekdays: Record<string, number>;
}

export interface Hours {
  from: Period;
  to: Period;
}

/** A line that starts with its hours. With none, it is the place's general notes. */
export interface TimedLine {
  hours: Hours[];
  text: string;
}

export interface Outline {
  /** Blank when the text starts with no heading. */
  name: string;
  notes: string;
  lines: TimedLine[];
}

export const DASH = "[-‐‑‒–—―−~〜]";
const MOST_HEADING_WORDS = 8;

/** Any of these words, the longest first, as part of a pattern. */
export function anyOf(words: readonly string[]): string {
  const escaped = words.map((word) => word.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return `(?:${escaped.toSorted((a, b) => b.length - a.length).join("|")})`;
}

/** A name that was typed all in one case gets a capital on each word. Any other is left as it was meant. */
export function nameCase(name: string): string {
  if (name !== name.toLowerCase() && name !== name.toUpperCase()) return name;
  return name.toLowerCase().replaceAll(/(?<=^|[\s-])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** Without what an editor or Markdown puts around the words. */
function bare(line: string): { text: string; marked: boolean } {
  const plain = line
    .replaceAll(/[\u200b\ufeff]|\*\*|__/g, "")
    .replaceAll(/\s+/g, " ")
    .trim();
  const [lead = ""] =
    new RegExp(`^(?:(?:[#>•‣◦▪●○■·\uf0b7*+]|${DASH}(?!\\d)|\\d{1,3}[.)] ) ?)*`, "u").exec(plain) ?? [];
  const text = plain.slice(lead.length);
  const marked = lead.includes("#");
  return { text: /^[=_ ]*$/.test(text) ? "" : marked ? text.replace(/ #+$/, "") : text, marked };
}

/** A period may also have its English name, as in a text that someone else wrote. */
function hoursReader({ periods, through = [] }: Vocabulary): (text: string) => TimedLine | undefined {
  const period = `${anyOf([...Object.values(periods), ...PERIODS])}s?`;
  const range = `${period}(?: ?(?:${DASH}+|～|${anyOf([...through, "to", "until", "till", "through"])}) ?${period}){0,3}`;
  const one = `(?:${range}|all day|always)`;
  const start = new RegExp(`^[_]?(${one}(?: ?(?:, ?and|[,、]|and|&|/) ?${one}){0,3})[*_]?(.*)$`, "iu");
  const named = (word: string): Period | undefined =>
    PERIODS.find((each) => [periods[each].toLowerCase(), each].some((name) => word === name || word === `${name}s`));
  return (text) => {
    const [, head, tail = ""] = start.exec(text) ?? [];
    if (!head) return undefined;
    const ranges = head.toLowerCase().match(new RegExp(one, "giu")) ?? [];
    const ends = ranges.map((each) =>
      (each.match(new RegExp(period, "giu")) ?? []).flatMap((word) => named(word) ?? []),
    );
    // "Night Market" and "Night-watchman" start with a period, and are no hours.
    const gap = new RegExp(`^(?: ?[:：.][*_]?| ${DASH}+|${DASH}+ |[–—]|$${ends.flat().length > 1 ? "|,? " : ""})`, "u");
    if (!gap.test(tail)) return undefined;
    const hours = ends.map((each): Hours => ({ from: each[0] ?? ALL_DAY.from, to: each.at(-1) ?? ALL_DAY.to }));
    return { hours, text: tail.replace(gap, "").trim() };
  };
}

/** Letter case and blank lines must make no difference, so a heading is told by being short and no sentence. */
function couldHead(text: string): boolean {
  return text.split(" ").length <= MOST_HEADING_WORDS && !/[;；]|[.,!?…"”)。！？」]$|: .|：./.test(text);
}

/** Every word of the text is in one of the outlines. `means` says that a line has a meaning of its own. */
export function outlinesOf(text: string, vocabulary: Vocabulary, means: (line: string) => boolean): Outline[] {
  const readHours = hoursReader(vocabulary);
  const lines = text
    .normalize("NFC")
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map(bare)
    .filter((line) => line.text);
  const outlines: Outline[] = [];
  for (const [index, line] of lines.entries()) {
    const open = outlines.at(-1);
    const timed = readHours(line.text);
    const last = open?.lines.at(-1);
    // A heading, or hours that stand alone, are waiting for their text.
    const isAwaited = !!open && (last ? !last.text : !open.notes);
    const heads = couldHead(line.text) && !isAwaited && index + 1 < lines.length && !means(line.text);
    if (!timed && (line.marked || !open || heads)) {
      outlines.push({ name: nameCase(line.text.replace(/ ?:$/, "")), notes: "", lines: [] });
    } else if (timed) {
      if (open) open.lines.push(timed);
      else outlines.push({ name: "", notes: "", lines: [timed] });
    } else if (last) last.text = `${last.text} ${line.text}`.trim();
    else if (open) open.notes = `${open.notes}\n${line.text}`.trim();
  }
  return outlines;
}
