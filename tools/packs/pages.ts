import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Faults, readForm, type Fields, type Form, type Page } from "./forms.ts";
import { sectionsOf, toHtml } from "./markdown.ts";

/** Ids come from names, not places, so that links in people's worlds outlive a change of order. */
function stableId(parentId: string, name: string, earlierNames: string[]): string {
  const repeat = earlierNames.filter((earlier) => earlier === name).length;
  return createHash("sha256").update(`${parentId}/${name}/${repeat}`).digest("hex").slice(0, 16);
}

export function withIds<T extends { _id?: string; name: string }>(parent: string, list: T[]): (T & { _id: string })[] {
  const names = list.map(({ name }) => name);
  return list.map((each, at) => ({ ...each, _id: each._id ?? stableId(parent, each.name, names.slice(0, at)) }));
}

function pagesFromFile(root: string, file: string, journal: Form<"JournalEntry">, uuid: string): Page[] {
  const sections = withIds(journal._id, sectionsOf(new TextDecoder().decode(readFileSync(join(root, file)))));
  if (sections.length === 0) throw new Faults([`fromMarkdown: ${file} has no "## " heading to make a page from`]);

  const linkTo = (href: string): string | undefined => {
    const anchor = href.replace(`${basename(file)}#`, "#");
    if (!anchor.startsWith("#")) return undefined;
    const target = sections.find(({ anchors }) => anchors.includes(anchor));
    if (!target) throw new Faults([`fromMarkdown: ${file} links to ${href}, but has no such heading`]);
    return `${uuid}.JournalEntryPage.${target._id}`;
  };
  const pages = sections.map(({ _id, name, markdown }) => ({ _id, name, text: { content: toHtml(markdown, linkTo) } }));
  return readForm("JournalEntry", { ...journal, pages }).pages;
}

export function pagesOf(root: string, journal: Form<"JournalEntry">, uuid: string): Fields[] {
  const fromFile = journal.fromMarkdown ? pagesFromFile(root, journal.fromMarkdown, journal, uuid) : [];
  return withIds(journal._id, [...fromFile, ...journal.pages]).map(({ markdown, text, ...page }, index) => {
    if (markdown && text) throw new Faults([`pages.${index}: give markdown or text, not both`]);
    const content = text?.content ?? toHtml(markdown ?? "");
    return { ...page, text: { format: 1, content }, sort: (index + 1) * 100_000 };
  });
}
