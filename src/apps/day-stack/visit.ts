import { Commands } from "../../commands/builders";
import { locationAt, type LocationModel, newEntry } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { richOf } from "../../data/shared/rich";
import { entryGist, hoursOf, momentName, weekdayName } from "../../i18n/day-stack";
import { isPublic, nameOf, pictureOf } from "../../i18n/names";
import { series, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { entryViewsOn, isUnrolled, rollVisit, type Visit } from "../../play/chances";
import { partyAt } from "../../play/party";
import { isUsedUp } from "../../play/tables";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import { isClosedDay, isOpen, isSwitchedOn } from "../../rules/day-stack/opening";
import { currentScene, placeOf, type Stack } from "../../rules/day-stack/stack";
import { stateBeforeScene } from "../../rules/day-stack/timetable";
import { type EntryView, resultsDrawn } from "../../rules/day-stack/visits";
import type { Entry } from "../../rules/place/place";
import { amountName, clocksFor, conditionsOf, servicesOf, testName, textsAmong } from "../place/entries";
import { entryFaults } from "../place/faults";
import { entryTexts, type EntryTexts, peopleButtons } from "../place/page";
import { type Button, button, iconButton } from "../shared/buttons";
import type { DialogSpec, Form, Option } from "../shared/form";
import { type Rich, richAt, richView } from "../shared/rich";
import { showPlaceButton } from "../shared/sharing";
import { Actions, runUiAction } from "../shared/ui-actions";
import { tradeButtons } from "./money";
import { testButtons } from "./places";

/** An entry that bears on this scene. */
interface EntrySection extends EntryTexts {
  heading: string;
  /** Its conditions are met. It `applies` if its chance has come up too. */
  inForce: boolean;
  applies: boolean;
  tags: string[];
  tools: Button[];
  chance: string | false;
  amount: { text: string; again: Button } | undefined;
  drawn: Rich | undefined;
  people: Button[];
  test: string;
  tests: Button[];
  faults: string[];
}

/** The context of the `idle-visit` partial. */
interface VisitContext {
  img: string | undefined;
  moment: string;
  open: boolean;
  closedDay: boolean;
  description: Rich | undefined;
  notes: Rich | undefined;
  services: string;
  entries: EntrySection[];
  /** The entries for other times, which can still be switched. */
  others: { name: string; flip: Button }[];
  buttons: Button[];
  trade: Button[];
}

function tableFault(state: State, { entry, applies, drawn }: EntryView): string | false {
  if (!applies || !entry.table || drawn || linkName(entry.table) === null) return false;
  const table: unknown = foundry.utils.fromUuidSync(entry.table, { strict: false });
  const isEmpty = table instanceof RollTable && isUsedUp(table, resultsDrawn(state));
  return t(isEmpty ? "IDLE.Place.tableUsedUp" : "IDLE.Place.tableUnrolled");
}

function switchButton(state: State, { place, at }: Visit, entry: Entry): Button {
  const on = !isSwitchedOn(stateBeforeScene(rulebook(), state, at), place, entry);
  const command: Command = Commands.switchEntry({ place, entry: entry.id, on });
  const label = t(on ? "IDLE.Do.switchOn" : "IDLE.Do.switchOff");
  return iconButton(on ? "switch-off" : "switch-on", label, { command }, { key: `switch ${entry.id}` });
}

function entrySection(
  state: State,
  model: LocationModel,
  { place, at }: Visit,
  view: EntryView,
  clocks: Option[],
): EntrySection {
  const { entry, inForce, applies, face, amount, drawn } = view;
  const written = model.entries[entry.id] ?? newEntry();
  const isOn = isSwitchedOn(stateBeforeScene(rulebook(), state, at), place, entry);
  const hasNews = written.text || entry.test || drawn || entry.npcs.length > 0;
  const reveal = button(t("IDLE.Do.reveal"), Actions.reveal({ place, at, entry: entry.id }), { icon: "eye" });
  const again = iconButton("die", t("IDLE.Do.rollAgain"), { command: Commands.look({ place, at, again: [entry.id] }) });
  return {
    ...entryTexts(model, entry.id),
    applies,
    inForce,

    heading: series([hoursOf(entry), entry.closed && t("IDLE.Field.closed")]),
    tags: [...conditionsOf({ ...entry, off: false }, clocks), ...(isOn ? [] : [t("IDLE.Entry.isOff")])],
    tools: [...(applies && hasNews ? [reveal] : []), switchButton(state, { place, at }, entry)],
    chance: inForce && entry.chance > 0 && t("IDLE.Place.chance", { chance: entry.chance, face: face ?? "?" }),
    amount: amount === undefined ? undefined : { text: amountName(entry, amount), again },
    drawn: richView(drawn && (drawn.html ?? richOf(drawn.text)), model.parent),
    people: peopleButtons([...entry.npcs, drawn?.uuid ?? ""]),
    test: testName(entry),
    tests: testName(entry) ? testButtons(state, partyAt(state, place), entry) : [],
    faults: textsAmong([...entryFaults(model.place, written), tableFault(state, view)]),
  };
}

function visitContext(state: State, stack: Stack, model: LocationModel, { place, at }: Visit): VisitContext {
  const isThere = (who: string): boolean => placeOf(rulebook(), state, who) === place;
  const visitors = at === currentScene(stack) ? partyAt(state, place).filter(isThere) : [];
  const views = entryViewsOn(state, { place, at }).toSorted((a, b) => Number(b.inForce) - Number(a.inForce));
  const clocks = clocksFor(place);
  const describe = button(t("IDLE.Do.describe"), Actions.reveal({ place, at }), { icon: "eye" });
  return {
    img: pictureOf(place),
    moment: series([momentName(at), weekdayName(stack, at)]),
    open: isOpen(stateBeforeScene(rulebook(), state, at), place, at),
    closedDay: isClosedDay(state, model.place, at),
    description: richAt(model.parent, "system.description"),
    notes: richAt(model.parent, "system.notes"),
    services: series(servicesOf(model.place)),
    entries: views.map((view) => entrySection(state, model, { place, at }, view, clocks)),
    others: model.place.entries
      .filter((entry) => !views.some((view) => view.entry === entry))
      .map((entry) => ({ name: entryGist(place, entry.id), flip: switchButton(state, { place, at }, entry) })),
    buttons: [
      ...(model.description ? [describe] : []),
      ...(isPublic(place) ? [] : [showPlaceButton(place)]),
      ...(views.some(isUnrolled) ? [button(t("IDLE.Do.rollRest"), Actions.lookAt({ place, at }))] : []),
      button(t("IDLE.Do.openPlace"), Actions.openSheet({ uuid: place }), { icon: "pencil" }),
    ],
    trade: visitors.flatMap((who) => tradeButtons(state, who, { named: true })),
  };
}

/** What is true at a place in one scene. For the GM's eyes only. */
export function visit({ state }: Form, { place, at }: Visit): DialogSpec {
  const model = locationAt(place);
  const stack = state.adventure?.stack;
  const title = nameOf(place);
  if (!stack || !model) return { title, fault: t("IDLE.Refusal.gone") };
  return { title, width: 460, view: { partial: "idle-visit", ...visitContext(state, stack, model, { place, at }) } };
}

/** Rolls what the place has left to chance in this scene, and shows it to the GM. */
export async function lookAt({ place, at }: Visit, opener?: Element): Promise<void> {
  await rollVisit({ place, at });
  await runUiAction(Actions.visit({ place, at }), opener);
}
