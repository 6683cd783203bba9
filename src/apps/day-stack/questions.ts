// The GM's view of the questions: what has been given, where and when the rest can be had, and whether that is enough.

import { placesInPlay } from "../../data/day-stack/places";
import { linkName } from "../../data/shared/lookup";
import { deadlineHeadline } from "../../i18n/day-stack";
import { eventNames, nameOf } from "../../i18n/names";
import { prose, series, t, withAside } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { isGiven } from "../../rules/day-stack/leads";
import { isUnplaced, type Prospect, type Prospects, prospectsOf, type Verdict } from "../../rules/day-stack/prospects";
import {
  type Adventure,
  type Clock,
  currentScene,
  hasFallen,
  type Lead,
  type Stack,
} from "../../rules/day-stack/stack";
import { labelOf } from "../../rules/day-stack/timed-event";
import { byQuestion, type LeadBook, leadRow, type LeadRow, removeLeadButton, runningBook } from "../place/leads";
import { type Button, button } from "../shared/buttons";
import { Actions } from "../shared/ui-actions";
import { rowToGive } from "./giving";

/** Any later times at one place are counted, and not named. */
const NAMED_TIMES = 3;

interface Question {
  id: string;
  name: string;
  reading: string;
  verdict: string | undefined;
  isWarning: boolean;
  leads: LeadRow[];
  add: Button;
}

/** The context of the `idle-questions` partial. */
export interface QuestionsView {
  questions: Question[];
  add: Button;
}

function isWarning(verdict: Verdict | undefined): boolean {
  return verdict === "short" || verdict === "split";
}

let last: { key: string; prospects: Prospects } | undefined;

/** The stage is redrawn for every roll, so the search is made again only when something that it reads has changed. */
export function prospectsInPlay(state: State, adventure: Adventure): Prospects {
  const { stack, clocks, pins, fates, leads, switched, kept } = adventure;
  const places = placesInPlay(state);
  const written = places.map((place) => [place, state.places[place]]);
  const key = JSON.stringify([stack, clocks, pins, fates, leads, switched, Object.keys(kept).length, written]);
  if (last?.key !== key) last = { key, prospects: prospectsOf(rulebook(), state, places, stack.members.length || 1) };
  return last.prospects;
}

/** "Friday morning to Friday evening", for each run of scenes. */
function timesOf(scenes: readonly number[], stack: Stack): string[] {
  const name = (at: number): string => deadlineHeadline({ ...stack, deadlineName: "" }, at, currentScene(stack));
  const starts = scenes.filter((at, index) => scenes[index - 1] !== at - 1);
  const ends = scenes.filter((at, index) => scenes[index + 1] !== at + 1);
  const times = starts.slice(0, NAMED_TIMES).map((at, index) => {
    const start = at < stack.next ? t("IDLE.Lead.now") : name(at);
    const end = ends[index] ?? at;
    return end === at || start === name(end) ? start : t("IDLE.Place.hours", { start, end: name(end) });
  });
  const more = starts.length - times.length;
  return more > 0 ? [...times, t("IDLE.Lead.moreTimes", { count: more })] : times;
}

function doubtsOn({ chance, event, clock }: Prospect, { pins, clocks }: Adventure): string {
  const awaited = pins.filter(({ id }) => id === event);
  return series([
    chance > 0 && t("IDLE.Lead.onChance", { chance }),
    awaited.length > 0 && t("IDLE.Lead.onEvent", { name: eventNames(awaited.map(labelOf)) }),
    !!clock && t("IDLE.Lead.onClock", { name: clocks.find(({ id }) => id === clock)?.name }),
  ]);
}

/** A line for each place, and for each thing that it hangs on there. */
function waysTo(lead: Lead, prospects: readonly Prospect[], adventure: Adventure): string[] {
  if (isUnplaced(lead)) return [t("IDLE.Lead.anywhere")];
  const person = lead.person && linkName(lead.person);
  const ways = new Map<string, number[]>();
  for (const prospect of prospects) {
    const place = nameOf(prospect.place);
    const where = person ? t("IDLE.Now.at", { who: person, place }) : place;
    const doubts = doubtsOn(prospect, adventure);
    const way = doubts ? withAside(where, doubts) : where;
    ways.set(way, [...(ways.get(way) ?? []), prospect.at]);
  }
  return [...ways].map(([way, scenes]) => headline(way, series(timesOf(scenes, adventure.stack))));
}

/** `state` has the book's adventure running, if need be on trial. Without `prospects` the leads are only listed. */
export function questionsView(state: State, book: LeadBook, prospects: Prospects | undefined): QuestionsView {
  const { adventure } = book;
  const rowOf = (lead: Lead): LeadRow => {
    const plain = adventure ? leadRow(lead, book) : rowToGive(state, lead, book);
    const row = { ...plain, tools: [...plain.tools, removeLeadButton(lead, book)] };
    if (isGiven(lead) || !prospects || !state.adventure) return { ...row, note: row.given ?? row.note };
    const ways = waysTo(lead, prospects.leads.get(lead.id) ?? [], state.adventure);
    const isMissed = ways.length === 0 && row.faults.length === 0;
    return { ...row, ways, faults: isMissed ? [t("IDLE.Lead.missed")] : row.faults };
  };
  const addButton = (question: string): Button =>
    button(t("IDLE.Command.addLead"), Actions.writeLead({ adventure, question }), { look: "quiet", icon: "plus" });
  const questionOf = (clock: Clock | undefined, leads: readonly Lead[]): Question => {
    const id = clock?.id ?? "";
    const verdict = prospects?.verdicts.get(id);
    const ticks = clock && t("IDLE.Count.of", { count: clock.ticks, size: clock.size });
    return {
      id,
      name: clock?.name ?? t("IDLE.Lead.unfiled"),
      reading: series([ticks, !!clock?.hidden && t("IDLE.Field.hidden")]),
      verdict: verdict && t(`IDLE.Lead.verdict.${verdict}`),
      isWarning: isWarning(verdict),
      leads: leads.map(rowOf),
      add: addButton(id),
    };
  };
  return { questions: byQuestion(book).map(({ clock, leads }) => questionOf(clock, leads)), add: addButton("") };
}

export function questionsInPlay(state: State): QuestionsView | undefined {
  const book = game.user.isGM ? runningBook() : undefined;
  return book && state.adventure ? questionsView(state, book, prospectsInPlay(state, state.adventure)) : undefined;
}

export type QuestionsButton = Button & { isWarning: boolean };

/** For the stage: the way to the whole view, which names the questions that are in trouble. */
export function questionsButton(state: State, adventure: Adventure): QuestionsButton {
  const isWatched = !!adventure.leads?.length && !hasFallen(adventure.stack);
  const verdicts = isWatched ? prospectsInPlay(state, adventure).verdicts : undefined;
  const warnings = adventure.clocks.flatMap(({ id, name }) => {
    const verdict = verdicts?.get(id);
    return verdict === "short" || verdict === "split" ? [t(`IDLE.Lead.warning.${verdict}`, { name })] : [];
  });
  const label = warnings.length > 0 ? prose(warnings) : t("IDLE.Lead.all");
  const extras = { look: "quiet", icon: warnings.length > 0 ? "flag" : "book", key: "questions" } as const;
  return { ...button(label, Actions.story({ onlyLeads: true }), extras), isWarning: warnings.length > 0 };
}
