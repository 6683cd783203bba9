import type { Change } from "../../play/changes";
import { type Entry, standing } from "../../play/ledger";
import { isLine, linesOf, sentenceOf } from "../../play/lines";
import { myNames } from "../../play/names";
import { titleOf } from "../../play/summary";
import { actionName, entryName, momentName, t, titled, trackName } from "../../play/words";
import { ACTIONS, XP_TRACKS } from "../../rules/kid/actions";
import type { Plan } from "../forms/form";
import { undoButton } from "../kit/undo";

const SHOWN = 40;
const MOST_LINES = 4;

/** The name of a stored number, if it has one that a player would know. */
function labelOf(key: string): string | undefined {
  const [action, xp] = [ACTIONS.find((each) => each === key), XP_TRACKS.find((each) => each === key)];
  if (action) return actionName(action);
  if (xp) return t("IDLE.Sheet.xpOf", { name: trackName(xp) });
  const term = ["IDLE", "Term", key, "name"].join(".");
  return game.i18n.has(term) ? t(term) : undefined;
}

interface Row {
  id?: string;
  name?: string;
  text?: string;
  ticks?: number;
}

/** Rows that came, went or were ticked. */
function listChanges(before: Row[], after: Row[]): string[] {
  const twin = (row: Row, among: Row[]): Row | undefined =>
    among.find(({ id, name }) => (id ?? name) === (row.id ?? row.name));
  const gone = before.filter((row) => !twin(row, after)).map((row) => ({ row, text: t("IDLE.History.removed") }));
  const rest = after.map((row) => {
    const old = twin(row, before);
    const ticked = old?.ticks !== row.ticks && t("IDLE.Change", { before: old?.ticks, after: row.ticks });
    return { row, text: old ? ticked : t("IDLE.History.added") };
  });
  return [...gone, ...rest].flatMap(({ row, text }) => {
    const who = row.name ?? row.text;
    return who && text ? [t("IDLE.Line", { who, text })] : [];
  });
}

function differences(before: unknown, after: unknown, key: string = ""): string[] {
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after);
  if (typeof before === "object" && typeof after === "object" && before && after) {
    return Object.entries(after).flatMap(([name, value]) => differences(Reflect.get(before, name), value, name));
  }
  const who = typeof before === "number" && typeof after === "number" && before !== after && labelOf(key);
  return who ? [t("IDLE.Line", { who, text: t("IDLE.Change", { before: String(before), after: String(after) }) })] : [];
}

/** What a command did: as its card tells it, or with no card, what it changed. */
function describe(entry: Entry): { name: string; lines: string[] } {
  const receipt = entry.card?.receipt;
  if (!receipt) {
    const changed = ({ before, after }: Change): string[] => differences(before.value, after.value);
    return { name: entryName(entry), lines: entry.changes.flatMap(changed) };
  }
  const names = myNames(receipt.names);
  const [lead] = receipt.events.flatMap((event) => (isLine(event) ? [] : [event]));
  const blind = entry.card?.mode === "blind" && !game.user.isGM;
  const unseen = blind || (entry.card?.mode === "self" && entry.sender !== game.user.id);
  const lines = unseen ? [] : linesOf(receipt.events, names, entry.who ? [entry.who] : undefined).map(sentenceOf);
  return {
    name: lead ? titled(entry.who, titleOf(lead, names)) : entryName(entry),
    lines: lead?.type === "scene" ? [momentName(lead.at), ...lines] : lines,
  };
}

/** The commands that still stand, each with its undo. A player sees their own. */
export function history(): Plan {
  const ledger = [...standing()];
  const mine = ledger.filter(({ sender, type }) => type !== "look" && (game.user.isGM || sender === game.user.id));
  const rows = mine.slice(0, SHOWN).map((entry) => {
    const { name, lines } = describe(entry);
    const user = game.users.get(entry.sender)?.name;
    const by = user && t("IDLE.History.by", { user });
    return { name, by, detail: lines.slice(0, MOST_LINES).join(" · "), undo: undoButton(entry, {}, ledger) };
  });
  return { title: t("IDLE.Do.history"), width: 480, view: { partial: "idle-history", rows } };
}
