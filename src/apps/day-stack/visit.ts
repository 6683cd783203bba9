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
import { currentScene, placeOf } from "../../rules/day-stack/stack";
import { stateFor } from "../../rules/day-stack/timetable";
import { type EntryView, resultsDrawn } from "../../rules/day-stack/visits";
import type { Entry } from "../../rules/place/place";
import { amountName, clocksFor, conditionsOf, servicesOf, testName } from "../place/entries";
import { entryFaults } from "../place/faults";
import { entryTexts, peopleButtons } from "../place/page";
import { type Button, button, iconButton } from "../shared/buttons";
import type { DialogSpec, Form, Option } from "../shared/form";
import { richAt, richView } from "../shared/rich";
import { showPlaceButton } from "../shared/sharing";
import { Actions, runUiAction } from "../shared/ui-actions";
import { testButtons, tradeButtons } from "./places";

function tableFault(state: State, { entry, applies, drawn }: EntryView): string | false {
  if (!applies || !entry.table || drawn || linkName(entry.table) === null) return false;
  const table: unknown = foundry.utils.fromUuidSync(entry.table, { strict: false });
  const isEmpty = table instanceof RollTable && isUsedUp(table, resultsDrawn(state));
  return t(isEmpty ? "IDLE.Place.tableUsedUp" : "IDLE.Place.tableUnrolled");
}

function switchButton(state: State, { place, at }: Visit, entry: Entry): Button {
  const on = !isSwitchedOn(stateFor(rulebook(), state, at), place, entry);
  const command: Command = Commands.switchEntry({ place, entry: entry.id, on });
  const label = t(on ? "IDLE.Do.switchOn" : "IDLE.Do.switchOff");
  return iconButton(on ? "switch-off" : "switch-on", label, { command }, { key: `switch ${entry.id}` });
}

function sightView(
  state: State,
  model: LocationModel,
  { place, at }: Visit,
  sight: EntryView,
  clocks: Option[],
): object {
  const { entry, inForce, applies, face, amount, drawn } = sight;
  const written = model.entries[entry.id] ?? newEntry();
  const isOn = isSwitchedOn(stateFor(rulebook(), state, at), place, entry);
  const hasNews = written.text || entry.test || drawn || entry.npcs.length > 0;
  const reveal = button(t("IDLE.Do.reveal"), Actions.reveal({ place, at, entry: entry.id }), { icon: "eye" });
  const again = iconButton("die", t("IDLE.Do.rollAgain"), { command: Commands.look({ place, at, again: [entry.id] }) });
  return {
    ...entryTexts(model, entry.id),
    applies,
    inForce,
    hours: hoursOf(entry),
    heading: series([hoursOf(entry), entry.closed && t("IDLE.Field.closed")]),
    tags: [...conditionsOf({ ...entry, off: false }, clocks), ...(isOn ? [] : [t("IDLE.Entry.isOff")])],
    tools: [...(applies && hasNews ? [reveal] : []), switchButton(state, { place, at }, entry)],
    chance: inForce && entry.chance > 0 && t("IDLE.Place.chance", { chance: entry.chance, face: face ?? "?" }),
    amount: amount !== undefined && { text: amountName(entry, amount), again },
    drawn: richView(drawn && (drawn.html ?? richOf(drawn.text)), model.parent),
    people: peopleButtons([...entry.npcs, drawn?.uuid ?? ""]),
    test: testName(entry),
    tests: testName(entry) ? testButtons(state, partyAt(state, place), entry) : [],
    faults: [...entryFaults(model.place, written), tableFault(state, sight)].filter(Boolean),
  };
}

/** What is true at a place in one scene. For the GM's eyes only. */
export function visit({ state }: Form, { place, at }: Visit): DialogSpec {
  const model = locationAt(place);
  const stack = state.adventure?.stack;
  const title = nameOf(place);

  if (!stack || !model) return { title, fault: t("IDLE.Refusal.gone") };
  const there =
    at === currentScene(stack) ? partyAt(state, place).filter((who) => placeOf(rulebook(), state, who) === place) : [];
  const sights = entryViewsOn(state, { place, at }).toSorted((a, b) => Number(b.inForce) - Number(a.inForce));
  const clocks = clocksFor(place);
  const describe = button(t("IDLE.Do.describe"), Actions.reveal({ place, at }), { icon: "eye" });
  const view = {
    partial: "idle-visit" as const,
    img: pictureOf(place),
    moment: series([momentName(at), weekdayName(stack, at)]),
    open: isOpen(stateFor(rulebook(), state, at), place, at),
    closedDay: isClosedDay(state, model.place, at),
    description: richAt(model.parent, "system.description"),
    notes: richAt(model.parent, "system.notes"),
    services: series(servicesOf(model.place)),
    sights: sights.map((sight) => sightView(state, model, { place, at }, sight, clocks)),
    others: model.place.entries
      .filter((entry) => !sights.some((sight) => sight.entry === entry))
      .map((entry) => ({ name: entryGist(place, entry.id), flip: switchButton(state, { place, at }, entry) })),
    buttons: [
      ...(model.description ? [describe] : []),
      ...(isPublic(place) ? [] : [showPlaceButton(place)]),
      ...(sights.some(isUnrolled) ? [button(t("IDLE.Do.rollRest"), Actions.lookAt({ place, at }))] : []),
      button(t("IDLE.Do.openPlace"), Actions.openSheet({ uuid: place }), { icon: "pencil" }),
    ],
    trade: there.flatMap((who) => tradeButtons(state, who, true)),
  };
  return { title, width: 460, view };
}

/** Rolls what the place has left to chance in this scene, and shows it to the GM. */
export async function lookAt({ place, at }: Visit, opener?: Element): Promise<void> {
  await rollVisit({ place, at });
  await runUiAction(Actions.visit({ place, at }), opener);
}
