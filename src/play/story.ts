import { DayStackModel } from "../data/day-stack";
import { dayOf, type SceneKind } from "../rules/day/slots";
import { type Adventure, currentScene, type Stack } from "../rules/day/stack";
import { eventsOf, type GameEvent } from "../rules/events";
import { modelAt } from "./changes";
import type { Entry } from "./ledger";
import { linesOf, sentenceOf } from "./lines";
import { headlinesOf } from "./summary";
import { inert, periodName, t, weekdayName } from "./words";

// prettier-ignore
const TURNING_POINTS = [
  "started", "ended", "joined", "left", "missed", "stayed", "fetched", "gotHome", "grounded", "backOut", "harmed",
  "hurtHome", "matured", "grownUp", "drifted", "retired", "projectDone", "borrowed", "repaid", "pin", "clockFull",
  "deadline", "note",
] as const;

/** What one command adds to the story. It is kept in words, so it outlives whoever it names. */
interface Passage {
  seq: number;
  at: number;
  kind: SceneKind | null;
  scenes: string[];
  lines: string[];
}

export interface Chapter {
  title: string;
  passages: (Passage & { period: string })[];
}

export function storyOf(entry: Entry, events: readonly GameEvent[], adventure: Adventure | null): Entry["story"] {
  const [scene] = eventsOf(events, "scene");
  const members = adventure?.stack.members.map(({ id }) => id) ?? [];
  const ours = eventsOf(events, ...TURNING_POINTS).filter(
    (event) => !("who" in event) || event.type === "left" || members.includes(event.who),
  );
  if (!adventure || (!scene && ours.length === 0)) return {};
  const passage: Passage = {
    seq: entry.seq,
    at: currentScene(adventure.stack),
    kind: scene?.kind ?? null,
    scenes: scene ? headlinesOf(scene, []) : [],
    lines: linesOf(ours).map(sentenceOf),
  };
  return { [entry.id]: JSON.stringify(passage) };
}

/** The story, a chapter a day. */
export function chaptersOf(stack: Stack, story: Entry["story"]): Chapter[] {
  const passages = Object.values(story).flatMap((json): Passage[] => (json ? [JSON.parse(json)] : []));
  const chapters = new Map<number, Chapter>();
  for (const passage of passages.toSorted((a, b) => a.seq - b.seq)) {
    const day = dayOf(passage.at);
    const title = (): string => t("IDLE.Story.day", { day, weekday: weekdayName(stack, passage.at) });
    const chapter = chapters.get(day) ?? { title: title(), passages: [] };
    chapter.passages.push({ ...passage, period: periodName(passage.at) });
    chapters.set(day, chapter);
  }
  return [...chapters.values()];
}

function htmlOf({ passages }: Chapter): string {
  const html = passages.flatMap(({ period, scenes, lines }) => [
    ...scenes.map((scene) => `<p><strong>${inert(period)}</strong> ${inert(scene)}</p>`),
    ...lines.map((line) => `<blockquote><p>${inert(line)}</p></blockquote>`),
  ]);
  return html.join("");
}

/** Saves the story of the adventure that `entry` ends, as a journal entry that everyone can read. */
export async function saveStory(entry: Entry): Promise<void> {
  const model = modelAt(entry.combat);
  if (!(model instanceof DayStackModel) || game.journal.has(entry.id)) return;
  const pages = chaptersOf(model.stack, { ...model.story, ...entry.story }).map((chapter, index) => ({
    name: chapter.title,
    type: "text" as const,
    sort: index,
    text: { content: htmlOf(chapter) },
  }));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { _id: entry.id, name: t("IDLE.Story.journal", { name: model.stack.name }), pages, ownership };
  if (!(await JournalEntry.implementation.create(data, { keepId: true }))) throw new Error("The story was not saved");
}
