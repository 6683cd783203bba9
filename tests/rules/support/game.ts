import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import type { Command, CommandType, FieldsOf } from "../../../src/rules/core/rulebook";
import type { SceneKind } from "../../../src/rules/core/slots";
import { decide, type Decision } from "../../../src/rules/core/decide";
import type { Throw } from "../../../src/rules/core/dice";
import { eventsOf, type GameEvent } from "../../../src/rules/core/events";
import { newSeat } from "../../../src/rules/day-stack/stack.ts";
import type { Gang } from "../../../src/rules/gang/gang";
import { type Hero, newHero } from "../../../src/rules/hero/hero";
import { type Kid, type Maturity, type MaturityKind, newKid } from "../../../src/rules/kid/kid";
import type { Perk } from "../../../src/rules/kid/perk";
import { DEFAULT_OPTIONS } from "../../../src/rules/idle-hours";
import type { Options } from "../../../src/rules/core/state";
import type { Entry, Place } from "../../../src/rules/place/place";
import { GM, type Sender, type State } from "../../../src/rules/core/state";

const KINDS: Record<string, SceneKind> = { M: "meal", E: "encounter", R: "rest", S: "sleep" };

export const kindsOf = (letters: string) => (letters.match(/[MERS]/g) ?? []).map((letter) => KINDS[letter]!);
export const lettersOf = (kinds: SceneKind[]) => kinds.map((kind) => kind[0]!.toUpperCase()).join("");
export const playerOf = (...mine: string[]): Sender => ({ gm: false, owns: (actor) => mine.includes(actor) });
export const dots = (some: Partial<Kid["dots"]>) => ({ ...newKid().dots, ...some });

export const matured = (...kinds: MaturityKind[]): Maturity[] =>
  kinds.map((kind) => ({
    kind,
    ...(kind === "tag" ? { tag: "wry", attribute: "first" } : { tag: "", attribute: null }),
    adventure: "",
    words: "",
  }));

// prettier-ignore
export const perk = (some: Partial<Perk>): Perk => ({
  id: "kite", source: "", kind: "gear", name: "Kite", img: "", description: "", bonus: "none", actions: [],
  gain: "none", bends: "none", amount: 1, hours: 0, cares: 0, limit: "none", when: "always", usedOn: 0,
  ...some,
});

// prettier-ignore
export const entry = (some: Partial<Entry>): Entry => ({
  id: "all", from: "morning", to: "night", text: "", npcs: [], table: "", closed: false,
  chance: 0, test: "", modifier: 0, amountName: "", amount: "",
  job: "", wage: "", failedWage: "", action: "", wares: {},
  firstDay: 0, lastDay: 0, weekdays: [], opening: "any", off: false, clock: "", until: false,
  ...some,
});

export const place = (some: Partial<Place>): Place => ({
  name: "Shop",
  closedDays: [],
  entries: [],
  eatery: { on: false, price: 0 },
  lodging: { on: false, price: 0, minClass: 0, maxClass: 8 },
  lender: { on: false, tiers: [] },
  ...some,
});

export function frozen<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null || Object.isFrozen(data)) return data;
  Object.values(data).forEach(frozen);
  return Object.freeze(data);
}

/** An event or a refusal in one line, such as "ada cost hours:2 reason:push". Nested data is left out. */
export function line({ who, type, code, ...rest }: Record<string, unknown>) {
  const plain = Object.entries(rest).filter(([, value]) => typeof value !== "object");
  const fields = plain.map(([name, value]) => `${name}:${String(value)}`).toSorted();
  return [who, type ?? code, ...fields].filter(Boolean).join(" ");
}

export interface SetUp {
  ada?: Partial<Kid>;
  ben?: Partial<Kid>;
  rook?: Partial<Hero>;
  vex?: Partial<Hero>;
  gang?: Partial<Gang>;
  options?: Partial<Options>;
  places?: Record<string, Place>;
}

/** Two kids, Ada and Ben, and two heroes, Rook and Vex. Commands get the ids c1, c2 and so on. */
export class Game {
  state: State;
  events: GameEvent[] = [];
  thread = "";
  sender = GM;
  rulebook = RULEBOOK;
  #played = 0;

  constructor({ ada, ben, rook, vex, gang, options, places = {} }: SetUp = {}) {
    this.state = {
      options: { ...DEFAULT_OPTIONS, ...options },
      kids: { ada: { ...newKid(), ...ada }, ben: { ...newKid(), ...ben } },
      heroes: { rook: { ...newHero(), ...rook }, vex: { ...newHero(), ...vex } },
      gangs: gang
        ? { gang: { members: [], grand: "", tin: 0, perks: [], projects: [], ties: [], bonds: [], ...gang } }
        : {},
      hosted: {},
      accounts: [],
      bonuses: {},
      places,
      adventure: null,
    };
  }

  get ada() {
    return this.state.kids.ada!;
  }

  get ben() {
    return this.state.kids.ben!;
  }

  get rook() {
    return this.state.heroes.rook!;
  }

  get gang() {
    return this.state.gangs!.gang!;
  }

  get summer() {
    return this.state.summer!;
  }

  get adventure() {
    return this.state.adventure!;
  }

  get stack() {
    return this.adventure.stack;
  }

  /** From now on, commands come from the player who owns these. */
  as(...mine: string[]) {
    this.sender = playerOf(...mine);
    return this;
  }

  asGm() {
    this.sender = GM;
    return this;
  }

  /** Starts an adventure that these join just as they are. Unless it is given `rates`, it is no city, and beds are given. */
  with(members: string[], fields: Partial<FieldsOf<"start">> = {}) {
    this.play("start", { name: "Summer", findBeds: !!fields.rates, ...fields });
    const seats = members.map(newSeat);
    this.state = {
      ...this.state,
      adventure: { ...this.adventure, stack: { ...this.stack, members: [...this.stack.members, ...seats] } },
    };
    return this;
  }

  /** Plays a command and gives its events as lines. Dice with no faces given all show 4. */
  play<Type extends CommandType>(type: Type, fields: FieldsOf<Type>, ...faces: number[][]) {
    const decision = this.#decide({ type, ...fields }, faces);
    if (!decision.ok) throw new Error(`${type} was refused: ${line({ ...decision.refusal })}`);
    ({ state: this.state, events: this.events, thread: this.thread } = decision);
    this.#played += 1;
    return this.events.map(line);
  }

  refusal<Type extends CommandType>(type: Type, fields: FieldsOf<Type>, ...faces: number[][]) {
    const decision = this.#decide({ type, ...fields }, faces);
    return decision.ok ? "accepted" : line({ ...decision.refusal });
  }

  /** Plays a scene for each letter, and gives what the last one did to the members. */
  scenes(letters: string, fields: FieldsOf<"scene"> = {}) {
    return kindsOf(letters)
      .map((kind) => this.play("scene", { kind, ...fields }).slice(1))
      .at(-1)!;
  }

  told<Type extends GameEvent["type"]>(type: Type) {
    return eventsOf(this.events, type)[0]!;
  }

  #decide(command: object, faces: number[][]): Decision {
    const dice: Throw[] = [];
    for (;;) {
      const turn = { id: `c${this.#played + 1}`, sender: this.sender, dice };
      const decision = decide(this.rulebook, frozen(this.state), command as Command, turn); // `play` has matched type and fields.
      const asked = decision.ok ? undefined : decision.refusal.dice;
      if (!asked) return decision;
      dice.push({ ...asked, faces: faces[dice.length] ?? Array<number>(asked.count).fill(4) });
    }
  }
}
