// Plain text into Markdown, a line at a time. Each editor's bullets become Markdown's, and lines that a PDF or a mail
// program wrapped are joined, so that every line break that is left is one that the writer meant.
import { fold, inAnyLanguage, isCaseless, isNameCased, wordCount } from "./words";

/** What the later steps can say of a line's words. */
export interface Signs {
  /** Where its hours end, or 0 if it starts with none. */
  labelEnd(text: string): number;
  /** Whether its first clause, or its last, has a meaning. */
  startsWithMeaning(text: string): boolean;
  endsWithMeaning(text: string): boolean;
}

interface Line {
  quote: string;
  indent: number;
  bullet: string;
  text: string;
  /** As it was written. */
  raw: string;
  /** Markdown gives it a meaning by itself, so nothing is joined to it. */
  isFixed: boolean;
  isCode: boolean;
}

/** Nobody wraps at less than the first, or at more than the second. */
const NARROWEST = 28;
const WIDEST = 125;
/** In a proportional face a full line may have this share of the letters of the longest. */
const FULL = 0.8;

const BULLET =
  /^(?:[•‣◦▪▫●○■□◆◇►▸➢➤→✓·・\uf0a7\uf0b7\uf0d8]\s*|[-–—−*+]\s+|[-–](?=\p{L})|[o§](?:\t| {2})\s*|\(?(?:\d{1,3}|[a-h])[.)]\s+)/u;
/** Word shows depth by the bullet, and copies no indent. */
const INNER_BULLETS = ["o◦○", "§▪■\uf0a7"];
const FIXED = /^(?:#{1,6} |\||\[!|[-=_*| :]{3,}$|!\[)|\S *\t+ *\S| \| /;
const FINISHED = /[.!?…。！？][)"'”’»」*_]*$/;
const FIELD = /^[*_[]*\p{Lu}[\p{L}' ]{0,24}[*_]*[:：]|^\S+::|^#\p{L}|^\*\*[^*]+\*\*$/u;
const ENDS_IN_HEDGE = new RegExp(`(?<![a-z])${inAnyLanguage(({ words }) => words.hedge)}$`);
const ENDS_IN_AND = new RegExp(` ${inAnyLanguage(({ words }) => words.and)}$`);

const KEEPS_HYPHEN = new RegExp(`(?<![a-z])${inAnyLanguage(({ words }) => words.hyphened)}-$`);
const JAPANESE = /[\u3000-\u9fff\uff00-\uffef]/;

function linesOf(text: string): Line[] {
  const hasRings = (text.match(/^\s*o \p{Lu}/gmu) ?? []).length > 1;
  let fence = "";
  return text.split("\n").map((raw) => {
    const [, quote = "", space = "", rest = ""] = /^((?:\s*>)*)(\s*)(.*)$/.exec(raw.trimEnd()) ?? [];
    const mark = /^(?:`{3,}|~{3,})/.exec(rest)?.[0] ?? "";
    const isCode = !!(fence || mark);
    if (!fence) fence = mark;
    else if (rest.startsWith(fence) && rest === mark) fence = "";
    const isRule = /^[-*_ ]+$/.test(rest);
    const bullet = (!isRule && (BULLET.exec(rest)?.[0] ?? (hasRings && /^o (?=\p{Lu})/u.exec(rest)?.[0]))) || "";
    const inner = bullet ? INNER_BULLETS.findIndex((marks) => marks.includes(bullet.charAt(0))) + 1 : 0;
    const words = rest.slice(bullet.length);
    const indent = space.replaceAll("\t", "    ").length + 2 * inner;
    const isFixed = isCode || !words || FIXED.test(words);
    return { quote: quote.replaceAll(/\s/g, ""), indent, bullet, text: words, raw: raw.trimEnd(), isFixed, isCode };
  });
}

function bare(text: string): string {
  return text.replaceAll(/[*_]/g, "");
}

function numberOf({ bullet }: Line): number {
  return Number(/\d+/.exec(bullet)?.[0]);
}

/** Two lines that may be one. `open` is all that has been joined so far, and `last` is its last line as it was written. */
interface Break {
  open: Line;
  last: Line;
  next: Line;
  /** The next line's first word would not have fitted. */
  isFull: boolean;
  /** Some line of the text starts in mid-sentence. */
  hasWraps: boolean;
  /** `open` is one line, which starts the text or follows the end of something. */
  standsAlone: boolean;
}

/** The break falls inside a meaning, as it does after "Closed Tues and" or "Open Mon to". */
function cutsMeaning(before: string, after: string, signs: Signs): boolean {
  if (!/ \p{Ll}+$/u.test(before)) return false;
  if (ENDS_IN_AND.test(fold(before))) return true;
  const [sentence = ""] = after.split(/[.;] /);
  return (
    signs.endsWithMeaning(`${before} ${sentence}`) && !signs.endsWithMeaning(before) && !signs.startsWithMeaning(after)
  );
}

function continuesSentence({ open, last, next, isFull, hasWraps, standsAlone }: Break, signs: Signs): boolean {
  const text = bare(next.text);
  const isLower = /^[^\p{L}]*\p{Ll}|^[\d(]/u.test(text);
  const hasCapital = /\p{Lu}/u.test(open.text);
  const labelEnd = signs.labelEnd(text);
  if (/[\p{L}\d][-‐–\u00ad]$/u.test(last.text)) return true;
  if (!isFull && cutsMeaning(bare(open.text), text, signs)) return true;
  if (labelEnd > 0) return /^\p{Ll}/u.test(text) && hasCapital && (isFull || labelEnd === text.length);
  if (/[,;、]$/.test(last.text)) return true;
  if (FIELD.test(next.text) || /^\*\*[^*]+\*\*:?$/.test(open.text)) return false;
  if (standsAlone && wordCount(open.text) <= 8 && isNameCased(open.text) && !signs.startsWithMeaning(open.text)) {
    if (!isFull || !isLower) return isFull && signs.labelEnd(bare(open.text)) > 0;
  }
  if (signs.startsWithMeaning(text) && !ENDS_IN_HEDGE.test(fold(last.text))) {
    const awaitsWords = /(?:[:：]|\s[-–—])$/.test(bare(last.text));
    return isFull && (awaitsWords || ((isLower || hasWraps) && !signs.endsWithMeaning(bare(open.text))));
  }
  return (
    isFull ||
    (isLower &&
      hasCapital &&
      !open.text.endsWith(":") &&
      !FIELD.test(last.text.replace(/^\w+: /, "")) &&
      wordCount(open.text) > 3 &&
      !(/^\d/.test(text) && signs.endsWithMeaning(bare(open.text))))
  );
}

/** After a full stop a wrap cannot be told from a new line, so both are joined, as Markdown joins them. */
function continuesParagraph({ open, next, isFull, hasWraps }: Break, signs: Signs): boolean {
  const text = bare(next.text);
  if (signs.labelEnd(text) > 0 || FIELD.test(next.text)) return false;
  const isApart = !!open.bullet || signs.labelEnd(bare(open.text)) > 0;
  if (isApart && (!isFull || (!hasWraps && signs.startsWithMeaning(text)))) return false;
  const mayBeName = !FINISHED.test(text) && wordCount(text) <= 8 && (isNameCased(text) || isCaseless(text) || !isFull);
  return !mayBeName;
}

function joined(open: string, next: string, all: string): string {
  if (open.endsWith("\u00ad") || (JAPANESE.test(open.slice(-1)) && JAPANESE.test(next.charAt(0)))) return open + next;
  if (!/[\p{L}\d][-‐–]$/u.test(open)) return `${open} ${next}`;
  const compound = `${/\p{L}*.$/u.exec(open.slice(-30))?.[0]}${/^\p{L}*/u.exec(next)?.[0]}`;
  const isBroken = /\p{L}[-‐]$/u.test(open) && /^\p{Ll}/u.test(next);
  const isCompound = KEEPS_HYPHEN.test(fold(open.slice(-30))) || all.includes(compound);
  return (isBroken && !isCompound ? open.slice(0, -1) : open) + next;
}

/** A line of Markdown for each line. A list's depth goes by its indents, whatever their size. */
function markdownOf(lines: readonly Line[]): string {
  let indents: number[] = [];
  const written = lines.map((line, index) => {
    const { quote, indent, bullet, text } = line;
    if (line.isCode) return line.raw.replace(/^\s+(?=```)/, "");
    const lead = quote && `${quote} `;
    if (!bullet) {
      const endsList = indents.length > 0 && text;
      if (text) indents = [];
      const isUnderlined = !line.isFixed && /^[=-]{3,}$/.test(lines[index + 1]?.text ?? "");
      // Markdown would take a row of a table, or an underlined heading, for more of what is above it.
      return `${(endsList && line.isFixed) || isUnderlined ? `${lead}\n` : ""}${lead}${text}`;
    }
    indents = [...indents.filter((each) => each < indent - 1), indent];
    const number = numberOf(line);
    return `${lead}${"    ".repeat(indents.length - 1)}${Number.isNaN(number) ? "-" : `${number}.`} ${text}`;
  });
  return written.join("\n");
}

export function unwrapped(text: string, signs: Signs): string {
  const lines = linesOf(text);
  const longest = Math.max(0, ...lines.filter(({ isFixed }) => !isFixed).map(({ raw }) => raw.length));
  const hasWraps = lines.some(({ bullet, isFixed, text: words }) => !bullet && !isFixed && /^\p{Ll}/u.test(words));
  const firstWord = ({ raw }: Line): number => /^[\s>]*([\u3000-\u9fff]|\S*)/.exec(raw)?.[1]?.length ?? 0;
  const reach = (line: Line, next: Line): number => line.raw.length + 1 + firstWord(next);
  const isFull = (line: Line, next: Line): boolean =>
    longest <= WIDEST && reach(line, next) > Math.max(NARROWEST, longest * FULL);

  /** A wrap may leave a dash, or a number that ends a sentence, where a bullet would be. */
  const isFalseBullet = ({ open, last, next }: Break, count: number): boolean => {
    if (!isFull(last, next) || FINISHED.test(last.text)) return false;
    const number = numberOf(next);
    if (number >= 0) return number !== count + 1 || (number === 1 && !lines.some((each) => numberOf(each) === 2));
    if (reach(last, next) < longest) return false;
    const isOtherMark = !!open.bullet && open.bullet.trim() !== next.bullet.trim();
    const breaksStyle = hasWraps && /^\p{Ll}/u.test(next.text) && !/^\p{Ll}/u.test(open.text);
    return /^[-–—] /.test(next.bullet) && (breaksStyle || (isOtherMark && next.indent <= open.indent + 2));
  };

  const done: Line[] = [];
  const margins: Line[] = [];
  let last: Line | undefined;
  let count = 0;
  for (const [index, next] of lines.entries()) {
    const open = done.at(-1);
    const following = lines[index + 1];
    const isNumber = /^\d{1,3}$/.test(next.raw.trim()) && !next.isCode;
    const endsSentence = !!last?.text && !FINISHED.test(last.text) && isFull(last, next);
    const endsRange = /\d[-‐–]$/.test(last?.text ?? "") && !/^\d/.test(following?.text ?? "");
    const isPageNumber = isNumber && !endsRange && (!endsSentence || /^\p{Ll}/u.test(following?.raw ?? ""));
    const isRunningHead = hasWraps && !!last?.text && !next.isFixed && !next.bullet && next.raw === lines[0]?.raw;
    if (isPageNumber || isRunningHead) {
      margins.push(next);
      continue;
    }
    let joins = false;
    if (open && last && !last.isFixed && !next.isFixed && (next.quote === open.quote || !next.quote)) {
      const above = done.at(-2);
      const followsEnd = !above || above.isFixed || !!above.bullet || FINISHED.test(above.text);
      const standsAlone = open === last && !open.bullet && followsEnd;
      const at: Break = { open, last, next, isFull: isFull(last, next), hasWraps, standsAlone };
      const runsOn = !!following?.text && !following.bullet && isFull(next, following) && !isNameCased(next.text);
      if (next.bullet) joins = isFalseBullet(at, numberOf(next) === 1 ? 0 : count);
      else if (!FINISHED.test(last.text)) joins = continuesSentence(at, signs);
      else if (longest <= WIDEST)
        joins = continuesParagraph(runsOn ? { ...at, next: { ...next, text: `${next.text}.` } } : at, signs);
    }
    if (open && joins) done[done.length - 1] = { ...open, text: joined(open.text, next.bullet + next.text, text) };
    else {
      // A page's number and heading are kept, after the paragraph that they interrupted.
      done.push(...margins.splice(0), next);
      if (numberOf(next) >= 0) count = numberOf(next);
    }
    last = next;
  }
  return markdownOf([...done, ...margins]).replaceAll("\u00ad", "");
}
