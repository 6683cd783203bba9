import type { People, PersonTexts } from "../data/day-stack/people";
import { hostAdapter, type Npc, soundsPlayed } from "../data/host/adapter";
import { savedMeetings } from "../data/host/met";
import { actorAt, journalAt } from "../data/shared/lookup";
import { changesBetween, type Operation, updateOf } from "../data/shared/operations";
import { PACKAGE } from "../data/shared/package";
import { savedPicture } from "../data/shared/pictures";
import { inert, parsed, richOf, withMore } from "../data/shared/rich";
import { savedAt } from "../data/shared/storage";
import { personName } from "../i18n/day-stack";
import { t } from "../i18n/translate";
import { keysOf } from "../rules/core/records";
import type { Person } from "../rules/notes/people";

// The people of a place: the host's own NPCs, or journal entries where its adapter cannot make any.

const GM_TEXTS = ["notes", "wants", "knows", "manner"] as const;
type Texts = Partial<Record<"description" | (typeof GM_TEXTS)[number], string>>;

/** What `npcData` saves in a journal entry's flags. `numbers` is the text that it adds to the page to state them. */
type PersonFlag = Partial<Pick<Npc, "scores" | "specials"> & { numbers: string }>;

function asSecret(html: string): string {
  return html && `<section class="secret">${html}</section>`;
}

/** Rich texts as one. A host shows a biography to anyone who has met its subject, so the GM's part is a secret. */
export function biographyOf(texts: Texts): string {
  const headed = GM_TEXTS.map(
    (name) => texts[name] && `<h3>${inert(t(`IDLE.Npc.FIELDS.${name}.label`))}</h3>${texts[name]}`,
  );
  return (texts.description ?? "") + asSecret(headed.filter(Boolean).join(""));
}

/** The way back from `biographyOf`. A biography with none of its headings is all notes. */
function textsIn(biography: string): PersonTexts {
  const texts: PersonTexts = {};
  for (const heading of parsed(biography).querySelectorAll("h3")) {
    const name = GM_TEXTS.find((each) => heading.textContent.trim() === t(`IDLE.Npc.FIELDS.${each}.label`));
    if (!name) continue;
    // Pasted notes may have added a second heading of this name.
    texts[name] ??= "";
    for (let next = heading.nextElementSibling; next && !next.matches("h3"); next = next.nextElementSibling) {
      texts[name] += next.outerHTML;
    }
  }
  return Object.keys(texts).length > 0 ? texts : { notes: biography };
}

/** The data of a document of the kind that `HOST_PEOPLE` names. */
export function npcData(npc: Npc): object {
  const { npcs } = hostAdapter();
  if (npcs) return npcs.dataOf(npc);
  const hasNumbers = Object.keys(npc.scores).length > 0 || npc.specials.length > 0;
  const numbers = hasNumbers ? asSecret(richOf(personName(npc))) : "";
  const { name, img, biography } = npc;
  return {
    name,
    flags: { [PACKAGE]: { ...(img && { img }), person: { scores: npc.scores, specials: npc.specials, numbers } } },
    pages: [{ name, type: "text", text: { content: biography + numbers } }],
  };
}

/** The way back from `npcData`. Nothing for a document that is not an NPC. */
export function npcIn(document: Actor.Implementation | JournalEntry.Implementation): Npc | undefined {
  const { name } = document;
  if (document instanceof Actor) {
    const { npcs } = hostAdapter();
    if (npcs || document.hasPlayerOwner) return npcs?.read(document);
    return { name, img: document.img, biography: "", scores: {}, specials: [] };
  }
  // Only `npcData` writes this flag.
  const person = foundry.utils.getProperty(document, `flags.${PACKAGE}.person`) as PersonFlag | undefined;
  if (!person) return undefined;
  const { scores = {}, specials = [], numbers = "" } = person;
  const written = document.pages.contents.map(({ text }) => text.content ?? "").join("");
  return { name, img: savedPicture(document), biography: written.replace(numbers, ""), scores, specials };
}

function biographyFor({ notes, wants, knows, manner = "" }: Person & { manner?: string }): string {
  return biographyOf({ notes: richOf(notes), wants: richOf(wants), knows: richOf(knows), manner: richOf(manner) });
}

function additionsTo(uuid: string, person: Person): Operation[] {
  const page = journalAt(uuid)?.pages.contents.findLast(({ type }) => type === "text");
  if (page) {
    const before = page.text.content ?? "";
    return updateOf(page.uuid, changesBetween("text.content", before, withMore(before, biographyFor(person))));
  }
  const actor = actorAt(uuid);
  const { npcs } = hostAdapter();
  const npc = actor && npcs?.read(actor);
  if (!npcs || !npc) return [];
  // Only the adapter knows where a biography is kept, and it is where these two differ.
  const added = { ...npc, biography: withMore(npc.biography, biographyFor(person)) };
  const systemOf = (each: Npc): unknown => foundry.utils.getProperty(npcs.dataOf(each), "system");
  return updateOf(uuid, changesBetween("system", systemOf(npc), systemOf(added)));
}

/** Each text is changed where it stands, or else added at the end, so that the rest of a biography is left as it is. */
function withTexts(biography: string, texts: PersonTexts): string {
  const old = textsIn(biography);
  const isHeaded = old.notes !== biography;
  const added: PersonTexts = isHeaded ? {} : { ...old };
  let written = biography;
  for (const name of keysOf(texts)) {
    const was = isHeaded && old[name] && `</h3>${old[name]}`;
    if (was && written.includes(was)) written = written.replace(was, () => `</h3>${texts[name]}`);
    else added[name] = texts[name] ?? "";
  }
  return written + biographyOf(added);
}

function rewrite(person: Actor.Implementation | JournalEntry.Implementation, texts: PersonTexts): Operation[] {
  const npc = npcIn(person);
  if (!npc) return [];
  if (person instanceof JournalEntry) {
    const page = person.pages.find(({ type }) => type === "text");
    const before = page?.text.content ?? "";
    return page ? updateOf(page.uuid, changesBetween("text.content", before, withTexts(before, texts))) : [];
  }
  // An adapter says where a biography goes only by making an NPC with one.
  const biography = withTexts(npc.biography, texts);
  const made = Object.entries(foundry.utils.flattenObject(npcData({ ...npc, biography })));
  const path = made.find(([, value]) => value === biography)?.[0];
  return path ? updateOf(person.uuid, changesBetween(path, savedAt(person, path), biography)) : [];
}

export const HOST_PEOPLE: People = {
  kind: () => (hostAdapter().npcs ? "Actor" : "JournalEntry"),
  isNpc: (type) => !(hostAdapter().isCharacter?.(type) ?? soundsPlayed(type)),
  isPerson: (document) => !!npcIn(document),
  rewrite,
  textsOf: (person) => textsIn(npcIn(person)?.biography ?? ""),
  dataOf: (person) =>
    npcData({ name: person.name, scores: person.scores, specials: person.specials, biography: biographyFor(person) }),
  additionsTo,
  meetings: savedMeetings,
};
