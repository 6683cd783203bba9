// Edits that a GM makes in Foundry's own windows, which the table does not draw, or on a sheet that is not open.
import { oneOf, weighted } from "../random.ts";
import { type Pen, picture } from "./typing.ts";

/** The module keeps in a flag what the system keeps in `system`. */
const homeOf = (document) => (document.flags["day-stack"]?.system ? "flags.day-stack.system" : "system");
const read = (document, field: string) => foundry.utils.getProperty(document._source, `${homeOf(document)}.${field}`);
const write = (document, field: string, value: unknown) => document.update({ [`${homeOf(document)}.${field}`]: value });
const isRunning = (document) => !!read(document, "stack");

function adding(field: string, html: (mark: string) => string) {
  return (document, { mark }: Pen) =>
    typeof read(document, field) === "string" && (() => write(document, field, read(document, field) + html(mark())));
}

/** Each gives the edit, if it suits the document. */
const EDITS = {
  name: (document, { mark }: Pen) =>
    !isRunning(document) &&
    document.name.length < 30 &&
    (() => document.update({ name: `${document.name} ${mark()}` })),
  notes: adding("notes", (mark) => `<p>${mark}</p>`),
  secret: adding("description", (mark) => `<section class="secret"><p>${mark}</p></section>`),
  effect: (document, { mark }: Pen) =>
    document.type === "gear" && (() => document.createEmbeddedDocuments("ActiveEffect", [{ name: mark() }])),
  page: (document, { mark }: Pen) =>
    document.pages &&
    !isRunning(document) &&
    (() => document.createEmbeddedDocuments("JournalEntryPage", [{ name: "More", text: { content: mark() } }])),
  story(document, { mark }: Pen) {
    const page = !document.flags["day-stack"]?.system && document.pages?.contents[0];
    return page && (() => page.update({ "text.content": `${page.text.content ?? ""}<p>${mark()}</p>` }));
  },
  map: (document, { mark }: Pen) => read(document, "map") === "" && (() => write(document, "map", picture(mark()))),
  gold: (document, { random }: Pen) =>
    read(document, "marks") !== undefined && (() => write(document, "marks", Math.floor(random() * 30))),
};

/** Edits some document, and most likely one of the `newest`. Gives the kind of edit, and what it was made on. */
export async function editByHand(pen: Pen, newest: string[]): Promise<{ does: string; label: string }> {
  const gear = game.actors.contents.flatMap(({ items }) => items.contents);
  const documents = [...game.actors, ...gear, ...game.items, ...game.journal, ...game.combats];
  const offers = documents.flatMap((document) =>
    Object.entries(EDITS).flatMap(([does, offer]) => {
      const edit = offer(document, pen);
      return edit ? [{ does, document, edit }] : [];
    }),
  );
  const fresh = offers.filter(({ document }) => newest.includes(document.uuid));
  const among = fresh.length > 0 && pen.random() < 0.8 ? fresh : offers;
  const does = oneOf(pen.random, [...new Set(among.map((offer) => offer.does))]);
  const alike = among.filter((offer) => offer.does === does);
  const { document, edit } = weighted(pen.random, alike, (offer) => (offer.document.hasPlayerOwner ? 3 : 1));
  await edit();
  return { does, label: document.name ?? document.documentName };
}
