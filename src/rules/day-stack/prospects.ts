// Where and when each lead can still be had, and whether enough can to fill its question's clock. It plays the scenes
// to come as they would go if nobody did anything: events come at their times, and set off what follows from them.
// What is in force then is sure. What a chance, an event with no time or a clock could still bring is doubtful.
import { sum } from "../core/limits";
import type { Rulebook } from "../core/rulebook";
import { SLOTS } from "../core/slots";
import { find, type State } from "../core/state";
import type { Entry, Place } from "../place/place";
import { canGather, type Choice } from "./gathering";
import { isGiven, leadsOf } from "./leads";
import { faceFor, isInHours, isSwitchedOn } from "./opening";
import { type Adventure, type Clock, currentScene, hasFallen, type Lead, placeOf } from "./stack";
import { ticksOf, type TimedEvent } from "./timed-event";
import { fateOf, isOver, markOn, stateBeforeScene } from "./timetable";
import { canTour, type Round } from "./touring";
import { arrivalAt, distanceOf, journeyTo, scenesTo, seatsOut } from "./travel";

/** With no deadline, or a later one, it looks no further than this. */
export const DAYS_AHEAD = 28;

/** What a lead hangs on. Each is 0 or blank if it does not. */
export interface Doubts {
  /** It is there on this or less on a d6. */
  chance: number;
  /** The event that must come first. */
  event: string;
  /** The clock that must be full first. */
  clock: string;
}

/** A place where a lead can be had in scene `at`. */
export interface Prospect extends Doubts {
  place: string;
  at: number;
}

/**
 * Whether a question's clock can be filled in time: it is `full` already, or there are `enough` sure leads, or enough
 * with the `doubtful` ones, or enough only if the party will `split`, or it falls `short` whatever they do.
 */
export type Verdict = "full" | "enough" | "doubtful" | "split" | "short";

export interface Prospects {
  /** By the id of each lead that is still to be given, soonest first. */
  leads: Map<string, Prospect[]>;
  /** By the id of each clock that has leads. */
  verdicts: Map<string, Verdict>;
}

/** A scene that is in play or to come, and the places that can be visited in it. */
interface SceneAhead {
  at: number;
  state: State;
  adventure: Adventure;
  places: readonly string[];
}

/** A lead that sits on nothing is the GM's to give at any time. */
export function isUnplaced({ place, person }: Pick<Lead, "place" | "person">): boolean {
  return !place && !person;
}

export function isSure({ chance, event, clock }: Doubts): boolean {
  return chance === 0 && !event && !clock;
}

/** The first scene in which any member could be at a place. */
function soonestAt(rulebook: Rulebook, state: State, { stack }: Adventure, place: string): number {
  const out = seatsOut(rulebook, state);
  // Before anybody has joined, the party is whoever will set out from town.
  return journeyTo(state, out.length > 0 ? out : [{ place: "" }], place, stack.next).arrival;
}

function scenesAhead(rulebook: Rulebook, now: State, adventure: Adventure, places: readonly string[]): SceneAhead[] {
  const { stack } = adventure;
  if (hasFallen(stack)) return [];
  const here = places.filter((place) => stack.members.some(({ id }) => placeOf(rulebook, now, id) === place));
  const scenes: SceneAhead[] = [{ at: currentScene(stack), state: now, adventure, places: here }];
  const last = Math.min(stack.deadline ?? Infinity, stack.next + DAYS_AHEAD * SLOTS - 1);
  const soonest = new Map(places.map((place) => [place, soonestAt(rulebook, now, adventure, place)]));
  let before = adventure;
  for (let at = stack.next; at <= last; at++) {
    const unplayed = { ...now, adventure: { ...before, stack: { ...stack, next: at, members: [] } } };
    const state = stateBeforeScene(rulebook, unplayed, at);
    before = state.adventure ?? before;
    scenes.push({ at, state, adventure: before, places: places.filter((place) => at >= Number(soonest.get(place))) });
  }
  return scenes;
}

/** The events that have not come by a scene but might have, leaving out any that needs this question answered first. */
function eventsInDoubt({ adventure, at }: SceneAhead, question: string): TimedEvent[] {
  const own = adventure.clocks.find(({ id }) => id === question);
  const needsAnswer = (event: TimedEvent): boolean =>
    event.when === "clock" && event.onClock === own?.id && markOn(own, event) === own.size;
  return adventure.pins.filter((event) => {
    const isTimeless = event.when !== "time" || (event.after !== "" && event.at <= at);
    return isTimeless && !needsAnswer(event) && !isOver(adventure, event) && !fateOf(adventure, event).calledOff;
  });
}

/** What an entry hangs on in a scene. Nothing if it cannot apply then, or only once `question` has been answered. */
function doubtsOf(scene: SceneAhead, place: string, written: Place, entry: Entry, question: string): Doubts | null {
  const { state, adventure, at } = scene;
  if (!isInHours(state, written, entry, at)) return null;
  const face = faceFor(state, place, entry, at);
  if (entry.chance > 0 && face !== undefined && face > entry.chance) return null;

  const clock = adventure.clocks.find(({ id }) => id === entry.clock);
  const isFull = !!clock && clock.ticks >= clock.size;
  const waitsForClock = !!entry.clock && !entry.until && !isFull;
  if ((entry.until && isFull) || (waitsForClock && (!clock || clock.id === question))) return null;

  const doubts = { chance: face === undefined ? entry.chance : 0, event: "", clock: waitsForClock ? entry.clock : "" };
  if (isSwitchedOn(state, place, entry)) return doubts;
  const event = eventsInDoubt(scene, question).find(({ switches }) =>
    switches.some((each) => each.on && each.place === place && each.entry === entry.id),
  );
  return event ? { ...doubts, event: event.id } : null;
}

function prospectsFor(lead: Lead, scenes: readonly SceneAhead[], places: ReadonlyMap<string, Place>): Prospect[] {
  const prospects = [...places].flatMap(([place, written]) => {
    const entries = written.entries.filter(({ id, npcs }) =>
      lead.place === place && lead.entry === id ? true : npcs.includes(lead.person),
    );
    if (entries.length === 0) return [];
    return scenes.flatMap((scene) => {
      if (!scene.places.includes(place)) return [];
      const ways = entries.flatMap((entry) => doubtsOf(scene, place, written, entry, lead.question) ?? []);
      const best = ways.find(isSure) ?? ways[0];
      return best ? [{ ...best, place, at: scene.at }] : [];
    });
  });
  return prospects.toSorted((a, b) => a.at - b.at);
}

/** The leads that need no further scene. In the scene in play the members are already wherever they are. */
function leadsToHand(offered: readonly [Lead, Prospect[]][], next: number): Lead[] {
  const isToHand = ([lead, prospects]: [Lead, Prospect[]]): boolean =>
    isUnplaced(lead) || prospects.some(({ at }) => at < next);
  return offered.filter(isToHand).map(([lead]) => lead);
}

/** Whether a party in so many `groups` can get `goal` from these leads, allowing for the way from each place to the next. */
function canReach(now: SceneAhead, offered: readonly [Lead, Prospect[]][], goal: number, groups: number = 1): boolean {
  const { next, day, members } = now.adventure.stack;
  if (!canGather(choicesOf(offered, next, groups), goal)) return false;
  const ahead = offered.flatMap(([lead, all]) =>
    all.flatMap(({ at, place }) => (at >= next ? { lead, at, place } : [])),
  );
  // Each of a party that splits sets out from where they are.
  const starts = groups > 1 ? members : [];
  const isAllInTown = ahead.every(({ place }) => distanceOf(now.state, place) === 0);
  if (isAllInTown && starts.every((seat) => scenesTo(now.state, seat, "") === 0)) return true;

  const offers = new Map<string, { at: number; things: Lead[] }[]>();
  for (const { lead, at, place } of ahead.toSorted((a, b) => a.at - b.at)) {
    const there = offers.get(place) ?? [];
    if (there.at(-1)?.at !== at) there.push({ at, things: [] });
    there.at(-1)?.things.push(lead);
    offers.set(place, there);
  }
  const reach: Round["reach"] = (group, place, last) => {
    if (last) return arrivalAt(last.at + 1, scenesTo(now.state, last, place), day);
    const seat = starts[group];
    // A prospect is never sooner than the first of them could be there.
    return seat ? arrivalAt(next, scenesTo(now.state, seat, place), day) : next;
  };
  return canTour({ offers, groups, reach }, leadsToHand(offered, next), goal);
}

/** For each scene, the leads at each place. A party that is in several `groups` chooses once for each. */
function choicesOf(offered: readonly [Lead, Prospect[]][], next: number, groups: number): Choice[] {
  const scenes = new Map<number, Map<string, Lead[]>>();
  for (const [lead, prospects] of offered) {
    for (const { at, place } of prospects.filter((each) => each.at >= next)) {
      const places = scenes.get(at) ?? new Map<string, Lead[]>();
      scenes.set(at, places.set(place, [...(places.get(place) ?? []), lead]));
    }
  }
  const choices = [...scenes.values()].flatMap((places) => Array<Choice>(groups).fill([...places.values()]));
  return [[leadsToHand(offered, next)], ...choices];
}

function verdictOn(
  { id, size, ticks }: Clock,
  scenes: readonly SceneAhead[],
  offered: readonly [Lead, Prospect[]][],
  groups: number,
): Verdict {
  if (ticks >= size) return "full";
  const [now] = scenes;
  const last = scenes.at(-1);
  if (!now || !last) return "short";
  const ticksAhead = scenes.map(({ adventure }) => adventure.clocks.find((each) => each.id === id)?.ticks ?? 0);
  const needed = size - Math.max(...ticksAhead);
  const sure = offered.map(([lead, prospects]): [Lead, Prospect[]] => [lead, prospects.filter(isSure)]);
  if (canReach(now, sure, needed)) return "enough";

  const doubtfulTicks = eventsInDoubt(last, id).flatMap(ticksOf);
  const atBest = needed - sum(doubtfulTicks.map(({ clock, by }) => (clock === id ? Math.max(0, by) : 0)));
  if (canReach(now, offered, atBest)) return "doubtful";
  return groups > 1 && canReach(now, offered, atBest, groups) ? "split" : "short";
}

/** `inPlay` are the places that the party can go to, and `groups` is how many ways it can split. */
export function prospectsOf(rulebook: Rulebook, state: State, inPlay: readonly string[], groups: number): Prospects {
  const { adventure } = state;
  const all = leadsOf(state);
  if (!adventure || all.length === 0) return { leads: new Map(), verdicts: new Map() };
  const scenes = scenesAhead(rulebook, state, adventure, inPlay);
  const places = new Map<string, Place>();
  for (const id of inPlay) {
    const place = find(state.places, id);
    if (place) places.set(id, place);
  }
  const toGive = all.filter((lead) => !isGiven(lead));
  const offered = toGive.map((lead): [Lead, Prospect[]] => [lead, prospectsFor(lead, scenes, places)]);
  const questions = adventure.clocks.filter(({ id }) => all.some(({ question }) => question === id));
  return {
    leads: new Map(offered.map(([lead, prospects]) => [lead.id, prospects])),
    verdicts: new Map(
      questions.map((clock) => {
        const own = offered.filter(([{ question }]) => question === clock.id);
        return [clock.id, verdictOn(clock, scenes, own, groups)];
      }),
    ),
  };
}
