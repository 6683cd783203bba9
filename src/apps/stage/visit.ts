// What is true at a place in one scene. For the GM's eyes only.

import { Commands } from "../../commands/builders";
import { readState } from "../../commands/read";
import { entriesAt, entryAt, layersNow } from "../../data/day-stack/layers";
import { LocationModel, newEntry } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { entryGist, hoursOf, momentName } from "../../i18n/day-stack";
import { isPublic, nameOf } from "../../i18n/names";
import { series, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { ANY_DAY, entryViewsOn, isUnrolled, type Visit } from "../../play/chances";
import { partyAt, whoIsWhere } from "../../play/party";
import { isUsedUp } from "../../play/tables";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { isClosedDay, isOpen, isSwitchedOn } from "../../rules/day-stack/opening";
import { currentScene } from "../../rules/day-stack/stack";
import { stateBeforeScene } from "../../rules/day-stack/timetable";
import { type EntryView, resultsDrawn } from "../../rules/day-stack/visits";
import type { Entry } from "../../rules/place/place";
import { addLeadButton, leadsToGive } from "../day-stack/giving";
import { loanButtons } from "../day-stack/money";
import { testButtons } from "../day-stack/places";
import { type OfferRow, offerRows } from "../day-stack/trade";
import { bringUpButtons } from "../place/bring-up";
import { amountName, clocksFor, conditionsOf, servicesOf, testName, textsAmong } from "../place/entries";
import { entryFaults } from "../place/faults";
import type { LeadRow, LeadSpot } from "../place/leads";
import { type EntryTexts, entryTexts, notesOn } from "../place/page";
import type { Badge } from "../shared/badges";
import { type Button, button, iconButton } from "../shared/buttons";
import type { Rich } from "../shared/rich";
import { showPlaceButton } from "../shared/sharing";
import { Actions } from "../shared/ui-actions";
import { type PersonCard, personCards, presentPeople, type PresentPerson } from "./people";
import { type Revealing, type RevealView, revealView } from "./reveal";

/** The leads that sit on an entry or a person, and a way to write another. */
interface LeadsHere {
  leads: LeadRow[];
  addLead: Button | undefined;
}

/** An entry that is true in this scene. */
interface TrueEntry extends LeadsHere {
  id: string;
  title: string;
  reveal: RevealView;
  gm: Rich | undefined;
  /** Those who are in no earlier entry. */
  people: (PersonCard & LeadsHere)[];
  /** One for each member who could take its test. */
  tests: Button[];
  offers: OfferRow[];
  chance: string | false;
  amount: { text: string; again: Button } | undefined;
  flip: Button | undefined;
  faults: string[];
}

/** An entry that is for another time, waits for something, or whose chance has not come up. */
interface OtherEntry extends EntryTexts, LeadsHere {
  id: string;
  title: string;
  why: string;
  flip: Button | undefined;
}

/** The context of the `idle-visit` partial. */
export interface VisitContext {
  about: Visit;
  name: string;
  /** Whether it is open, and in which scene. */
  opening: Badge;
  services: string;
  tools: Button[];
  buttons: Button[];
  present: PresentPerson[];
  entries: TrueEntry[];
  others: OtherEntry[];
  description: RevealView | undefined;
  notes: Rich[];
  trade: Button[];
}

function tableFault(state: State, { entry, drawn }: EntryView): string | false {
  if (!state.adventure || !entry.table || drawn || linkName(entry.table) === null) return false;
  const table: unknown = foundry.utils.fromUuidSync(entry.table, { strict: false });
  const isEmpty = table instanceof RollTable && isUsedUp(table, resultsDrawn(state));
  return t(isEmpty ? "IDLE.Place.tableUsedUp" : "IDLE.Place.tableUnrolled");
}

/** A switch lasts for an adventure, so between two there is none. */
function switchButton(state: State, place: string, entry: Entry): Button | undefined {
  if (!state.adventure) return undefined;
  const on = !isSwitchedOn(state, place, entry);
  const command: Command = Commands.switchEntry({ place, entry: entry.id, on });
  const label = t(on ? "IDLE.Do.switchOn" : "IDLE.Do.switchOff");
  return iconButton(on ? "switch-off" : "switch-on", label, { command }, { key: `switch ${entry.id}` });
}

function chanceOf({ entry, inForce, face, applies }: EntryView): string | false {
  if (!inForce || entry.chance === 0) return false;
  const outcome = t(applies ? "IDLE.Place.happens" : "IDLE.Place.passes");
  return t("IDLE.Place.chance", { chance: entry.chance, face: face ?? "?", outcome });
}

/** A lead is given now, so its price is worked out from how things stand now, and not after the next scene's events. */
function leadsHere({ at }: Visit, spot: LeadSpot): LeadsHere {
  const state = readState();
  return { leads: leadsToGive(state, spot, at), addLead: addLeadButton(state, spot) };
}

function peopleIn({ entry, drawn }: EntryView): string[] {
  return [...entry.npcs, drawn?.uuid ?? ""];
}

async function trueEntry(
  state: State,
  revealing: Revealing,
  view: EntryView,
  earlier: EntryView[],
): Promise<TrueEntry> {
  const { model, visit } = revealing;
  const { entry, amount } = view;
  const laid = entryAt(visit.place, entry.id);
  const written = laid?.entry ?? newEntry();
  // The text is shown whole, so its first words would make a poor title.
  const title = written.title || hoursOf(entry);
  const again = iconButton("die", t("IDLE.Do.rollAgain"), { command: Commands.look({ ...visit, again: [entry.id] }) });
  return {
    id: entry.id,
    title: series([
      title,
      visit.at === ANY_DAY && title !== hoursOf(entry) && hoursOf(entry),
      entry.closed && t("IDLE.Field.closed"),
    ]),
    reveal: await revealView(revealing, title, view),
    gm: entryTexts(laid).gm,
    people: personCards(peopleIn(view).filter((uuid) => !earlier.flatMap(peopleIn).includes(uuid))).map((card) => ({
      ...card,
      ...leadsHere(visit, { person: card.uuid }),
    })),
    ...leadsHere(visit, { place: visit.place, entry: entry.id }),
    tests: testName(entry) ? testButtons(state, partyAt(state, visit.place), entry) : [],
    offers: offerRows(state, { ...visit, entry }),
    chance: visit.at !== ANY_DAY && chanceOf(view),
    amount: amount === undefined ? undefined : { text: amountName(entry, amount), again },
    flip: switchButton(state, visit.place, entry),
    faults: textsAmong([...entryFaults(model.place, written), tableFault(state, view)]),
  };
}

function otherEntry(state: State, { visit }: Revealing, entry: Entry, view: EntryView | undefined): OtherEntry {
  const conditions = conditionsOf({ ...entry, off: false }, clocksFor(visit.place));
  const isOff = !isSwitchedOn(state, visit.place, entry);
  return {
    ...entryTexts(entryAt(visit.place, entry.id)),
    id: entry.id,
    title: entryGist(visit.place, entry.id),
    ...leadsHere(visit, { place: visit.place, entry: entry.id }),
    why: series([hoursOf(entry), ...conditions, isOff && t("IDLE.Entry.isOff"), !!view && chanceOf(view)]),
    flip: switchButton(state, visit.place, entry),
  };
}

function openingBadge(state: State, model: LocationModel, { place, at }: Visit): Badge {
  if (at === ANY_DAY) return { look: "out", text: t("IDLE.Stage.anyDay"), tip: "" };
  const open = isOpen(state, place, at);
  const closed = t(isClosedDay(state, model.place, at) ? "IDLE.Place.closedToday" : "IDLE.Field.closed");
  return { look: open ? "out" : "warning", text: open ? t("IDLE.Place.open") : closed, tip: momentName(at) };
}

export async function visitContext(now: State, revealing: Revealing): Promise<VisitContext> {
  const { model, visit } = revealing;
  const { place, at } = visit;
  // For the next scene, its timed events have already switched what they will.
  const state = now.adventure ? stateBeforeScene(rulebook(), now, at) : now;
  const { town, stack } = layersNow();
  const newPerson = iconButton("plus", t("IDLE.Command.makePerson"), Actions.makePerson({ place }));
  const views = entryViewsOn(now, visit);
  // The plot comes before the town's everyday life, since the column has little room.
  const plotIds = entriesAt(place).flatMap(({ entry, isPlot }) => (isPlot ? entry.id : []));
  const rank = ({ entry }: EntryView): number => (plotIds.includes(entry.id) ? 0 : 1);
  const applying = views.filter(({ applies }) => applies).toSorted((a, b) => rank(a) - rank(b));
  const viewOfEntry = ({ id }: Entry): EntryView | undefined => views.find(({ entry }) => entry.id === id);
  const isNow = !!now.adventure && at === currentScene(now.adventure.stack);
  const visitors = isNow ? (whoIsWhere(now).get(place) ?? []) : [];
  return {
    about: visit,
    name: nameOf(place),
    opening: openingBadge(state, model, visit),
    services: series(servicesOf(model.place)),
    present: presentPeople(visit),
    tools: [
      ...((stack ?? town) ? [newPerson] : []),
      iconButton("pencil", t("IDLE.Do.openPlace"), Actions.openSheet({ uuid: place })),
    ],
    buttons: [
      ...bringUpButtons(place),
      ...(isPublic(place) ? [] : [showPlaceButton(place)]),
      ...(now.adventure && views.some(isUnrolled) ? [button(t("IDLE.Do.rollRest"), Actions.lookAt(visit))] : []),
    ],
    entries: await Promise.all(
      applying.map((view, index) => trueEntry(state, revealing, view, applying.slice(0, index))),
    ),
    others: (state.places[place]?.entries ?? [])
      .filter((entry) => !viewOfEntry(entry)?.applies)
      .map((entry) => otherEntry(state, revealing, entry, viewOfEntry(entry))),

    description: model.description ? await revealView(revealing, t("IDLE.Stage.description")) : undefined,
    notes: notesOn(model, layersNow()),
    trade: visitors.flatMap((who) => loanButtons(now, who, { named: true })),
  };
}
