import * as v from "valibot";
import type { Receipt } from "../../data/chat/model";
import { type DayStackModel, runningStack } from "../../data/day-stack/model";
import { adventureUuid } from "../../data/day-stack/store";
import { changesBetween, type Operation, type Store, updateOf } from "../../data/shared/operations";
import { PACKAGE } from "../../data/shared/package";
import { inert } from "../../data/shared/rich";
import { traitsOf } from "../../data/shared/traits";
import { periodName, STACK_WORDING, weekdayName } from "../../i18n/day-stack";
import { linesOf, sentenceOf } from "../../i18n/lines";
import { myNames, type Names, namesIn, publicNames } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { eventsOf, type GameEvent } from "../../rules/core/events";
import { clamp } from "../../rules/core/limits";
import { dayOf, SCENE_KINDS } from "../../rules/core/slots";
import type { StackHeader } from "../../rules/day-stack/events";
import { currentScene, type Stack } from "../../rules/day-stack/stack";

/** What one command adds to the story. Each reader words its events, with the names that they may know. */
const passageShape = v.object({
  at: v.number(),
  kind: v.nullable(v.picklist(SCENE_KINDS)),
  events: v.optional(v.custom<GameEvent[]>(Array.isArray)),
  names: v.optional(v.custom<Receipt["names"]>(Array.isArray)),
  /** Format 1 saved words in place of events. */
  scenes: v.optional(v.array(v.string())),
  lines: v.optional(v.array(v.string())),
});

export type Passage = v.InferOutput<typeof passageShape>;

/** An undone passage is null. */
const savedShape = v.fallback(v.nullable(v.pipe(v.string(), v.parseJson(), passageShape)), null);

interface Chapter {
  title: string;
  passages: { at: number; kind: Passage["kind"]; period: string; scenes: string[]; lines: string[] }[];
}

function passageOf(events: readonly GameEvent[], stack: Stack): Passage | undefined {
  const isOurs = (event: GameEvent): boolean =>
    !("who" in event) || event.type === "left" || stack.members.some(({ id }) => id === event.who);
  const told = events.filter((event) => traitsOf(event).inStory && isOurs(event));
  const kind = eventsOf(told, "scene")[0]?.kind ?? null;
  const at = clamp(eventsOf(told, "revealed")[0]?.at ?? 0, currentScene(stack), stack.next);
  return told.length > 0 ? { at, kind, events: told, names: namesIn(told) } : undefined;
}

function worded({ at, kind, events = [], scenes, lines }: Passage, names: Names): Chapter["passages"][number] {
  const headlines = (type: StackHeader["type"]): string[] =>
    eventsOf(events, type).flatMap((event) => STACK_WORDING.headlines(event, names));
  return {
    at,
    kind,
    period: periodName(at),
    scenes: scenes ?? [...new Set(headlines("scene"))],
    lines: lines ?? [...headlines("revealed"), ...linesOf(events, names).map(sentenceOf)],
  };
}

/** In the order of their scenes. What was revealed just before a scene was played goes after that scene's heading. */
export function passagesIn(saved: object): Passage[] {
  const passages = Object.values(saved).flatMap((json) => v.parse(savedShape, json) ?? []);
  const headings = new Map(passages.flatMap(({ at, kind }, index) => (kind ? [[at, index]] : [])));
  const placed = passages.map((passage, index) => {
    const isReveal = eventsOf(passage.events ?? [], "revealed").length > 0;
    return { passage, order: isReveal ? Math.max(index, (headings.get(passage.at) ?? 0) + 0.5) : index };
  });
  return placed.toSorted((a, b) => a.passage.at - b.passage.at || a.order - b.order).map(({ passage }) => passage);
}

/** The story, a chapter a day. */
export function chaptersOf(
  stack: Pick<Stack, "weekday">,
  passages: readonly Passage[],
  naming: typeof myNames = myNames,
): Chapter[] {
  const days = new Map<number, Chapter>();
  for (const passage of passages) {
    const day = dayOf(passage.at);
    const title = t("IDLE.Story.day", { day, weekday: weekdayName(stack, passage.at) });
    if (!days.has(day)) days.set(day, { title, passages: [] });
    days.get(day)?.passages.push(worded(passage, naming(passage.names)));
  }
  return [...days.values()];
}

export function chapterHtml({ passages }: Chapter): string {
  const html = passages.flatMap(({ period, scenes, lines }) => [
    ...scenes.map((scene) => `<p><strong>${inert(period)}</strong> ${inert(scene)}</p>`),
    ...lines.map((line) => `<blockquote><p>${inert(line)}</p></blockquote>`),
  ]);
  return html.join("");
}

/** A journal entry that everyone can read. Its pages are in the GM's language, and its flag is for any other. */
function journalOf(stack: Stack, saved: DayStackModel["story"]): object {
  const passages = passagesIn(saved).map((each) => ({ ...each, names: each.names?.filter(({ secret }) => !secret) }));
  const pages = chaptersOf(stack, passages, publicNames).map((chapter, sort) => ({
    name: chapter.title,
    type: "text",
    sort,
    text: { content: chapterHtml(chapter) },
  }));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return {
    name: t("IDLE.Story.journal", { name: stack.name }),
    pages,
    ownership,
    flags: { [PACKAGE]: { story: { weekday: stack.weekday, saved: passages.map((each) => JSON.stringify(each)) } } },
  };
}

/** Adds each turning point to the story, and saves the whole of it when the adventure ends. */
export const STORY_STORE: Store = {
  operations(before, { state, events }, { id, secret }): Operation[] {
    const stack = (state.adventure ?? before.adventure)?.stack;
    const passage = stack && !secret && passageOf(events, stack);
    if (!passage) return [];
    const added = { [id]: JSON.stringify(passage) };
    // A note is nothing without its place in the story.
    const marks = eventsOf(events, "jotted").length > 0 ? {} : { incidental: true as const };
    if (state.adventure) return updateOf(adventureUuid(id), changesBetween("system.story", {}, added), marks);
    return [
      { action: "create", uuid: `JournalEntry.${id}`, data: journalOf(stack, { ...runningStack()?.story, ...added }) },
    ];
  },
};
