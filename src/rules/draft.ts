import type { Adventure, Member } from "./day/stack";
import { type Dice, diceOf, type PoolRoll, readPool, type Source, type Throw, total } from "./dice";
import type { GameEvent } from "./events";
import type { Hero } from "./hero/hero";
import type { Kid } from "./kid/kid";
import { LIMITS } from "./limits";
import type { Options } from "./options";
import { refuse } from "./refusals";
import { find, type Sender, type State } from "./state";

/** Who sent a command, its id (which names whatever it makes), and the dice thrown for it so far. */
export interface Turn {
  id: string;
  sender: Sender;
  dice: readonly Throw[];
}

function copy<Data>(data: Data): Data {
  // State is plain JSON, so the copy has the same type.
  return JSON.parse(JSON.stringify(data)) as Data;
}

/**
 * The state that one command is working on. Each part is copied when a rule first reaches for it,
 * so rules assign freely, and a refusal half way leaves nothing behind.
 */
export class Draft {
  readonly state: State;
  readonly options: Options;
  readonly id: string;
  readonly sender: Sender;
  readonly events: GameEvent[] = [];
  /** The earlier command whose card this one carries on, if any. */
  thread = "";
  /** Names and notes to save along with the state, by character. */
  readonly texts: Record<string, Partial<Record<string, string>>> = {};
  readonly #before: State;
  readonly #dice: Throw[];

  constructor(before: State, turn: Turn) {
    this.#before = before;
    this.#dice = [...turn.dice];
    this.state = { ...before, kids: { ...before.kids }, heroes: { ...before.heroes } };
    this.options = before.options;
    this.id = turn.id;
    this.sender = turn.sender;
  }

  tell(event: GameEvent): void {
    this.events.push(event);
  }

  gmOnly(): void {
    if (!this.sender.gm) refuse("gmOnly");
  }

  mustOwn(who: string): void {
    if (!this.sender.owns(who)) refuse("notYours", { who });
  }

  isKid(who: string): boolean {
    return Object.hasOwn(this.state.kids, who);
  }

  exists(who: string): boolean {
    return this.isKid(who) || Object.hasOwn(this.state.heroes, who);
  }

  kid(who: string): Kid {
    return this.#reach(this.state.kids, this.#before.kids, who);
  }

  hero(who: string): Hero {
    return this.#reach(this.state.heroes, this.#before.heroes, who);
  }

  ownKid(who: string): Kid {
    const kid = this.kid(who);
    this.mustOwn(who);
    return kid;
  }

  ownHero(who: string): Hero {
    const hero = this.hero(who);
    this.mustOwn(who);
    return hero;
  }

  adventure(): Adventure {
    const adventure = this.state.adventure ?? refuse("noAdventure");
    if (adventure !== this.#before.adventure) return adventure;
    // Kept rolls grow with the adventure, so they are shared, and replaced by the one rule that adds to them.
    const { kept, ...rest } = adventure;
    this.state.adventure = { ...copy(rest), kept };
    return this.state.adventure;
  }

  member(who: string): Member | undefined {
    return this.state.adventure ? this.adventure().stack.members.find(({ id }) => id === who) : undefined;
  }

  /** The faces thrown for `dice`. With none yet, the refusal says which to throw. */
  throw(dice: Dice): number[] {
    const { count, sides, keep, faces } = this.#dice.shift() ?? refuse("needsDice", { dice });
    const asAsked = count === dice.count && sides === dice.sides && keep === dice.keep;
    const possible = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides;
    return asAsked && Array.isArray(faces) && faces.length === count && faces.every(possible)
      ? faces
      : refuse("poolChanged");
  }

  rollPool(sources: Source[]): PoolRoll {
    const size = total(sources);
    if (size > LIMITS.pool) refuse("poolTooBig", { most: LIMITS.pool });
    const faces = this.throw(diceOf(size));
    return { sources, size, faces, ...readPool(size, faces) };
  }

  get diceLeft(): number {
    return this.#dice.length;
  }

  #reach<Actor>(mine: Record<string, Actor>, theirs: Record<string, Actor>, who: string): Actor {
    const actor = find(mine, who) ?? refuse("missing");
    if (actor !== theirs[who]) return actor;
    return (mine[who] = copy(actor));
  }
}

export function append<Item>(list: Item[], item: Item, most: number = LIMITS.list): void {
  if (list.length >= most) refuse("listFull", { most });
  list.push(item);
}

export function byId<Item extends { id: string }>(list: readonly Item[], id: string): Item {
  return list.find((item) => item.id === id) ?? refuse("gone");
}

export function without<Item extends { id: string }>(list: readonly Item[], id: string): Item[] {
  const leaving = byId(list, id);
  return list.filter((item) => item !== leaving);
}
