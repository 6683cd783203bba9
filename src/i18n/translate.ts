import type english from "../../lang/en.json";
import { inert } from "../data/shared/rich";

type Paths<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string ? Key : `${Key}.${Paths<Texts[Key]>}`;
}[keyof Texts & string];

/** Every key in the language file, so that a wrong one does not compile. */
export type LangKey = Paths<typeof english>;

/** The names that come between `Prefix` and `Suffix` in some key. */
export type Under<
  Prefix extends string,
  Suffix extends string = "",
  Key = LangKey,
> = Key extends `${Prefix}.${infer Name}${Suffix}` ? Name : never;

export type Blanks = Record<string, string | number | undefined>;

export function t(key: LangKey, blanks: Blanks = {}): string {
  return game.i18n.format(
    key,
    Object.fromEntries(Object.entries(blanks).map(([name, value]) => [name, String(value)])),
  );
}

/** For a key that is made from data, and may have no text. */
export function textAt(key: string, blanks?: Blanks): string | undefined {
  // It has just been found in the language file.
  return game.i18n.has(key) ? t(key as LangKey, blanks) : undefined;
}

export function counted(unit: Under<"IDLE.Count", ".other">, count: number): string {
  return t(`IDLE.Count.${unit}.${count === 1 ? "one" : "other"}`, { count });
}

export function joined(items: readonly string[]): string {
  return game.i18n.getListFormatter().format(items);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function percent(chance: number): string {
  return t("IDLE.Count.percent", { count: Math.round(chance * 1000) / 10 });
}

/** A chance as people say it: "about 1 in 4". */
export function roughly(chance: number): string {
  const ways = [2, 3, 4, 5, 10, 20].flatMap((of) =>
    Array.from({ length: of - 1 }, (_, index) => ({ count: index + 1, of })),
  );
  // A simple fraction is worth a little error.
  const miss = ({ count, of }: (typeof ways)[number]): number => Math.abs(count / of - chance) + of / 500;
  const [nearest] = ways.toSorted((a, b) => miss(a) - miss(b));
  return chance < 0.025 ? t("IDLE.Count.hardlyEver") : t("IDLE.Count.about", nearest);
}

/** Paragraphs as lines, for a list with little room. */
export function compact(text: string): string {
  return text.replaceAll(/\n+/g, "\n");
}

/** Notifications are HTML. */
export function warn(text: string): void {
  ui.notifications.warn(inert(text));
}

export function inform(text: string): void {
  ui.notifications.info(inert(text));
}
