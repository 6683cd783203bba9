import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { storage } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { recordOf } from "../../rules/core/records";
import { type Living, USUAL_RATES } from "../../rules/day-stack/rates";
import type { Clock, WrittenLead } from "../../rules/day-stack/stack";
import type { TimedEvent } from "../../rules/day-stack/timed-event";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import type { Entry } from "../../rules/place/place";
import { entryForRules, entrySchema, type WrittenEntry } from "../place/model";
import { count, flag, keyed, list, maybeCount, record, rich, type Schema, text, translatable } from "../shared/fields";
import { formatOf } from "../shared/format";
import { langKey } from "../shared/package";
import { inOrder, type Sorted } from "../shared/rows";
import { contentAt, type ContentDocument, modelAs } from "../shared/storage";
import { type Stored, StoredModel } from "../shared/stored";
import { clockSchema, daySchema, leadSchema, ratesField, runningStack, sceneField, timedEventSchema } from "./model";
import { type TownParts, townPartsSchema } from "./town";

/** The lists of documents that go with an adventure, by uuid. `party` are ready characters. */
export const LINK_LISTS = ["places", "cast", "handouts", "party", "extras"] as const;

/** One of an adventure's entries at a place. */
export interface PlotEntry extends WrittenEntry {
  place: string;
  /** The id that it goes by at its place, if that is not its key. Two places' entries may have had one id. */
  alias: string;
}

/** What someone wants and knows in this adventure, and the GM's notes on them. Each is rich text. */
export interface Role {
  id: string;
  person: string;
  wants: string;
  knows: string;
  notes: string;
}

export const ROLE_TEXTS = ["wants", "knows", "notes"] as const;

/** The GM's notes on a place in this adventure. */
export interface PlaceNotes {
  id: string;
  place: string;
  notes: string;
}

/** Its `TownParts` are only what it adds to its town. */
interface PreparedData extends Stored, TownParts, Living, NamedDay {
  /** The uuid of the town that it is laid over, or blank. */
  town: string;
  entries: Record<string, Sorted<PlotEntry>>;
  /** The everyday entries that it starts with switched off. */
  silenced: { place: string; entry: string }[];
  placeNotes: Record<string, Sorted<PlaceNotes>>;
  roles: Record<string, Sorted<Role>>;
  party: string[];
  premise: string;
  /** What the party is trying to do, in words that the players may read. */
  goal: string;
  /** Its first scene, and the weekday of day 1. */
  first: number;
  weekday: number;
  /** It starts no earlier than this day of the summer. */
  earliest: number;

  deadline: number | null;
  deadlineName: string;
  deadlineHidden: boolean;
  curfew: boolean;
  /** How many Encounters it should take, for the planner's verdict. */
  encounters: number;
  clocks: Record<string, Sorted<Omit<Clock, "ticks">>>;
  events: Record<string, Sorted<TimedEvent>>;
  leads: Record<string, Sorted<WrittenLead>>;
}

export interface PreparedModel extends PreparedData {
  /** Its entries as the rules see them. */
  entriesByPlace: Record<string, Entry[]>;
}

/** An adventure as it is written. Playing it changes nothing here, so it can be played again. */
export class PreparedModel extends StoredModel<ContentDocument> {
  /** Its entries are labelled as a place's are. */
  static override LOCALIZATION_PREFIXES = [langKey("IDLE.Prepared"), langKey("IDLE.Location")];

  static override defineSchema(): Schema<PreparedData> {
    return {
      ...super.defineSchema(),
      ...townPartsSchema(),
      town: text(),
      entries: keyed(record<Sorted<PlotEntry>>({ ...entrySchema(), place: text(), alias: text() })),
      silenced: list(record<PreparedData["silenced"][number]>({ place: text(), entry: text() })),
      placeNotes: keyed(record<Sorted<PlaceNotes>>({ sort: count(), place: text(), notes: rich() })),
      roles: keyed(
        record<Sorted<Role>>({ sort: count(), person: text(), wants: rich(), knows: rich(), notes: rich() }),
      ),
      party: list(text()),
      premise: rich(),
      goal: translatable(),
      earliest: count(1, { min: 1, max: LIMITS.days }),
      first: sceneField(),
      weekday: count(),
      ...daySchema(),
      deadline: maybeCount(),
      deadlineName: translatable(),
      deadlineHidden: flag(),
      rates: ratesField(true),
      findBeds: flag(true),
      curfew: flag(),
      encounters: count(8, { max: LIMITS.list }),
      clocks: keyed(record<PreparedData["clocks"][string]>({ sort: count(), ...clockSchema() })),
      events: keyed(record<Sorted<TimedEvent>>({ sort: count(), ...timedEventSchema() })),
      leads: keyed(record<Sorted<WrittenLead>>({ sort: count(), ...leadSchema() })),
    };
  }

  /** A new adventure is in a city, but one that was saved with no rates is not. Only a whole one has a `format` too. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    if (formatOf(source) < 3) source.findBeds ??= false;
    if ("format" in source && "findBeds" in source) source.rates ??= { ...USUAL_RATES, on: false };
    return super.migrateData(source);
  }

  /** Its entries at one place, each with the `key` that it is saved under. */
  writtenAt(uuid: string): (WrittenEntry & { key: string })[] {
    return inOrder(this.entries).flatMap(({ place, alias, id: key, ...entry }) =>
      place === uuid ? [{ ...entry, id: alias || key, key }] : [],
    );
  }

  /** The places and people that it has written something for. */
  subjects(): string[] {
    const notes = Object.values(this.placeNotes).filter((row) => row.notes);
    const roles = Object.values(this.roles).filter((role) => role.wants || role.knows || role.notes);
    const places = [...Object.values(this.entries), ...this.silenced, ...notes].map(({ place }) => place);
    return [...new Set([...places, ...roles.map(({ person }) => person)])];
  }

  override prepareDerivedData(): void {
    const places = [...new Set(Object.values(this.entries).map(({ place }) => place))];
    this.entriesByPlace = recordOf(places, (place) =>
      this.writtenAt(place).map(({ key: _key, ...entry }) => entryForRules(entry)),
    );
  }
}

export function preparedAt(uuid: string): PreparedModel | undefined {
  return modelAs(PreparedModel, contentAt(uuid));
}

export function allPrepared(): PreparedModel[] {
  return storage()
    .allContent()
    .flatMap(({ uuid }) => preparedAt(uuid) ?? []);
}

/** What the running adventure was started from. */
export function runningSource(): PreparedModel | undefined {
  return preparedAt(runningStack()?.stack.source ?? "");
}
