import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { storage } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { recordOf } from "../../rules/core/records";
import { OPTIMAL_DAY, SCENE_KINDS } from "../../rules/core/slots";
import type { Counters } from "../../rules/day-stack/counters";
import type { Debt } from "../../rules/day-stack/member";
import { RATE_PRICES, type Rates, USUAL_RATES } from "../../rules/day-stack/rates";
import {
  type Adventure,
  type AskedTest,
  BEDS,
  type Clock,
  type Lead,
  type LeftOff,
  type Sale,
  type Seat,
  type Shift,
  type Stack,
  type Step,
  type Switch,
  type Vote,
  type Way,
  type WrittenLead,
} from "../../rules/day-stack/stack";
import { type Fate, type Tick, type TimedEvent, WHENS } from "../../rules/day-stack/timed-event";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import {
  bag,
  choice,
  count,
  type Field,
  flag,
  list,
  maybeChoice,
  maybeCount,
  maybeTime,
  record,
  type Schema,
  text,
  translatable,
} from "../shared/fields";
import { modelAs } from "../shared/storage";
import { type Stored, StoredModel } from "../shared/stored";

export function sceneField(): Field<number> {
  return count(1, { min: 1 });
}

export function daySchema(): Schema<NamedDay> {
  return { day: list(choice(SCENE_KINDS), OPTIMAL_DAY), dayNames: list(translatable()) };
}

export function clockSizeField(): Field<number> {
  return count(4, { min: 1, max: LIMITS.clock });
}

export function debtsField(): Field<Debt[]> {
  return list(record<Debt>({ id: text(), lender: text(), name: text(), owed: count() }));
}

export function clockSchema(): Schema<Omit<Clock, "id" | "ticks">> {
  return { name: translatable(), size: clockSizeField(), hidden: flag(), lasting: flag(), shared: flag() };
}

export function clocksField(): Field<Clock[]> {
  return list(record<Clock>({ id: text(), ...clockSchema(), ticks: count() }));
}

/** A picture of the town, and where each place is on it, in per cent across and down. */
export interface Mapped {
  map: string;
  spots: { place: string; x: number; y: number }[];
}

export function mapSchema(): Schema<Mapped> {
  const share = (): Field<number> => count(50, { max: 100 });
  return { map: text(), spots: list(record<Mapped["spots"][number]>({ place: text(), x: share(), y: share() })) };
}

/** What can be added to in mid-play: the running adventure, or between adventures the town. */
export interface Growing {
  places: string[];
  cast: string[];
  /** People who are at a place at all hours, with no entry. Each `id` is a person's uuid. */
  present: { id: string; place: string }[];
}

export function presentField(): Field<Growing["present"]> {
  return list(record<Growing["present"][number]>({ id: text(), place: text() }));
}

export function timedEventSchema(): Schema<Omit<TimedEvent, "id">> {
  const by = (): Field<number> => count(1, { min: -LIMITS.clock, max: LIMITS.clock });
  return {
    name: translatable(),
    when: choice(WHENS),
    at: sceneField(),
    onClock: text(),
    mark: count(0, { max: LIMITS.clock }),
    onLead: text(),
    after: text(),
    daily: flag(),
    text: translatable(),
    secret: flag(),
    clock: text(),
    by: by(),
    ticks: list(record<Tick>({ clock: text(), by: by() })),
    shows: list(text()),
    switches: list(record<Switch>({ place: text(), entry: text(), on: flag() })),
    handout: text(),
    callsOff: list(text()),
    known: list(text()),
    care: translatable(),
  };
}

export function leadSchema(): Schema<Omit<WrittenLead, "id">> {
  return {
    text: translatable(),
    question: text(),
    by: count(1, { max: LIMITS.clock }),
    place: text(),
    entry: text(),
    person: text(),
  };
}

/** With `on`, a new one is a city. */
export function ratesField(on: boolean): Field<Rates> {
  const prices = recordOf(RATE_PRICES, (name) => count(USUAL_RATES[name], { max: LIMITS.money }));
  return record<Rates>({ on: flag(on), ...prices });
}

function stackField(): Field<Stack> {
  const counters = record<Counters>({
    encounters: count(),
    sleeps: count(),
    rough: flag(),
    wait: count(),
    justAte: flag(),
    credits: record<Counters["credits"]>({ meal: count(), sleep: count() }),
    meals: count(),
    hadNight: flag(),
  });
  const way = record<Way>({ road: text(), out: count(), to: text() });
  const room = record<Seat["room"]>({ place: text(), until: count() });
  return record<Stack>({
    id: text(),
    name: text(),
    goal: text(),
    first: sceneField(),
    next: sceneField(),
    ...daySchema(),
    chips: list(choice(SCENE_KINDS)),
    deadline: maybeCount(),
    deadlineName: text(),
    deadlineHidden: flag(),
    weekday: count(),
    folder: text(),
    source: text(),
    town: text(),
    rates: ratesField(false),
    findBeds: flag(),
    curfew: flag(),
    left: list(text()),
    daysBefore: count(),
    epoch: maybeTime(),
    members: list(record<Seat>({ id: text(), counters, place: text(), bed: maybeChoice(BEDS), way, room })),
  });
}

interface DayStackData extends Stored, Adventure, Mapped, Growing {
  stack: Stack;
  plan: Required<Step>[];
  votes: Vote[];
  asked: AskedTest[];
  pins: TimedEvent[];
  leads: Lead[];
  fates: Fate[];
  leftOff: LeftOff;
  worked: Shift[];
  sales: Sale[];
  /** What each command added to the story, under its id. As JSON, so that a long story stays cheap to copy. */
  story: Record<string, string | null>;
}

/** Format 1 kept a day's passages together, under the day's number. */
function byPassage(story: object): object {
  const passages = Object.entries(story).flatMap(([key, json]): [string, unknown][] => {
    if (!String(json).startsWith("[")) return [[key, json]];
    return JSON.parse(json).map((passage: { id: string }) => [passage.id, JSON.stringify(passage)]);
  });
  return Object.fromEntries(passages);
}

export interface DayStackModel extends DayStackData {}

/** An adventure. In the system it is a Combat that belongs to no scene, stays at round 0 and has no combatants. */
export class DayStackModel extends StoredModel<Combat.Implementation | JournalEntry.Implementation> {
  static override ROWS = ["clocks", "pins", "leads", "asked", "worked", "sales"];
  static override LINKED = [["stack"], ["plan"], ["votes"], ["fates"]];

  static override defineSchema(): Schema<DayStackData> {
    return {
      ...super.defineSchema(),
      stack: stackField(),
      plan: list(record<Required<Step>>({ at: sceneField(), kind: choice(SCENE_KINDS), place: text(), work: flag() })),
      votes: list(record<Vote>({ at: sceneField(), member: text(), place: text() })),
      asked: list(
        record<AskedTest>({
          id: text(),
          who: text(),
          at: sceneField(),
          test: text(),
          modifier: count(0, { min: -LIMITS.bonus, max: LIMITS.bonus }),
        }),
      ),
      ...mapSchema(),
      places: list(text()),
      cast: list(text()),
      present: presentField(),
      clocks: clocksField(),
      pins: list(record<TimedEvent>({ id: text(), ...timedEventSchema() })),
      leads: list(record<Lead>({ id: text(), ...leadSchema(), givenAt: maybeCount() })),
      fates: list(record<Fate>({ id: text(), cameAt: maybeCount(), calledOff: flag() })),
      leftOff: record<LeftOff>({ text: text(), at: sceneField() }),
      worked: list(record<Shift>({ id: text(), at: sceneField() })),
      sales: list(record<Sale>({ id: text(), ware: text(), count: count() })),
      switched: list(record<{ id: string; on: boolean }>({ id: text(), on: flag() })),
      kept: bag(),
      story: bag(),
    };
  }

  override ownName(): string {
    return this.stack.name;
  }

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    if (source.format === 1 && source.story) source.story = byPassage(source.story);
    return super.migrateData(source);
  }
}

export function allStacks(): DayStackModel[] {
  return storage()
    .stackDocuments()
    .flatMap((document) => modelAs(DayStackModel, document) ?? []);
}

/** An adventure is kept under the id of the command that started it. Under any other it is a copy, and is never played. */
export function isOriginal(model: unknown): model is DayStackModel {
  return model instanceof DayStackModel && [model.parent.id, ""].includes(model.stack.id);
}

/** The running adventure. It is never `game.combat`, which modules take for a fight. */
export function runningStack(): DayStackModel | undefined {
  const age = ({ parent }: DayStackModel): number => parent._stats.createdTime ?? 0;
  return allStacks()
    .filter(isOriginal)
    .toSorted((a, b) => age(a) - age(b))[0];
}
