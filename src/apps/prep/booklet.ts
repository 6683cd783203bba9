// A prepared adventure on paper, secrets and all.
import { explain } from "../../commands/explain";
import { readState } from "../../commands/read";
import { laidEntries, layersOf, listedIn, mapOf } from "../../data/day-stack/layers";
import { preparedAt, PreparedModel } from "../../data/day-stack/prepared";
import { locationAt } from "../../data/place/model";
import { inOrder } from "../../data/shared/rows";
import { deadlineLine, periodName, weekdayName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { eventDetails, inReadingOrder, switchName, whenName } from "../../i18n/timed-events";
import { joined, series, t, warn } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { type ClockRow, clockRows } from "../day-stack/clocks";
import { curfewRule } from "../day-stack/printing";
import { hasPayers, livingName, mayHaveRates, ratesLine } from "../day-stack/rates";
import { usualDayLines } from "../day-stack/usual-day";
import { ownersPage, type OwnersPage } from "../place/page";
import { printOut } from "../shared/paper";
import { type Rich, richAt } from "../shared/rich";
import { type BookletChapter, chapterOf } from "./chapters";
import { type PrintedQuestion, printedQuestions } from "./leads";
import { partyOf } from "./seating";
import { eventSettingOf } from "./writing";

interface PrintedEvent {
  moment: string;
  name: string;
  text: string;
  effects: string;
  switches: string[] | undefined;
}

/** The context of `paper/booklet`. */
interface BookletContext {
  map: string;
  spots: { name: string; x: number; y: number }[];
  premise: Rich | undefined;
  goal: string;
  times: string;
  usualDay: string[];
  curfew: string | undefined;
  /** The ready characters' names, as one line. */
  ready: string | false;
  events: PrintedEvent[];
  clocks: ClockRow[];
  questions: PrintedQuestion[];
  places: ({ name: string; description: Rich | undefined } & OwnersPage)[];
  chapters: BookletChapter[];
}

export async function printBooklet({ adventure }: { adventure: string }): Promise<void> {
  const prepared = preparedAt(adventure);
  if (!prepared || !game.user.isGM) return warn(explain({ code: prepared ? "gmOnly" : "gone" }));
  await printOut("booklet", prepared.parent.name, await bookletContext(prepared));
}

async function bookletContext(prepared: PreparedModel): Promise<BookletContext> {
  const { parent, first, goal } = prepared;
  const layers = layersOf(prepared);
  const { map, spots } = mapOf(layers);
  const clocks = inOrder(prepared.clocks);
  const places = listedIn(layers, "places").flatMap((uuid) => locationAt(uuid) ?? []);
  const entries = places.flatMap((model) => laidEntries(model, layers).map(({ entry }) => entry));
  const people = entries.flatMap(({ npcs }) => npcs);
  const tables = entries.flatMap(({ table }) => table || []);
  const setting = eventSettingOf(prepared);
  const ready = partyOf(prepared).map(({ name }) => name);
  return {
    map,
    spots: spots.filter(({ place }) => locationAt(place)).map((spot) => ({ ...spot, name: nameOf(spot.place) })),
    premise: richAt(parent, "system.premise"),
    goal,
    times: series([
      t("IDLE.Prep.starts", { weekday: weekdayName(prepared, first), period: periodName(first) }),
      deadlineLine(prepared),
      showsRates(prepared) && livingName(prepared),
      showsRates(prepared) && ratesLine(prepared),
    ]),
    usualDay: usualDayLines(prepared),
    curfew: curfewRule(prepared.curfew),
    ready: ready.length > 0 && headline(t("IDLE.Item.list.party"), joined(ready)),
    events: inReadingOrder(setting.pins).map((event) => ({
      moment: whenName(event, setting),
      name: event.name,
      text: event.text,
      effects: series([
        ...eventDetails({ ...event, switches: [], care: "" }, setting),
        event.care && headline(t("IDLE.Pin.offers"), event.care),
      ]),
      switches: event.switches?.map(switchName),
    })),
    clocks: clockRows(clocks.map((clock) => ({ ...clock, ticks: 0 }))),
    questions: printedQuestions(prepared),
    places: places.map((model) => ({
      name: model.parent.name,
      description: richAt(model.parent, "system.description"),
      ...ownersPage(model, layers),
    })),
    chapters: [
      await chapterOf("IDLE.Item.list.cast", [...listedIn(layers, "cast"), ...people], parent),
      await chapterOf("IDLE.Item.list.handout", listedIn(layers, "handouts"), parent),
      await chapterOf("IDLE.Paper.more", [...listedIn(layers, "extras"), ...tables], parent),
    ],
  };
}

/** Whether the going rates mean anything to those who are likely to play it. */
function showsRates({ party }: PreparedModel): boolean {
  const state = readState();
  return party.length > 0 ? hasPayers(state, party) : mayHaveRates(state);
}
