import { runningStack } from "../data/day-stack/model";
import { installed, partsOfFeatures } from "../installed";
import type { GameEvent, HeaderEvent, LineEvent } from "../rules/core/events";
import { find } from "../rules/core/state";
import { nameOf, type Names } from "./names";
import { type Blanks, t } from "./translate";

// Each feature words its own events and members.

export interface Wording<Headers, Lines> {
  /** A sentence that suits both a price and a report. */
  line(event: Lines, names: Names): string;
  title(event: Headers, names: Names): string;
  /** The top of a card, in plain sentences. */
  headlines(event: Headers, names: Names): string[];
}

/** How to speak of one kind of member. */
export interface MemberWords {
  includes(who: string): boolean;
  money(amount: number): string;
  /** Whether the world has any of this kind. */
  exists(): boolean;
  /** For a kind who roll pools, what a test's modifier comes to in dice. Any other is a hero, who takes it as it is. */
  modifierInDice?: (points: number) => string;
  /** For a kind who roll actions, those of this world by name. */
  actions?: () => { value: string; label: string }[];
  /** Whether they could buy and carry a copy of this item. */
  isGear?: (item: Item.Implementation) => boolean;
  /** All of this kind at once, such as "the kids". */
  all(): string;
  /** The name of one of their stored numbers, where that is no term of its own. */
  number?(key: string): string | undefined;
}

export function wordingOf({ type }: GameEvent): Wording<HeaderEvent, LineEvent> {
  const wording = find(installed().eventOwners, type)?.wording;
  if (!wording) throw new Error(`No feature words "${type}"`);
  return wording;
}

export function titleOf(event: HeaderEvent, names: Names = nameOf): string {
  return wordingOf(event).title(event, names);
}

export function money(who: string, amount: number): string {
  return (
    partsOfFeatures("memberWords")
      .find((words) => words.includes(who))
      ?.money(amount) ?? String(amount)
  );
}

export function kindsInWorld(): MemberWords[] {
  return partsOfFeatures("memberWords").filter((words) => words.exists());
}

/** The kinds of member on the running adventure, or with none, in the world. */
export function kindsInPlay(): MemberWords[] {
  const members = runningStack()?.stack.members ?? [];
  const playing = partsOfFeatures("memberWords").filter((words) => members.some(({ id }) => words.includes(id)));
  return playing.length > 0 ? playing : kindsInWorld();
}

/** Social Class, Stamina and the like mean nothing to kids, so they are left out until this is so. In the module it always is. */
export function hasHeroes(kinds: readonly MemberWords[] = kindsInWorld()): boolean {
  return kinds.some((words) => !words.modifierInDice);
}

/** An event's own fields, as blanks for its sentence. */
export function blanksOf(event: LineEvent): Blanks {
  return Object.fromEntries(
    Object.entries(event).map(([key, value]) => [key, typeof value === "number" ? value : String(value)]),
  );
}

export function headline(title: string, text: string): string {
  return t("IDLE.Line", { who: title, text });
}
