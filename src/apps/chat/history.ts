import { entryName } from "../../commands/explain";
import { standing } from "../../commands/history";
import { isReversible } from "../../commands/undo";
import type { HistoryEntry } from "../../data/chat/history";
import type { Change, Operation } from "../../data/shared/operations";
import { momentName } from "../../i18n/day-stack";
import { linesOf, sentenceOf } from "../../i18n/lines";
import { myNames, titled } from "../../i18n/names";
import { series, t, textAt } from "../../i18n/translate";
import { headline, titleOf } from "../../i18n/wording";
import { partsOfFeatures } from "../../installed";
import { headersIn } from "../shared/event-views";
import type { DialogSpec } from "../shared/form";
import { undoButton } from "../shared/undo";

const SHOWN = 40;
const MOST_LINES = 4;

/** The name of a stored number, if it has one that a player would know. */
function labelOf(path: string): string | undefined {
  const key = path.split(".").at(-1) ?? "";
  return (
    partsOfFeatures("memberWords")
      .map((words) => words.number?.(key))
      .find(Boolean) ?? textAt(`IDLE.Term.${key}.name`)
  );
}

/** A row that came, went or was ticked, or a number that moved. */
function describeChange({ path, before, after }: Change): string[] {
  const [was, is] = [before, after].map((value) => Object(value).ticks ?? value);
  const moved = typeof was === "number" && typeof is === "number" && t("IDLE.Change", { before: was, after: is });
  const text = moved || (before === null && t("IDLE.History.added")) || (after === null && t("IDLE.History.removed"));
  const row: { name?: string; text?: string } = Object(after ?? before);
  const who = row.name ?? row.text ?? labelOf(path);
  return who && text && was !== is ? [headline(who, text)] : [];
}

function describeOperation(operation: Operation): string[] {
  if (operation.action === "advance") return [];
  if (operation.action === "update") return operation.changes.flatMap(describeChange);
  const [before, after] = operation.action === "create" ? [null, operation.data] : [operation.data, null];
  return describeChange({ path: "", before, after });
}

/** What a command did: as its card tells it, or with no card, what it changed. */
function describe(entry: HistoryEntry): { name: string; lines: string[] } {
  const { card, events, subject } = entry;
  if (events.length === 0) return { name: entryName(entry), lines: entry.operations.flatMap(describeOperation) };
  const names = myNames(entry.names);
  const [header] = headersIn(events);
  const unseen =
    (card?.mode === "blind" && !game.user.isGM) || (card?.mode === "self" && entry.sender !== game.user.id);
  const lines = unseen ? [] : linesOf(events, names, subject ? [subject] : undefined).map(sentenceOf);
  return {
    name: header ? titled(subject, titleOf(header, names)) : entryName(entry),
    lines: header?.type === "scene" ? [momentName(header.at), ...lines] : lines,
  };
}

/** The commands that still stand, each with its undo. A player sees their own. */
export function history(): DialogSpec {
  const all = standing();
  const mine = all.filter((entry) => isReversible(entry) && (game.user.isGM || entry.sender === game.user.id));
  const rows = mine.slice(0, SHOWN).map((entry) => {
    const { name, lines } = describe(entry);
    const user = game.users.get(entry.sender)?.name;
    const by = user && t("IDLE.History.by", { user });
    return { name, by, detail: series(lines.slice(0, MOST_LINES)), undo: undoButton(entry, {}, all) };
  });
  return { title: t("IDLE.Do.history"), width: 480, followsHistory: true, view: { partial: "idle-history", rows } };
}
