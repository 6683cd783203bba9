// A place as a page to read.

import { laidEntries, type LaidEntry, laidNotes, type Layers, type SavedAt } from "../../data/day-stack/layers";
import type { LocationModel } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { hoursOf } from "../../i18n/day-stack";
import { pictureOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { type Period, PERIODS } from "../../rules/core/slots";
import { covers } from "../../rules/place/place";
import type { Button } from "../shared/buttons";
import { linkButton } from "../shared/library";
import { type Rich, richAt } from "../shared/rich";
import { clocksFor, conditionsOf, creditTerms, detailsOf, servicesOf, textsAmong, weekdayNames } from "./entries";
import { entryFaults, placeFaults } from "./faults";
import { type SpotLeads, spotLeads } from "./leads";

export interface EntryTexts {
  text: Rich | undefined;
  gm: Rich | undefined;
}

interface PageEntry extends EntryTexts {
  path: string;
  /** Its title, or else its hours. */
  name: string;
  periods: { period: Period; covered: boolean }[];
  closed: boolean;
  tags: string[];
  links: Button[];
  leads: SpotLeads | undefined;
  faults: string[];
}

/** The context of the `idle-place-page` partial, for someone who does not own the place. */
export interface PublicPage {
  services: string[];
}

/** The same, for its owner. */
export interface OwnersPage extends PublicPage {
  faults: string[];
  notes: Rich[];
  entries: PageEntry[];
}

export function peopleButtons(uuids: readonly string[]): Button[] {
  const there = uuids.filter((uuid) => uuid && linkName(uuid) !== null);
  return there.map((uuid) => ({ ...linkButton(uuid), look: undefined, img: pictureOf(uuid) }));
}

export function entryTexts(saved: SavedAt | undefined): EntryTexts {
  const textOf = (field: string): Rich | undefined => saved && richAt(saved.document, `${saved.path}.${field}`);
  return { text: textOf("text"), gm: textOf("gm") };
}

export function notesOn(model: LocationModel, layers: Layers): Rich[] {
  return laidNotes(model, layers).flatMap(({ document, path }) => richAt(document, path) ?? []);
}

export function publicPage({ place }: LocationModel): PublicPage {
  const closed = weekdayNames(place.closedDays);
  return { services: [...servicesOf(place), ...(closed ? [t("IDLE.Place.closedOn", { days: closed })] : [])] };
}

/** With no `layers`, the place as it is on any day. */
export function ownersPage(model: LocationModel, layers: Layers = {}): OwnersPage {
  const { place, parent } = model;
  const clocks = clocksFor(parent.uuid);
  const periodOf = ({ entry }: LaidEntry): number => PERIODS.indexOf(entry.from);
  const entries = laidEntries(model, layers).toSorted((a, b) => periodOf(a) - periodOf(b));
  return {
    services: [...publicPage(model).services, ...creditTerms(place)],
    faults: placeFaults(place),
    notes: notesOn(model, layers),
    entries: entries.map(({ entry, isSilenced, ...saved }) => ({
      ...entryTexts(saved),
      path: saved.path,
      name: entry.title || hoursOf(entry),
      periods: PERIODS.map((period) => ({ period, covered: covers(entry, period) })),
      closed: entry.closed,
      tags: textsAmong([
        entry.title && hoursOf(entry),
        ...conditionsOf({ ...entry, off: entry.off || isSilenced }, clocks),
        ...detailsOf(entry),
        entry.unnamed && t("IDLE.Entry.unnamed"),
      ]),
      links: peopleButtons([...entry.npcs, entry.table]),
      leads: spotLeads({ place: parent.uuid, entry: entry.id }),
      faults: entryFaults(place, entry),
    })),
  };
}
