// Plays a sample by the real rules, and searches it for what a table could get done.
import { usualAt } from "../../src/rules/core/slots";
import { isInForce, isInHours } from "../../src/rules/day-stack/opening";
import { journeyTo } from "../../src/rules/day-stack/travel";
import type { Entry } from "../../src/rules/place/place";
import { entry, Game, place } from "../rules/support/game";
import type { Sample } from "./samples";

type Lead = Sample["start"]["leads"][number];

/** A table of two kids who stay together. Nothing here ticks a clock or throws a switch by hand. */
export class Table {
  readonly game: Game;

  constructor(readonly sample: Sample) {
    const places = sample.laid.map(({ uuid, name, system: { distance, closedDays, entries } }) => [
      uuid,
      place({ name, distance, closedDays, entries: entries.map(entry) }),
    ]);
    this.game = new Game({ places: Object.fromEntries(places) });
    const { first, deadline, weekday, curfew, clocks, leads, events } = sample.start;
    const rows: object = { clocks, leads, pins: events };
    this.game.play("start", {
      name: sample.name,
      members: ["ada", "ben"],
      at: first,
      deadline,
      weekday,
      curfew,
      ...rows,
    });
  }

  #placeNamed(words: string) {
    const found = this.sample.laid.find(({ name }) => name.includes(words));
    if (!found) throw new Error(`There is no place called ${words}`);
    return found.uuid;
  }

  /** The leads that sit on these of a place's entries in scene `at`, or on the people in them. */
  leadsAt(uuid: string, at: number, counts: (entry: Entry) => boolean = () => true): Lead[] {
    const { state } = this.game;
    const there = state.places[uuid]!;
    const entries = there.entries.filter((each) => isInHours(state, there, each, at) && counts(each));
    return this.sample.start.leads.filter((lead) =>
      entries.some(({ id, npcs }) => (lead.place === uuid && lead.entry === id) || npcs.includes(lead.person)),
    );
  }

  #arrivalAt(name: string) {
    const { state, stack } = this.game;
    return journeyTo(state, stack.members, this.#placeNamed(name), stack.next).arrival;
  }

  /** Presses the big button until setting out for this place ends in an Encounter there, and gives these leads. */
  visit(name: string, ...leads: string[]) {
    while (usualAt(this.#arrivalAt(name)) !== "encounter")
      this.game.play("scene", { kind: usualAt(this.game.stack.next) });
    return this.visitNow(name, ...leads);
  }

  /** Plays an Encounter whatever the time. It fails on a lead that is not certain to be there. */
  visitNow(name: string, ...leads: string[]) {
    const [uuid, at] = [this.#placeNamed(name), this.#arrivalAt(name)];
    if (at > this.sample.start.deadline) throw new Error(`${name} is reached after the deadline`);
    // An event may interrupt the way there.
    while (this.game.stack.next <= at) this.game.play("scene", { kind: "encounter", place: uuid });
    for (const lead of leads) {
      const there = this.leadsAt(uuid, at, (each) => each.chance === 0 && isInForce(this.game.state, uuid, each));
      if (!there.some(({ id }) => id === lead)) throw new Error(`"${lead}" is not at ${name} in scene ${at}`);
      this.game.play("give", { lead });
    }
    return this;
  }

  /** It fails on an event whose button would not be offered. */
  press(name: string) {
    const event = this.game.adventure.pins.find((each) => each.when === "press" && each.name === name);
    const isOffered = event && !this.#fateOf(event.id)?.calledOff && (!event.after || this.hasCome(event.after));
    if (!isOffered) throw new Error(`"${name}" cannot be pressed`);
    this.game.play("fire", { pin: event.id });
    return this;
  }

  #fateOf(event: string) {
    return this.game.adventure.fates?.find(({ id }) => id === event);
  }

  hasCome(event: string) {
    return typeof this.#fateOf(event)?.cameAt === "number";
  }

  ticksOn(clock: string) {
    return this.game.adventure.clocks.find(({ id }) => id === clock)!.ticks;
  }

  /** The questions whose clocks are not full. */
  get unanswered() {
    const { clocks, leads } = this.sample.start;
    const questions = clocks.filter(({ id }) => leads.some(({ question }) => question === id));
    return questions.filter(({ id, size }) => this.ticksOn(id) < size).map(({ id }) => id);
  }

  /** The names of the places where someone is in the scene in play. */
  whereIs(person: string) {
    const { state, stack } = this.game;
    return Object.entries(state.places).flatMap(([uuid, there]) => {
      const isTrue = (each: Entry) => isInHours(state, there, each, stack.next - 1) && isInForce(state, uuid, each);
      return there.entries.some((each) => each.npcs.includes(person) && isTrue(each)) ? there.name : [];
    });
  }
}

/** The scenes from one to another that the big button plays as Encounters. */
export function usualEncounters(from: number, to: number) {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index).filter((at) => usualAt(at) === "encounter");
}

/**
 * The fewest of these scenes in which a table that stays together could answer these questions and get the leads in `also`,
 * or Infinity. Every chance, switch and clock is taken to be in its favour, so no real table does better.
 */
export function fewestVisits(sample: Sample, questions: string[], scenes: number[], also: string[] = []) {
  const table = new Table(sample);
  const leads = sample.start.leads.filter(({ id, question }) => questions.includes(question) || also.includes(id));
  const bitsOf = (some: Lead[]) =>
    leads.reduce((bits, lead, index) => (some.includes(lead) ? bits | (1 << index) : bits), 0);
  let visits = new Map([[0, 0]]);
  for (const at of scenes) {
    const offers = new Set(sample.laid.map(({ uuid }) => bitsOf(table.leadsAt(uuid, at))));
    const next = new Map(visits);
    for (const [given, used] of visits)
      for (const offer of offers) next.set(given | offer, Math.min(used + 1, next.get(given | offer) ?? Infinity));
    visits = next;
  }
  const ticks = (given: number, clock: string) =>
    leads.reduce((sum, { question, by }, index) => (question === clock && given & (1 << index) ? sum + by : sum), 0);
  const clocks = sample.start.clocks.filter(({ id }) => questions.includes(id));
  const needed = bitsOf(leads.filter(({ id }) => also.includes(id)));
  const enough = [...visits].filter(
    ([given]) => (given & needed) === needed && clocks.every(({ id, size }) => ticks(given, id) >= size),
  );
  return Math.min(...enough.map(([, used]) => used));
}
