import fc from "fast-check";
import type { CommandType } from "../../../src/rules/core/rulebook.ts";
import type { State } from "../../../src/rules/core/state.ts";
import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import type { Kid } from "../../../src/rules/kid/kid.ts";
import { PERK_TERMS } from "../../../src/rules/kid/perk.ts";
import { dots, entry, Game, matured, perk, place } from "./game";

// The table has every command's object within reach, so that random commands are often accepted.
export function busyTable(options: Partial<State["options"]>, ben: Partial<Kid>): State {
  const benders = PERK_TERMS.bends.wrapped.options.map((bends) => perk({ id: bends, bends, limit: "day" }));
  const things = {
    dots: dots({ hunt: 2, sway: 1, sneak: 2 }),
    xp: { first: 6, second: 6, third: 6, playbook: 8 },
    harm: [{ id: "a", level: 2, name: "Graze" }],
    perks: [perk({ id: "a", gain: "meal", hours: 1 }), perk({ id: "b", bonus: "die", cares: 1 }), ...benders],
    projects: [{ id: "a", name: "Raft", size: 4, ticks: 0 }],
    asks: [{ id: "a", action: "hunt", position: "risky", effect: "great", text: "" } as const],
    debts: [{ id: "a", lender: "gone", name: "Bank", owed: 3 }],
    consequences: [{ id: "a", kind: "hours", amount: 2, text: "", clock: "", roll: "", private: false } as const],
    memories: [{ id: "a", adventure: "Before", adventureId: "before", words: "" }],
    offers: [{ id: "a", words: "You saw" }],
    wantsChore: true,
    bucks: 4,
    snacks: 1,
  };
  const wares = { a: { sort: 0, kind: "gear", name: "Rope", item: "", price: 1, stock: 9 } } as const;
  const stall = entry({ id: "stall", wage: "1d6", failedWage: "1", wares });
  const inn = place({
    entries: [entry({ id: "a", chance: 2, closed: true }), entry({ id: "b", amount: "1d6x10" }), stall],
    eatery: { on: true, price: 2 },
    lodging: { on: true, price: 3, minClass: 0, maxClass: 8 },
    lender: { on: true, tiers: [{ upToClass: 8, min: 1, max: 20, interest: 10 }] },
  });
  const game = new Game({
    ada: { ...things, idle: 7, cares: 5, maturities: matured("tag", "responsible") },
    ben: {
      ...things,
      idle: 5,
      cares: 7,
      midnight: 1,
      where: "late",
      maturities: matured("tag", "job", "books"),
      ...ben,
    },
    rook: { stamina: 3, gold: 5, provisions: 1, debts: things.debts },
    vex: { challenges: [{ id: "a", sources: [], faces: [3, 4] }] },
    gang: {
      members: ["ada", "ben"],
      tin: 2,
      projects: things.projects,
      bonds: [{ id: "a", between: ["ada", "ben"], words: "", strain: 2 }],
    },
    places: { inn },
    options,
  });
  const clocks = [
    { id: "a", name: "Storm", size: 4 },
    { id: "b", name: "Fame", size: 4, lasting: true, shared: true },
  ];
  const board = {
    pins: [
      { id: "a", at: 9, text: "Rain" },
      { id: "b", when: "clock", onClock: "a", mark: 2, clock: "b", care: "Wet" } as const,
    ],
    clocks,
  };
  const leads = [{ id: "a", text: "Straw", question: "a", place: "inn", entry: "b" }];
  game.with(["ada", "ben", "rook"], { at: 7, leads, ...board });
  game.play("pencil", { scenes: [{ kind: "encounter" }, { kind: "meal" }, { kind: "rest" }] });
  game.play("askTest", { actor: "ada" });
  // Everyone is having an Encounter at the inn, where they can work and buy.
  const seats = game.stack.members.map((seat) => ({
    ...seat,
    place: "inn",
    counters: { ...seat.counters, encounters: 1 },
  }));
  const adventure = { ...game.adventure, stack: { ...game.stack, members: seats } };
  const asked = adventure.asked!.map((test) => ({ ...test, id: "a" }));
  const notes = { a: { text: "A clue", writer: "" } };
  const people = { vex: { name: "Vex", metIn: null, stance: null, thinks: "" } };
  // The world's clock is at 23:00, two scenes ahead of the stack.
  const worldClock = { now: (7 * 24 + 23) * 3600, dayLength: 24 * 3600, midnight: 0, weekday: 0 };
  // A kid who owes a goodbye has been through Next summer, so no adventure is running.
  return { ...game.state, adventure: ben.goodbyeDue ? null : { ...adventure, asked }, notes, people, worldClock };
}

const members = ["ben", "ada"].map((id) => ({ id, outcome: null, effect: null, out: false }));

/** Corners that a short evening seldom reaches by itself. */
export const corner = fc.constantFrom<Partial<Kid>>(
  {},
  { helping: "ada", helpsWithCare: true },
  { groups: [{ id: "a", action: "hunt", position: "risky", effect: "great", members }] },
  { where: "home", question: "critical" },
  { consequences: [{ id: "a", kind: "clock", amount: 2, text: "", clock: "a", roll: "a", private: true }], growing: 5 },
  { idle: 0, cares: 0, maturities: matured("tag", "tag", "job", "books") },
  { idle: 0, cares: 0, maturities: matured("tag", "tag", "job", "books"), where: "home", goodbyeDue: true },
);

const kid = fc.constantFrom("ada", "ben");
const hero = fc.constantFrom("rook", "vex");
const actor = fc.oneof(kid, hero);
const thing = fc.constantFrom("a", "a", "b");
const tracks = "idle midnight cares growing healing bucks dots xp project stamina left wounds drained luck".split(" ");

// prettier-ignore
const WORDS: Record<string, fc.Arbitrary<string>> = {
  kid, kids: kid, friend: kid, friends: kid, helper: kid, setsUp: kid, leader: kid,
  hero, opponent: hero, challenger: hero, npc: hero, person: hero, gang: fc.constant("gang"), actor, member: actor, members: actor,
  place: fc.constant("inn"), entry: fc.constantFrom("a", "b", "stall", "stall"), track: fc.constantFrom(...tracks), key: fc.constantFrom("a", "hunt", "first"),
};

/** As much of a valibot schema as is needed to make values that fit it. */
interface Schema {
  type: string;
  wrapped: Schema;
  item: Schema;
  key: Schema;
  value: Schema;
  entries: Record<string, Schema>;
  options?: string[];
  pipe?: { type: string; requirement: number }[];
}

function fitting(schema: Schema, name: string): fc.Arbitrary<unknown> {
  const bound = (type: string) => schema.pipe!.find((check) => check.type === type)!.requirement;
  switch (schema.type) {
    case "optional":
      return fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, fitting(schema.wrapped, name));
    case "nullable":
      return fc.option(fitting(schema.wrapped, name));
    case "array":
      return fc.array(fitting(schema.item, name), { minLength: 1, maxLength: 2 });
    case "record":
      return fc.dictionary(fc.constantFrom(...(schema.key.options ?? ["a"])), fitting(schema.value, name), {
        maxKeys: 2,
      });
    case "strict_object":
      return fc.record(Object.fromEntries(Object.entries(schema.entries).map(([key, of]) => [key, fitting(of, key)])));
    case "picklist":
      return fc.constantFrom(...(schema.options ?? []));
    case "number":
      return fc.integer({ min: Math.max(-3, bound("min_value")), max: Math.min(12, bound("max_value")) });
    case "boolean":
      return fc.boolean();
    default:
      return WORDS[name] ?? thing;
  }
}

// Sorted, so that the seeded evenings do not change with the order of the features.
export const COMMAND_TYPES = Object.keys(RULEBOOK.commands).toSorted() as CommandType[]; // `keys` forgets what they are.

// The shapes are read as data, so a new command is tried without being listed here.
const fieldsOf = (type: CommandType) =>
  fitting(RULEBOOK.commands[type].shape as unknown as Schema, "") as fc.Arbitrary<object>;

// prettier-ignore
const OFTEN: CommandType[] = [
  "scene", "action", "charge", "answerCall", "homecoming", "answerCritical", "care", "mature",
];

/** These need a rare corner, or another command before them, so they get more tries. */
const SELDOM_FIT: CommandType[] = ["sayGoodbye", "leaveGang", "joinGang"];

export const anyCommand = fc.oneof(
  ...[...COMMAND_TYPES, ...OFTEN, ...OFTEN, ...OFTEN, ...SELDOM_FIT, ...SELDOM_FIT].map((type) =>
    fieldsOf(type).map((fields) => ({ type, ...fields })),
  ),
);

const junk = fc.oneof(
  fc.anything({ withNullPrototype: true, withBigInt: true, maxDepth: 2 }),
  fc.constantFrom("constructor", "__proto__", "toString", "", "rook", "ada", "inn", NaN, -1, 1e99),
);

/** A fitting command with one field, or an extra one, replaced by anything at all. */
export const spoiltCommand = fc.tuple(anyCommand, fc.nat(), junk).map(([command, which, value]) => {
  const fields = [...Object.keys(command), "extra"];
  return { ...command, [fields[which % fields.length]!]: value };
});
