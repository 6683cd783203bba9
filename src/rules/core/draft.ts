import { type Dice, diceOf, type PoolRoll, readPool, type Source, type Throw, total } from "./dice";
import type { GameEvent } from "./events";
import { LIMITS } from "./limits";
import { refuse } from "./refusals";
import type { Rulebook } from "./rulebook";
import type { Options, Sender, State } from "./state";

/** Who sent a command, its id (which names whatever it makes), and the dice thrown for it so far. */
export interface Turn {
  id: string;
  sender: Sender;
  dice: readonly Throw[];
}

export function deepCopy<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  // Long texts are shared, which a trip through JSON would not do.
  const copy: Data = Object.assign(Array.isArray(data) ? [] : {}, data);
  for (const key in copy) copy[key] = deepCopy(copy[key]);
  return copy;
}

/**
 * The state that one command is working on. A rule gets each part that it will change through `reach`, which copies it
 * the first time. So rules assign freely, and a refusal half way through leaves the caller's state as it was.
 */
export class Draft {
  readonly rulebook: Rulebook;
  readonly state: State;
  readonly options: Options;
  readonly id: string;
  readonly sender: Sender;
  readonly events: GameEvent[] = [];
  /** The id of the earlier command whose card this one continues, if any. */
  thread = "";
  /** Names and notes to save along with the state, by character. */
  readonly texts: Record<string, Partial<Record<string, string>>> = {};
  readonly #copies = new Set<unknown>();
  readonly #dice: Throw[];

  constructor(rulebook: Rulebook, before: State, turn: Turn) {
    this.rulebook = rulebook;
    this.#dice = [...turn.dice];
    this.state = { ...before };
    this.options = before.options;
    this.id = turn.id;
    this.sender = turn.sender;
  }

  tell(...events: GameEvent[]): void {
    this.events.push(...events);
  }

  gmOnly(): void {
    if (!this.sender.gm) refuse("gmOnly");
  }

  mustOwn(who: string): void {
    if (!this.sender.owns(who)) refuse("notYours", { who });
  }

  /**
   * Returns `holder[key]` for editing, having replaced it with a copy unless this draft has already done so. The holder
   * must be safe to change: the draft's state, or something that `reach` has returned.
   */
  edit<Holder, Key extends keyof Holder>(
    holder: Holder,
    key: Key,
    copy: (data: Holder[Key]) => Holder[Key] = deepCopy,
  ): Holder[Key] {
    if (!this.#copies.has(holder[key])) {
      holder[key] = copy(holder[key]);
      this.#copies.add(holder[key]);
    }
    return holder[key];
  }

  /** Takes the faces of the sender's next throw, which must be of these `dice`. If there is none, it asks for one. */
  throw(dice: Dice): number[] {
    const { count, sides, keep, faces } = this.#dice.shift() ?? refuse("needsDice", { dice });
    const isAsAsked = count === dice.count && sides === dice.sides && keep === dice.keep;
    const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides;
    const isPossible = Array.isArray(faces) && faces.length === count && faces.every(isFace);
    if (!isAsAsked || !isPossible) refuse("poolChanged");
    return faces;
  }

  /** Asks for many throws at once, so that the rule is not run again for each. */
  askForDice(all: readonly Dice[]): void {
    const [dice, ...more] = all.slice(this.#dice.length);
    if (dice) refuse("needsDice", { dice, ...(more.length > 0 && { more }) });
  }

  rollPool(sources: Source[], throwDice: (dice: Dice) => number[] = (dice) => this.throw(dice)): PoolRoll {
    const size = total(sources);
    if (size > LIMITS.pool) refuse("poolTooBig", { most: LIMITS.pool });
    const faces = throwDice(diceOf(size));
    return { sources, size, faces, ...readPool(size, faces) };
  }

  get diceLeft(): number {
    return this.#dice.length;
  }
}

export function shallowCopy<Data>(data: Data): Data {
  return { ...data };
}

/** Adds to a list, or refuses if it is full. */
export function append<Item>(list: Item[], item: Item, most: number = LIMITS.list): void {
  if (list.length >= most) refuse("listFull", { most });
  list.push(item);
}

/** Finds an item, or refuses with `gone`. */
export function byId<Item extends { id: string }>(list: readonly Item[], id: string): Item {
  return list.find((item) => item.id === id) ?? refuse("gone");
}

/** A copy of the list without that item. It refuses with `gone` if there is no such item. */
export function without<Item extends { id: string }>(list: readonly Item[], id: string): Item[] {
  const removed = byId(list, id);
  return list.filter((item) => item !== removed);
}
