import { explain } from "../../commands/explain";
import { readState } from "../../commands/read";
import { LINK_LISTS, preparedAt, PreparedModel, runningSource } from "../../data/day-stack/prepared";
import { allTowns, townAt } from "../../data/day-stack/town";
import { locationAt, newEntry } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { inOrder } from "../../data/shared/rows";
import { modelAs, modelOf, saveTo } from "../../data/shared/storage";
import { deadlineLine, momentName, periodName, weekdayName } from "../../i18n/day-stack";
import { type LangKey, t, warn } from "../../i18n/translate";
import type { TimedEvent } from "../../rules/day-stack/timed-event";
import { mayAskForCurfew } from "../day-stack/choices";
import type { QuestionsView } from "../day-stack/questions";
import { livingName, mayHaveRates, ratesLine } from "../day-stack/rates";
import { type EventToWrite, timetableOf, type TimetableView } from "../day-stack/timetable";
import { presetOf } from "../day-stack/usual-day";
import { type AskedParts, choicesWith, dropOnEntry, ENTRIES, type EntryForms } from "../place/editing";
import { aboutOf, type Button, button, type Click } from "../shared/buttons";
import type { Option } from "../shared/form";
import { EVERYONE } from "../shared/invalidation";
import { BaseItemSheet } from "../shared/item-sheet";
import { openSheet } from "../shared/library";
import type { LinksView } from "../shared/links";
import { addRow, removeRowButton } from "../shared/rows";
import { template } from "../shared/templates";
import { Actions } from "../shared/ui-actions";
import { preparedQuestions } from "./leads";
import { droppedLink, listDropped, type ListName, listView } from "./lists";
import { addRowFor, ownPlotTools, plotContext, type PlotPage, townLists } from "./plot";
import { readRoster, startButton } from "./starting";
import { verdictOn } from "./verdict";
import { CLOCKS, EVENTS, eventSettingOf } from "./writing";

interface TimesView {
  verdict: { text: string; isTooShort: boolean };
  times: Button;
  usualDay: Button;
  /** Sets the deadline that the planner proposes. */
  propose: Button | undefined;
  timetable: TimetableView;
}

function proposalButton(adventure: string, deadline: number): Button {
  const label = t("IDLE.Prep.propose", { moment: momentName(deadline) });
  return button(label, Actions.setDeadline({ adventure, deadline }), { look: "quiet", icon: "flag" });
}

function dayButton(prepared: PreparedModel): Button {
  const preset = presetOf(prepared);
  const price = t(preset ? `IDLE.Day.preset.${preset}` : "IDLE.Day.own");
  const click = Actions.writeDay({ adventure: prepared.parent.uuid });
  return button(t("IDLE.Day.name"), click, { icon: "sun", price, key: "day" });
}

function timesView(prepared: PreparedModel): TimesView {
  const { first, deadline, weekday, day, dayNames, parent } = prepared;
  const adventure = parent.uuid;
  const { proposal, ...verdict } = verdictOn(prepared);
  const ends = deadlineLine(prepared) ?? t("IDLE.Prep.noDeadline");
  const price = t("IDLE.Prep.starts", { weekday: weekdayName(prepared, first), period: periodName(first) });
  const controls = {
    write: (about: EventToWrite): Click =>
      Actions.writeEvent({ adventure, ...("pin" in about ? { key: about.pin } : about) }),
    remove: ({ id: key }: TimedEvent, name: string): Button =>
      removeRowButton({ uuid: adventure, path: EVENTS, key }, name),
  };

  return {
    verdict,
    times: button(ends, Actions.writeTimes({ adventure }), { icon: "flag", price, key: "times" }),
    usualDay: dayButton(prepared),
    propose: proposal ? proposalButton(adventure, proposal) : undefined,
    timetable: timetableOf(
      { first, next: first, deadline, weekday, day, dayNames, ...eventSettingOf(prepared) },
      controls,
    ),
  };
}

function ratesButton(prepared: PreparedModel): Button {
  const extras = { price: ratesLine(prepared), tip: t("IDLE.Rates.hint"), key: "rates" };
  return button(livingName(prepared), Actions.writeRates({ adventure: prepared.parent.uuid }), extras);
}

function clocksView({ clocks, parent: { uuid: adventure } }: PreparedModel): LinksView {
  const links = inOrder(clocks).map(({ id: key, name, size, hidden }) => ({
    open: button(name, Actions.writeClock({ adventure, key }), {
      look: "quiet",
      icon: hidden ? "hidden" : "eye",
      price: t(hidden ? "IDLE.Prep.hiddenClock" : "IDLE.Prep.clock", { count: size }),
    }),
    tools: [removeRowButton({ uuid: adventure, path: CLOCKS, key }, name)],
  }));
  const add = button(t("IDLE.Command.addClock"), Actions.writeClock({ adventure }), { look: "quiet", icon: "plus" });
  return { label: t("IDLE.Term.clocks.name"), links, tools: [add], dropless: true };
}

interface TownChoice {
  options: Option[];
  /** Opens its town, or makes one from it. */
  tool: Button;
}

function townChoice({ town, parent }: PreparedModel): TownChoice {
  const towns = allTowns().map(({ parent: { uuid, name } }) => ({ value: uuid, label: name }));
  const tool = townAt(town)
    ? button(t("IDLE.Town.open"), Actions.openSheet({ uuid: town }))
    : button(t("IDLE.Town.make"), Actions.makeTown({ adventure: parent.uuid }), { tip: t("IDLE.Town.makeHint") });
  return { options: choicesWith(town, towns), tool };
}

function ownList(prepared: PreparedModel, list: ListName): LinksView {
  const view = listView(prepared, list, prepared[list], (link, name) => ownPlotTools(prepared, link, name));
  const isAddedToTown = !!townAt(prepared.town) && (list === "places" || list === "cast");
  return isAddedToTown ? { ...view, label: t(`IDLE.Town.own.${list}`) } : view;
}

/** The context of `prep/sheet`. */
interface PreparedContext {
  headerTools?: Button[];
  inCompendium?: boolean;
  /** In place of `prep`, while the page of one place or person is open. */
  plot?: PlotPage;
  editing?: EntryForms;
  prep?: TimesView & {
    /** Opens the timetable in play, if this adventure is running. */
    running: Button | false;
    town: TownChoice;
    paste: Button;
    map: Button;
    clocks: LinksView;
    questions: QuestionsView;
    mayAskForCurfew: boolean;
    rates: Button | false;
    lists: LinksView[];
  };
}

/** An adventure as a timetable, with all that goes with it. Whoever does not own it reads only its premise. */
export class PreparedSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["idle-prep"],
    position: { width: 880, height: 720 },
    actions: { addRow: PreparedSheet.#onAddRow, addPart: PreparedSheet.#onAddPart, back: PreparedSheet.#onBack },
  };
  static override PARTS = {
    header: { template: template("shared/sheet-header") },
    premise: { template: template("prep/premise") },
    body: { template: template("prep/sheet") },
  };

  static #onAddRow(this: PreparedSheet): Promise<void> {
    return addRow(this.document, ENTRIES, { ...newEntry(), place: this.#subject, alias: "" });
  }

  static async #onAddPart(this: PreparedSheet, _event: Event, control: HTMLElement): Promise<void> {
    this.#asked.add(aboutOf(control));
    await this.render();
  }

  static async #onBack(this: PreparedSheet): Promise<void> {
    this.turnTo("");
    await this.render();
  }

  protected override readonly follows = EVERYONE;
  /** The place or person whose page is open, if any. */
  #subject = "";
  readonly #asked: AskedParts = new Set();

  turnTo(subject: string): void {
    this.#subject = subject;
    this.#asked.clear();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.turnTo("");
  }

  protected override bodyContext(): PreparedContext {
    const { uuid: adventure, isOwner, pack } = this.document;
    const system = modelOf(this.document);
    if (!(system instanceof PreparedModel) || !isOwner) return {};
    const save = button(t("IDLE.Prep.export"), Actions.saveAdventure({ adventure }), { reads: true });
    if (pack) return { headerTools: [save], inCompendium: true };
    if (this.#subject) return plotContext(system, this.#subject, this.#asked);
    return {
      headerTools: [
        button(t("IDLE.Paper.print"), Actions.printBooklet({ adventure })),
        save,
        startButton(readRoster(), system, t("IDLE.Prep.start"), "primary"),
      ],
      prep: {
        ...timesView(system),
        running: runningSource() === system && button(t("IDLE.Prep.inPlay"), Actions.timetable()),
        town: townChoice(system),
        paste: button(t("IDLE.Command.importPlaces"), Actions.pastePlaces({ adventure }), { icon: "pencil" }),
        map: button(t("IDLE.Stage.map"), Actions.arrangeMap({ adventure }), { icon: "pin" }),
        clocks: clocksView(system),
        questions: preparedQuestions(system),
        mayAskForCurfew: mayAskForCurfew(readState()),
        rates: mayHaveRates(readState()) && ratesButton(system),
        lists: [...townLists(system), ...LINK_LISTS.map((list) => ownList(system, list))],
      },
    };
  }

  protected override async takeDrop(event: DragEvent): Promise<LangKey | undefined> {
    const prepared = modelAs(PreparedModel, this.document);
    if (locationAt(this.#subject)) return dropOnEntry(event, this.document, { place: this.#subject, alias: "" });
    const link = droppedLink(event);
    if (!townAt(link)) return prepared && listDropped(prepared, link);
    await saveTo(this.document, { "system.town": link });
    return undefined;
  }
}

/** Opens an adventure's sheet at what it lays over one place or person. */
export async function writePlot(
  { adventure, subject }: { adventure: string; subject: string },
  opener?: Element,
): Promise<void> {
  const plot = preparedAt(adventure);
  const sheet: unknown = plot?.parent.isOwner && plot.parent.sheet;
  if (!plot || !(sheet instanceof PreparedSheet) || linkName(subject) === null) return warn(explain({ code: "gone" }));
  if (sheet.isEditable) await addRowFor(plot, subject);
  sheet.turnTo(subject);
  await openSheet({ uuid: adventure }, opener);
  // The list that was pressed is far down the sheet, and the new page says at its top what is being changed.
  sheet.element.querySelector(".window-content")?.scrollTo(0, 0);
}
