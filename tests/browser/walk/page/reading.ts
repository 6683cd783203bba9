// What a page shows, and what it has been told is saved.
import { OWNERSHIP } from "../../../../tools/practice-table/common/protocol.ts";
import { MARK } from "../marks.ts";
import { type Control, controlsOnPage, wordsOf } from "./controls.ts";

const RAW =
  /\b(IDLE|DSTK|TYPES)\.\w+|\{\w+\}|\b(undefined|NaN|null|Infinity)\b|\[object |@UUID\[|\b(Actor|Item)\.\w{16}/;
const GONE = "(deleted)";
const { INHERIT, OBSERVER } = OWNERSHIP;

/** A text, and the card that it is on, if any. */
export interface Sighting {
  text: string;
  card: string;
  where: string;
}

export interface Screen {
  controls: Control[];
  /** Those since the last look. */
  notices: { text: string; isError: boolean }[];
  /** Whether anything was drawn, or a file offered or asked for, since the press. */
  stirred: boolean;
  /** Whether a world setting has been saved since then, as the history is. */
  recorded: boolean;
  /** Each mark in the markup, shown or not, and where it is. */
  marks: Record<string, string>;
  raw: Sighting[];
  gone: Sighting[];
}

let stirred = false;
let recorded = false;
const stir = () => void (stirred = true);
const changes = new MutationObserver((records) => {
  // Every button is busy for a moment, whatever comes of it.
  if (records.some(({ attributeName }) => attributeName !== "aria-busy")) stir();
});

export function watchScreen() {
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, () => void (recorded = true));
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (const { prototype } of [HTMLAnchorElement, HTMLInputElement]) {
    prototype.click = function () {
      if (this.matches("[download], [type=file]")) stir();
      else HTMLElement.prototype.click.call(this);
    };
  }
}

export function forgetStirring() {
  changes.takeRecords();
  stirred = false;
  recorded = false;
}

function sighting(element: Element, text: string): Sighting {
  const card = element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "";
  const frame = element.closest<HTMLElement>(".application, #sidebar-content > *, #notifications");
  const where = frame?.dataset.window ?? (wordsOf(frame?.querySelector(".window-title") ?? null) || frame?.id);
  return { text: text.trim().slice(0, 120), card, where: card ? "a card" : (where ?? "the page") };
}

/** Every text that matches, in tooltips and labels too. An open editor shows its source, and is left out. */
function sightings(matches: (text: string) => boolean): Sighting[] {
  const found: Sighting[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode as Text;
    if (matches(data) && !parentElement!.closest("script, .ProseMirror")) found.push(sighting(parentElement!, data));
  }
  for (const name of ["data-tooltip-text", "aria-label"]) {
    for (const element of document.querySelectorAll(`[${name}]`))
      if (matches(element.getAttribute(name)!)) found.push(sighting(element, element.getAttribute(name)!));
  }
  return found;
}

function marksOnPage(): Record<string, string> {
  const parts = document.querySelectorAll(
    ".chat-message, .application, #sidebar-content > :not(#chat), #notifications",
  );
  const texts = [...parts].map((part) => [part.outerHTML, sighting(part, "").where]);
  // The table draws no journal page of a place's, but Foundry's search and links would open any that may be read.
  for (const page of game.journal.contents.flatMap((entry) => (entry.visible ? entry.pages.contents : []))) {
    const text = page.text.content?.replaceAll(/<section class="secret".*?<\/section>/g, "") ?? "";
    const own = page._source.ownership?.[game.user.id] ?? page._source.ownership?.default ?? INHERIT;
    if ((own === INHERIT ? page.parent.permission : own) >= OBSERVER) texts.push([text, "a journal page"]);
  }
  return Object.fromEntries(texts.flatMap(([text, where]) => (text.match(MARK) ?? []).map((mark) => [mark, where])));
}

export function look(): Screen {
  const shown = [...document.querySelectorAll("#notifications > *")];
  const odd = sightings((text) => RAW.test(text) || text.includes(GONE));
  const screen = {
    controls: controlsOnPage(),
    notices: shown.map((notice) => ({ text: wordsOf(notice), isError: notice.matches(".error") })),
    stirred,
    recorded,
    marks: game.user.isGM ? {} : marksOnPage(),
    raw: odd.filter(({ text }) => !text.includes(GONE)),
    gone: odd.filter(({ text }) => text.includes(GONE)),
  };
  for (const notice of shown) notice.remove();
  return screen;
}

const told = new Map<string, string>();

/** The world's documents as JSON, by uuid. One that is as it was last time has `null`, which saves sending it. */
export function saved(): Record<string, string | null> {
  const documents = [game.actors, game.items, game.journal, game.tables, game.combats, game.messages];
  const entries = documents
    .flatMap(({ contents }) => contents)
    .map(({ uuid, _source: source }) => {
      // The module rewrites this page in its own time, from the rest of its entry.
      const pages = source.pages?.filter(({ _id }) => !/^dayStack(Summary|Day)/.test(_id));
      const json = JSON.stringify({ ...source, pages, _stats: undefined });
      const isNews = told.get(uuid) !== json;
      told.set(uuid, json);
      return [uuid, isNews ? json : null];
    });
  const now = Object.fromEntries(entries);
  for (const uuid of told.keys()) if (!(uuid in now)) told.delete(uuid);
  return now;
}
