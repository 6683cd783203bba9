// "Surprise me" draws a plot for a town. Every plot is one mystery: somebody has hidden what a big day needs, and somebody
// else is getting the blame. So any row of one table agrees with any row of another. Their words are in the language file.
import { decide } from "../core/decide";
import { keysOf } from "../core/records";
import type { Rulebook } from "../core/rulebook";
import { SCENES } from "../core/slots";
import { GM, type State } from "../core/state";
import type { Place } from "../place/place";
import { isOpen, mayProveClosed } from "./opening";
import { proposeDeadline } from "./planner";
import { summerOf } from "./summer";

/** What has gone, and the Encounters that finding it should take. Four end that evening, and six the next morning. */
export const CASES = { bell: 6, lanterns: 4, goat: 6, cake: 4, dragon: 4, charter: 6, pigeons: 6, pumpkin: 6 } as const;
export type Case = keyof typeof CASES;

const MOTIVES = ["fright", "debt", "snub", "waiting", "danger", "accident"] as const;
/** What gives the culprit away. */
const TELLS = ["paint", "wool", "cloves", "boot", "tune", "nettles"] as const;
/** What it takes to get the witness talking. */
const WITNESSES = ["busy", "scared", "proud", "sleepy"] as const;
/** What the clock counts towards. */
const TROUBLES = ["temper", "storm", "rival", "panic"] as const;

export const PARTS = ["culprit", "witness", "blamed"] as const;
export type Part = (typeof PARTS)[number];

/** A town as it is on any day. */
export interface Setting {
  places: Record<string, Place>;
  known: readonly string[];
  residents: readonly string[];
  /** The cases that the world already has. They are drawn only when there is no other. */
  used: readonly Case[];
}

/** A place on the trail, and a scene in which it is sure to be open. */
interface Stop {
  place: string;
  at: number;
}

export interface Plot {
  case: Case;
  motive: (typeof MOTIVES)[number];
  tell: (typeof TELLS)[number];
  witness: (typeof WITNESSES)[number];
  trouble: (typeof TROUBLES)[number];
  /** Blank for a part that the town has nobody to play. */
  cast: Record<Part, string>;
  /** Each points to the next. In a small town the last stops are one place. */
  trail: [Stop, Stop, Stop];
  weekday: number;
  deadline: number;
  /** The scenes in which the trouble grows. */
  turns: [number, number];
}

/** Throws a die with so many sides. */
export type Die = (sides: number) => number;

function shuffled<Item>(items: readonly Item[], die: Die): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(die(left.length) - 1, 1));
}

function oneOf<Item>([first, ...others]: readonly [Item, ...Item[]], die: Die): Item {
  return others[die(others.length + 1) - 1] ?? first;
}

interface Candidate {
  place: string;
  /** The Encounters in which it is sure to be open. */
  open: number[];
}

/** The search for a trail tries no more places than this, so that it is quick in any town. */
const MOST_CANDIDATES = 30;

/** So many places that can be visited in turn, between two scenes. It prefers earlier candidates. */
function stopsAmong(candidates: readonly Candidate[], count: number, after: number, by: number): Stop[] | undefined {
  if (count === 0) return [];
  for (const { place, open } of candidates) {
    const at = open.find((each) => each > after && each <= by);
    const others = candidates.filter((other) => other.place !== place);
    const rest = at && stopsAmong(others, count - 1, at, by);
    if (at && rest) return [{ place, at }, ...rest];
  }
  return undefined;
}

/** At best, three places that the players know of, with an Encounter to spare for the ending. */
function trailThrough(
  begun: State,
  places: string[],
  known: readonly string[],
  encounters: number[],
): Plot["trail"] | undefined {
  const openAt = (place: string): number[] =>
    encounters.filter((at) => isOpen(begun, place, at) && !mayProveClosed(begun, place, at));
  const all = places.map((place) => ({ place, open: openAt(place) })).filter(({ open }) => open.length > 0);
  const familiar = all.filter(({ place }) => known.includes(place)).slice(0, MOST_CANDIDATES);
  const any = [...new Set([...familiar, ...all])].slice(0, MOST_CANDIDATES);
  const [spare = 0, last = 0] = encounters.slice(-2);
  const stops =
    stopsAmong(familiar, 3, 0, spare) ??
    stopsAmong(any, 3, 0, spare) ??
    stopsAmong(any, 2, 0, spare) ??
    stopsAmong(any, 1, 0, spare) ??
    stopsAmong(any, 1, 0, last);
  const [first, second = first, third = second] = stops ?? [];
  return first && second && third && [first, second, third];
}

function placesOn(trail: Plot["trail"]): number {
  return new Set(trail.map(({ place }) => place)).size;
}

/** Nothing if none of the town's places is ever open by day. */
export function drawPlot(rulebook: Rulebook, state: State, setting: Setting, die: Die): Plot | undefined {
  const cases = shuffled(keysOf(CASES), die);
  const drawn = cases.find((each) => !setting.used.includes(each)) ?? cases[0];
  const proposal = drawn && proposeDeadline({ next: 1, party: [], curfew: true }, CASES[drawn], "standard");
  if (!proposal) return undefined;
  const encounters = proposal.scenes.flatMap((kind, index) => (SCENES[kind].active ? [index + 1] : []));

  // It begins on the calendar's next day, unless a later one has more places open.
  const { week } = state.options;
  const places = shuffled(Object.keys(setting.places), die);
  const quiet = { ...state, adventure: null, places: setting.places };
  const starts = Array.from({ length: week }, (_, wait) => (summerOf(state).day - 1 + wait) % week).flatMap(
    (weekday) => {
      const begun = decide(
        rulebook,
        quiet,
        { type: "start", name: drawn, weekday },
        { id: drawn, sender: GM, dice: [] },
      );
      const trail = begun.ok && trailThrough(begun.state, places, setting.known, encounters);
      return trail ? [{ weekday, trail }] : [];
    },
  );
  const [start] = starts.toSorted((a, b) => placesOn(b.trail) - placesOn(a.trail));
  if (!start) return undefined;

  const [culprit = "", witness = "", blamed = ""] = shuffled(setting.residents, die);
  const partWay = (share: number): number => encounters[Math.floor(encounters.length * share)] ?? proposal.deadline;
  return {
    ...start,
    case: drawn,
    motive: oneOf(MOTIVES, die),
    tell: oneOf(TELLS, die),
    witness: oneOf(WITNESSES, die),
    trouble: oneOf(TROUBLES, die),
    cast: { culprit, witness, blamed },
    deadline: proposal.deadline,
    turns: [partWay(1 / 3), partWay(2 / 3)],
  };
}
