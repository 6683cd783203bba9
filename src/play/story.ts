import * as v from "valibot";
import type { Receipt } from "../data/card";
import { DayStackModel } from "../data/day-stack";
import { dayOf, SCENE_KINDS } from "../rules/day/slots";
import { type Adventure, currentScene, type Stack } from "../rules/day/stack";
import { eventsOf, type GameEvent } from "../rules/events";
import { modelAt } from "./changes";
import type { Entry } from "./ledger";
import { linesOf, sentenceOf } from "./lines";
import { myNames, type Names, namesIn, publicNames } from "./names";
import { headlinesOf } from "./summary";
import { inert, periodName, t, weekdayName } from "./words";

// prettier-ignore
const TURNING_POINTS = [
  "started", "ended", "joined", "left", "missed", "stayed", "fetched", "gotHome", "grounded", "backOut", "harmed",
  "hurtHome", "matured", "grownUp", "drifted", "retired", "projectDone", "borrowed", "repaid", "pin", "clockFull",
  "deadline", "note",
] as const;

/** What one command adds to the story. Each reader words its events, with the names that they may know. */
const passageShape = v.object({
  id: v.string(),
  at: v.number(),
  kind: v.nullable(v.picklist(SCENE_KINDS)),
  events: v.optional(v.custom<GameEvent[]>(Array.isArray)),
  names: v.optional(v.custom<Receipt["names"]>(Array.isArray)),
  /** The first release saved words in place of events. */
  scenes: v.optional(v.array(v.string())),
  lines: v.optional(v.array(v.string())),
});
type Passage = v.InferOutput<typeof passageShape>;

// Each day is one string of JSON: a write is never longer than a day, and a long story stays cheap to copy.
const dayShape = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(passageShape)), []);

function passagesOn(combat: string, day: string | number): Passage[] {
  const model = modelAt(combat);
  return v.parse(dayShape, model instanceof DayStackModel && model.story[day]);
}

export interface Chapter {
  title: string;
  passages: { at: number; kind: Passage["kind"]; period: string; scenes: string[]; lines: string[] }[];
}

export function storyOf(entry: Entry, events: readonly GameEvent[], adventure: Adventure | null): Entry["story"] {
  const [scene] = eventsOf(events, "scene");
  const members = adventure?.stack.members.map(({ id }) => id) ?? [];
  const ours = eventsOf(events, ...TURNING_POINTS).filter(
    (event) => !("who" in event) || event.type === "left" || members.includes(event.who),
  );
  if (!adventure || (!scene && ours.length === 0)) return {};
  const told = scene ? [scene, ...ours] : ours;
  const at = currentScene(adventure.stack);
  const passage: Passage = { id: entry.id, at, kind: scene?.kind ?? null, events: told, names: namesIn(told) };
  const day = dayOf(passage.at);
  return { [day]: JSON.stringify([...passagesOn(entry.combat, day), passage]) };
}

/** The day that `entry` added to, as it reads without it. */
export function storyWithout({ id, combat, story }: Entry): Entry["story"] {
  const rest = (day: string): string => JSON.stringify(passagesOn(combat, day).filter((passage) => passage.id !== id));
  return Object.fromEntries(Object.keys(story).map((day) => [day, rest(day)]));
}

function worded({ at, kind, events = [], scenes, lines }: Passage, names: Names): Chapter["passages"][number] {
  return {
    at,
    kind,
    period: periodName(at),
    scenes: scenes ?? eventsOf(events, "scene").flatMap((scene) => headlinesOf(scene, names)),
    lines: lines ?? linesOf(events, names).map(sentenceOf),
  };
}

/** The story, a chapter a day. */
export function chaptersOf(stack: Stack, story: Entry["story"], naming: typeof myNames = myNames): Chapter[] {
  return Object.values(story).flatMap((day) => {
    const passages = v.parse(dayShape, day).map((passage) => worded(passage, naming(passage.names)));
    const at = passages[0]?.at;
    return at ? [{ title: t("IDLE.Story.day", { day: dayOf(at), weekday: weekdayName(stack, at) }), passages }] : [];
  });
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
  const pages = chaptersOf(model.stack, { ...model.story, ...entry.story }, publicNames).map((chapter, index) => ({
    name: chapter.title,
    type: "text" as const,
    sort: index,
    text: { content: htmlOf(chapter) },
  }));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { _id: entry.id, name: t("IDLE.Story.journal", { name: model.stack.name }), pages, ownership };
  if (!(await JournalEntry.implementation.create(data, { keepId: true }))) throw new Error("The story was not saved");
}
