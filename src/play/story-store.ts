import { type DayStackModel, runningStack } from "../data/day-stack/model";
import { adventureUuid } from "../data/day-stack/store";
import { type EndedStory, type Passage, passagesIn } from "../data/day-stack/story";
import { changesBetween, type Operation, type Store, updateOf } from "../data/shared/operations";
import { PACKAGE } from "../data/shared/package";
import { traitsOf } from "../data/shared/traits";
import { namesIn, publicNames } from "../i18n/names";
import { chapterHtml, chaptersOf } from "../i18n/story";
import { t } from "../i18n/translate";
import { eventsOf, type GameEvent } from "../rules/core/events";
import { clamp } from "../rules/core/limits";
import { currentScene, type Stack } from "../rules/day-stack/stack";

interface StoryJournal {
  name: string;
  pages: { name: string; type: "text"; sort: number; text: { content: string } }[];
  ownership: { default: number };
  flags: Record<string, { story: EndedStory }>;
}

/** What a command's events add to the story. Those about someone who is not on the adventure are left out. */
function passageOf(events: readonly GameEvent[], stack: Stack): Passage | undefined {
  const isOurs = (event: GameEvent): boolean =>
    !("who" in event) || event.type === "left" || stack.members.some(({ id }) => id === event.who);
  const told = events.filter((event) => traitsOf(event).inStory && isOurs(event));
  const kind = eventsOf(told, "scene")[0]?.kind ?? null;
  const at = clamp(eventsOf(told, "revealed")[0]?.at ?? 0, currentScene(stack), stack.next);
  return told.length > 0 ? { at, kind, events: told, names: namesIn(told) } : undefined;
}

/** A journal entry that everyone can read. Its pages are in the GM's language, and its flag is for any other. */
function journalOf(stack: Stack, saved: DayStackModel["story"]): StoryJournal {
  const passages = passagesIn(saved).map((each) => ({ ...each, names: each.names?.filter(({ secret }) => !secret) }));
  const pages = chaptersOf(stack, passages, publicNames).map((chapter, sort) => ({
    name: chapter.title,
    type: "text" as const,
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
    if (!state.adventure) {
      const data = journalOf(stack, { ...runningStack()?.story, ...added });
      return [{ action: "create", uuid: `JournalEntry.${id}`, data: { ...data } }];
    }
    // A passage is usually a side effect of its command. For a player's note it is all that the command does.
    const isNote = eventsOf(events, "jotted").length > 0;
    return updateOf(adventureUuid(id), changesBetween("system.story", {}, added), isNote ? {} : { incidental: true });
  },
};
