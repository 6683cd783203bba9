import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import { readFileSync } from "node:fs";
import * as v from "valibot";
import type { Command } from "../../../src/rules/core/rulebook";
import { fatigueOn } from "../../../src/rules/day-stack/stack";
import { decide, type Decision } from "../../../src/rules/core/decide";
import { eventsOf } from "../../../src/rules/core/events";
import { rating } from "../../../src/rules/kid/actions";
import {
  capacity,
  caresClock,
  type Kid,
  maturityDue,
  newKid,
  MATURITY_KINDS,
  QUESTIONS,
  SET_UPS,
  WHERES,
} from "../../../src/rules/kid/kid";
import { LIMITS } from "../../../src/rules/core/limits";
import type { Options, State } from "../../../src/rules/core/state";
import { dots, Game, kindsOf, matured } from "./game";

/** The cases are worked by these rules, whatever the defaults are. */
export const CASE_OPTIONS: Options = {
  actionSet: "blades",
  chore: "all",
  growingUp: "drift",
  kidFatigue: "full",
  kidNight: "all",
  curfew: "off",
  remember: "off",
  fullNight: "four",
  midnight: 6,
  week: 7,
};

const named = {
  name: v.nullish(v.string(), "unnamed"),
  expect: v.pipe(v.record(v.string(), v.unknown()), v.minEntries(1, "Nothing is expected")),
};
const sameTypeAs = (usual: unknown) =>
  v.optional(v.custom((value) => value !== null && typeof value === typeof usual, `Expected a ${typeof usual}`));
const kidFields = v.strictObject(
  {
    ...Object.fromEntries(Object.entries(newKid()).map(([field, usual]) => [field, sameTypeAs(usual)])),
    where: v.optional(v.picklist(WHERES)),
    question: v.nullish(v.picklist(QUESTIONS)),
    setUp: v.nullish(v.picklist(SET_UPS)),
    maturities: v.optional(v.array(v.picklist(MATURITY_KINDS)), []),
  },
  "A kid has no such field",
);

export const DAY_CASE = v.object({ ...named, scenes: v.string() });
export const KID_CASE = v.object({
  ...named,
  start: v.optional(kidFields, {}),
  steps: v.array(v.string()),
});

export function readCases<Shape extends v.GenericSchema>(file: string, shape: Shape) {
  try {
    const list = v.pipe(v.array(shape), v.nonEmpty("There are no cases in it"));
    return v.parse(list, JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (cause) {
    const [index, ...path] = v.isValiError(cause) ? (v.getDotPath(cause.issues[0])?.split(".") ?? []) : [];
    const where = index ? [`case ${Number(index) + 1}`, ...path].join(", ") + ": " : "";
    throw new Error(`Cannot read ${file}: ${where}${cause instanceof Error ? cause.message : ""}`, { cause });
  }
}

export function playDay({ scenes }: v.InferOutput<typeof DAY_CASE>) {
  let { state } = new Game({ rook: { provisions: LIMITS.money }, options: CASE_OPTIONS }).with(["rook"]);
  const losses: number[] = [];
  const fatigue: Record<number, number> = {};
  const fullNights: number[] = [];
  for (const [index, kind] of kindsOf(scenes).entries()) {
    const at = index + 1;
    const decision = decide(RULEBOOK, state, { type: "scene", kind });
    if (!decision.ok) return { losses, fatigue, fullNights, refused: at };
    state = decision.state;
    if (eventsOf(decision.events, "missed").length > 0) losses.push(at);
    if (eventsOf(decision.events, "fullNight").length > 0) fullNights.push(at);
    if (fatigueOn(state, "rook") > 0) fatigue[at] = fatigueOn(state, "rook");
  }
  return { losses, fatigue, fullNights, refused: null };
}

const kid = "ada";
const facesIn = (words: string) => (words.match(/\d/g) ?? []).map(Number);

function resist(state: State, pool: number) {
  const bonus = pool - rating(state.kids[kid]!.dots, state.options.actionSet, "first");
  return { type: "resist", kid, attribute: "first", bonus };
}

/** Each step's pattern, and the command that it stands for. */
const STEPS: [RegExp, (words: string[], state: State) => object][] = [
  [/^spend (\d+)( care)?$/, ([hours, care]) => ({ type: "spend", kid, hours: Number(hours), care: !!care })],
  [/^charge (\d+)$/, ([hours]) => ({ type: "charge", kid, hours: Number(hours) })],
  [/^resist((?: \d)*)$/, ([faces], state) => resist(state, facesIn(faces!).length)],
  [/^resist-zero(?: \d)*$/, (_, state) => resist(state, 0)],
  [/^answer (home|stay|care)$/, ([answer]) => ({ type: "answerCall", kid, answer })],
  [/^homecoming(?: \d)*$/, () => ({ type: "homecoming", kid })],
  [/^critical (rejoin|care)$/, ([answer]) => ({ type: "answerCritical", kid, answer })],
  // In the cases, growing up clears Hours and Cares and changes nothing else.
  [
    RegExp(`^mature (${MATURITY_KINDS.join("|")})$`),
    ([kind]) => ({ type: "mature", kid, kind, tag: "wry", stayLate: true }),
  ],
  [/^(care|chore)$/, ([type]) => ({ type, kid })],
  [/^go-home$/, () => ({ type: "goHome", kid })],
  [/^bring-back$/, () => ({ type: "bringBack", kid })],
  [/^start$/, () => ({ type: "start", name: "Summer", members: [kid] })],
  [/^end$/, () => ({ type: "end" })],
];

function playStep(given: State, typed: string, running: State["adventure"]): Decision {
  const step = typed.trim().replaceAll(/\s+/g, " ");
  const known = STEPS.find(([pattern]) => pattern.test(step));
  if (!known) throw new Error(`Unknown step "${typed}"`);
  // A case may start or end an adventure at any time, so one is running for every step but `start`.
  const state = { ...given, adventure: step === "start" ? null : running };
  const command = known[1](known[0].exec(step)!.slice(1), state) as Command; // `decide` checks its shape.
  const decision = decide(RULEBOOK, state, command);
  const dice = decision.ok ? undefined : decision.refusal.dice;
  return dice ? decide(RULEBOOK, state, command, { dice: [{ ...dice, faces: facesIn(step) }] }) : decision;
}

export function playKid({ start, steps }: v.InferOutput<typeof KID_CASE>) {
  const overrides = start as Partial<Omit<Kid, "maturities">>; // Its fields were checked as the file was read.
  const ada = { ...overrides, dots: dots({ ...overrides.dots }), maturities: matured(...start.maturities) };
  let { state } = new Game({ ada, options: CASE_OPTIONS });
  const running = new Game({ options: CASE_OPTIONS }).with([kid]).adventure;
  const refused: number[] = [];
  for (const [index, step] of steps.entries()) {
    const decision = playStep(state, step, running);
    if (decision.ok) state = decision.state;
    else refused.push(index + 1);
  }
  const after = state.kids[kid]!;
  const derived = { capacity: capacity(after), clock: caresClock(after), maturityDue: maturityDue(after) };
  return { ...after, ...derived, maturities: after.maturities.length, refused };
}
