import { biographyOf } from "../../adapters/people";
import { isLeader } from "../../commands/election";
import { isLeaderWorking } from "../../commands/leader";
import { DayStackModel } from "../../data/day-stack/model";
import type { Meeting } from "../../data/day-stack/people";
import { LINK_LISTS, PreparedModel } from "../../data/day-stack/prepared";
import { passagesIn } from "../../data/day-stack/story";
import { TOWN_LISTS, TownModel } from "../../data/day-stack/town";
import { AccountsModel } from "../../data/host/accounts";
import { MetModel } from "../../data/host/met";
import { LocationModel, type WrittenEntry } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { inert, isSameRich } from "../../data/shared/rich";
import { inOrder } from "../../data/shared/rows";
import { isGeneratedPage, modelOf, storyPageId, SUMMARY_PAGE } from "../../data/shared/storage";
import { type Deadline, deadlineLine, hoursOf, momentName, placeEntryName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { chapterHtml, chaptersOf } from "../../i18n/story";
import { type EventSetting, eventSummary, inReadingOrder, whenName } from "../../i18n/timed-events";
import { counted, t } from "../../i18n/translate";
import { headline, money } from "../../i18n/wording";
import { dayOf } from "../../rules/core/slots";
import { type Clock, currentScene } from "../../rules/day-stack/stack";
import type { Account } from "../../rules/host/hosted";
import { metWordsFor } from "../day-stack/met";
import { clocksFor, conditionsOf, creditTerms, detailsOf } from "../place/entries";
import { publicPage } from "../place/page";
import type { Option } from "../shared/form";

// With the module off, nothing reads its flags. So each of its journal entries has a page that says the same in words.
// Foundry sends a page's text whole, so the story has a page for each day, and a scene rewrites only its own day's.

const SETTLE_MS = 1000;

function heading(text: string): string {
  return `<h3>${inert(text)}</h3>`;
}

function bullets(lines: readonly string[]): string {
  return lines.length > 0 ? `<ul>${lines.map((line) => `<li>${inert(line)}</li>`).join("")}</ul>` : "";
}

function links(uuids: readonly string[]): string {
  const there = uuids.filter((uuid) => uuid && linkName(uuid) !== null);
  return there.length > 0 ? `<p>${there.map((uuid) => `@UUID[${uuid}]`).join(" ")}</p>` : "";
}

function entryText(entry: WrittenEntry, clocks: readonly Option[]): string {
  const facts = [
    ...(entry.title ? [hoursOf(entry)] : []),
    ...(entry.closed ? [t("IDLE.Field.closed")] : []),
    ...conditionsOf(entry, clocks),
    ...detailsOf(entry),
  ];
  return (
    heading(entry.title || hoursOf(entry)) +
    bullets(facts) +
    entry.text +
    entry.gm +
    links([...entry.npcs, entry.table])
  );
}

function placeText(model: LocationModel): string {
  const { description, notes, place, parent } = model;
  const terms = [...publicPage(model).services, ...creditTerms(place)];
  const clocks = clocksFor(parent.uuid);
  const entries = inOrder(model.entries).map((entry) => entryText(entry, clocks));
  return description + notes + bullets(terms) + entries.join("");
}

/** What an adventure lays over its town. */
function plotText(plot: PreparedModel): string {
  const clocks = inOrder(plot.clocks).map(({ id, name }) => ({ value: id, label: name }));
  const silenced = plot.silenced.map(({ place, entry }) =>
    headline(placeEntryName(place, entry), t("IDLE.Entry.startsOff")),
  );
  const under = (uuid: string, text: string): string => text && links([uuid]) + text;
  return [
    links([plot.town]),
    bullets(silenced),
    ...inOrder(plot.placeNotes).map(({ place, notes }) => under(place, notes)),
    ...inOrder(plot.entries).map((entry) => under(entry.place, entryText(entry, clocks))),
    ...inOrder(plot.roles).map(({ person, ...texts }) => under(person, biographyOf(texts))),
  ].join("");
}

function timesText(due: Deadline & { goal: string }, setting: EventSetting): string {
  const events = inReadingOrder(setting.pins).map((event) =>
    headline(whenName(event, setting), event.text || eventSummary(event, setting)),
  );
  return bullets([due.goal, ...events, deadlineLine(due) ?? ""].filter(Boolean));
}

function clocksText(clocks: readonly (Pick<Clock, "name" | "size"> & { ticks?: number })[]): string {
  return bullets(clocks.map(({ name, size, ticks = 0 }) => headline(name, t("IDLE.Count.of", { count: ticks, size }))));
}

function accountText({ id: who, lost, debts }: Account): string {
  const owed = debts.map(({ name, owed: sum }) => t("IDLE.Sheet.debt", { name, owed: money(who, sum) }));
  return heading(nameOf(who)) + bullets([counted("losses", lost), ...owed]);
}

function meetingText({ id, metIn, stance, thinks }: Meeting): string {
  const facts = [metWordsFor(metIn), stance ? t(`IDLE.Met.stance.${stance}`) : "", thinks];
  return links([id]) + bullets(facts.filter(Boolean));
}

function textOf(model: unknown): string | undefined {
  if (model instanceof LocationModel) return placeText(model);
  if (model instanceof TownModel) return model.description + TOWN_LISTS.map((list) => links(model[list])).join("");
  if (model instanceof AccountsModel) return model.accounts.map(accountText).join("");
  if (model instanceof MetModel) return model.met.map(meetingText).join("");
  if (model instanceof PreparedModel) {
    const clocks = inOrder(model.clocks);
    const listed = LINK_LISTS.map((list) => links(model[list])).join("");
    return (
      model.premise +
      timesText(model, { pins: inOrder(model.events), clocks, leads: inOrder(model.leads) }) +
      clocksText(clocks) +
      listed +
      plotText(model)
    );
  }
  if (!(model instanceof DayStackModel)) return undefined;
  const { stack, clocks } = model;
  return heading(momentName(currentScene(stack))) + timesText(stack, model) + clocksText(clocks);
}

interface Page {
  _id: string;
  name: string;
  sort: number;
  text: { content: string };
}

/** Every page that the module writes opens with this. */
function warningOfRewrite(): string {
  return `<p><em>${inert(t("IDLE.Host.pageNote"))}</em></p>`;
}

function storyPages({ stack, story }: DayStackModel): Page[] {
  return chaptersOf(stack, passagesIn(story)).map((chapter) => {
    const day = dayOf(chapter.passages[0]?.at ?? 1);
    const content = warningOfRewrite() + chapterHtml(chapter);
    return { _id: storyPageId(day), name: chapter.title, sort: day, text: { content } };
  });
}

function pagesFor(model: unknown): Page[] {
  const text = textOf(model);
  if (text === undefined) return [];
  const content = warningOfRewrite() + text;
  const summary = { _id: SUMMARY_PAGE, name: t("IDLE.Stack.name"), sort: 0, text: { content } };
  return model instanceof DayStackModel ? [summary, ...storyPages(model)] : [summary];
}

/** What to send so that a saved page reads as it should. The summary keeps any name that the GM has given it. */
function changesTo(saved: JournalEntryPage.Implementation, { _id, name, text }: Page): Partial<Page> | undefined {
  const isRenamed = _id !== SUMMARY_PAGE && saved.name !== name;
  const isSameText = (saved.text.content ?? "") === text.content || isSameRich(saved.text.content, text.content);
  if (isRenamed) return { _id, name, text };
  return isSameText ? undefined : { _id, text };
}

async function writePages(journal: JournalEntry.Implementation): Promise<void> {
  // An undo may have deleted it, and the next command made another under the same id.
  const wanted = game.journal.get(journal.id ?? "") === journal ? pagesFor(modelOf(journal)) : [];
  if (wanted.length === 0) return;

  // The players may come to see the entry, and these pages have its secrets.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const missing = wanted
    .filter(({ _id }) => !journal.pages.has(_id))
    .map((page) => ({ ...page, type: "text" as const, ownership }));
  const changed = wanted.flatMap((page) => {
    const saved = journal.pages.get(page._id);
    return (saved && changesTo(saved, page)) ?? [];
  });
  // All of a day's story may have been undone.
  const spare = journal.pages.contents
    .map(({ id }) => id ?? "")
    .filter((id) => isGeneratedPage(id) && !wanted.some(({ _id }) => _id === id));

  // They are sent together, since a command that came between two of them could delete the entry.
  await Promise.all([
    missing.length > 0 && journal.createEmbeddedDocuments("JournalEntryPage", missing, { keepId: true }),
    changed.length > 0 && journal.updateEmbeddedDocuments("JournalEntryPage", changed),
    spare.length > 0 && journal.deleteEmbeddedDocuments("JournalEntryPage", spare),
  ]);
}

/** The players read a place through its own sheet. A page that the GM adds to it stays the GM's until it is shown. */
function hideFromPlayers(page: JournalEntryPage.Implementation): void {
  const { INHERIT, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (modelOf(page.parent) && page.ownership.default === INHERIT) page.updateSource({ ownership: { default: NONE } });
}

/** The leader rewrites a page once its entry has settled, outside any command. */
export function watchPages(): void {
  const due = new Set<JournalEntry.Implementation>();
  const writeDue = (): void => {
    // A command that is being written may be deleting the entry, and Foundry shows an error for a write that then arrives.
    if (isLeaderWorking()) return void setTimeout(writeDue, SETTLE_MS);
    if (isLeader()) for (const journal of due) writePages(journal).catch(console.warn);
    due.clear();
  };
  const markDue = (journal: JournalEntry.Implementation): void => {
    if (journal.pack || !modelOf(journal)) return;
    if (due.size === 0) setTimeout(writeDue, SETTLE_MS);
    due.add(journal);
  };
  for (const hook of ["createJournalEntry", "updateJournalEntry"] as const) Hooks.on(hook, markDue);
  Hooks.on("preCreateJournalEntryPage", hideFromPlayers);
}
