import { Commands } from "../../commands/builders";
import { runningStack } from "../../data/day-stack/model";
import { endedStoryOn, type Passage, passagesIn } from "../../data/day-stack/story";
import { journalAt } from "../../data/shared/lookup";
import { richOf } from "../../data/shared/rich";
import { momentName } from "../../i18n/day-stack";
import { isKnown, myNames, type Names, pictureOf } from "../../i18n/names";
import { chaptersOf } from "../../i18n/story";
import { t } from "../../i18n/translate";
import { type EventOf, eventsOf } from "../../rules/core/events";
import { LIMITS } from "../../rules/core/limits";
import { type Button, button } from "../shared/buttons";
import { type DialogSpec, type Form, specFor } from "../shared/form";
import { linkButton } from "../shared/library";
import { richView } from "../shared/rich";
import { Actions } from "../shared/ui-actions";
import { handoutRows } from "./board";
import { nowContext } from "./now";

// What the players have found out, whom they have met, and where they left off.

const RECAP_LINES = 5;

export function revealedIn(passages: readonly Passage[]): { at: number; event: EventOf<"revealed">; names: Names }[] {
  return passages.flatMap(({ at, events = [], names }) =>
    eventsOf(events, "revealed").map((event) => ({ at, event, names: myNames(names) })),
  );
}

/** Those of them whom this user may still see. */
export function peopleMet(revealed: ReturnType<typeof revealedIn>): Button[] {
  const met = [...new Set(revealed.flatMap(({ event }) => event.people ?? []))].filter(isKnown);
  return met.map((uuid) => ({ ...linkButton(uuid), img: pictureOf(uuid) }));
}

function findings(revealed: ReturnType<typeof revealedIn>): object[] {
  const places = new Map<string, { name: string; img: string | undefined; facts: Map<string, object> }>();
  for (const { at, event, names } of revealed.filter((each) => each.event.text || each.event.html)) {
    const place = places.get(event.place) ?? {
      name: names(event.place),
      img: pictureOf(event.place),
      facts: new Map(),
    };
    place.facts.set(event.text, { moment: momentName(at), rich: richView(event.html ?? richOf(event.text)) });
    places.set(event.place, place);
  }
  return [...places.values()].map(({ facts, ...place }) => ({ ...place, facts: [...facts.values()] }));
}

export function story({ state }: Form): DialogSpec {
  const running = runningStack();
  const title = t("IDLE.Do.story");
  if (!running) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const { stack, clocks } = running;
  const passages = passagesIn(running.story);
  const revealed = revealedIn(passages);
  const chapters = chaptersOf(stack, passages);
  const jottings = passages.flatMap(({ events = [] }) => eventsOf(events, "jotted"));
  const note = button(t("IDLE.Command.note"), Actions.note(), { look: "quiet", icon: "pencil" });
  const view = {
    partial: "idle-story" as const,
    now: nowContext(state, stack),
    lately: chapters.flatMap((chapter) => chapter.passages.flatMap(({ lines }) => lines)).slice(-RECAP_LINES),
    clocks: clocks
      .filter(({ hidden }) => !hidden)
      .map(({ name, ticks, size }) => ({ name, reading: t("IDLE.Count.of", { count: ticks, size }) })),
    findings: findings(revealed),
    people: peopleMet(revealed),
    handouts: handoutRows(),
    jottings,
    jot: button(t("IDLE.Command.jot"), Actions.jot(), { icon: "pencil" }),
    buttons: game.user.isGM ? [note] : [],
    // Today comes first, since that is what a table looks up.
    chapters: chapters.toReversed(),
  };
  return { title, width: 520, view };
}

export function jot(form: Form): DialogSpec {
  form.note(t("IDLE.Story.noteHint"));
  const by = (game.user.character?.name ?? game.user.name).slice(0, LIMITS.name);
  return specFor("", Commands.jot({ text: form.text("text", "", { kind: "area" }), by }), t("IDLE.Do.add"));
}

/** Opens an ended adventure's story in this reader's language, or its journal entry if that is all that was saved. */
export function readButtons(uuid: string): Button[] {
  const journal = journalAt(uuid);
  if (!journal?.visible) return [];
  const open = endedStoryOn(journal) ? Actions.oldStory({ uuid }) : Actions.openSheet({ uuid });
  return [button(t("IDLE.Story.read"), open, { look: "quiet", icon: "pencil" })];
}

export function oldStory(_form: Form, { uuid }: { uuid: string }): DialogSpec {
  const title = t("IDLE.Casebook.days");
  const journal = journalAt(uuid);
  const ended = journal?.visible && endedStoryOn(journal);
  if (!ended) return { title, fault: t("IDLE.Refusal.gone") };
  const chapters = chaptersOf(ended, passagesIn(ended.saved));
  return { title, width: 520, view: { partial: "idle-chapters", chapters, open: true } };
}
