import { Marked, type Token } from "marked";

const WEB_ADDRESS = /^(https?|mailto):/;

/** The anchor that GitHub gives a heading. */
function anchorOf(heading: string): string {
  const words = heading.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "");
  return `#${words.replaceAll(" ", "-")}`;
}

/**
 * Markdown as a journal page's HTML. The other docs and the screenshots are not in Foundry, so a link to one keeps only
 * its words, and a screenshot is left out. `linkTo` gives the uuid for a link that stays within the journal.
 */
export function toHtml(markdown: string, linkTo: (href: string) => string | undefined = () => undefined): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }): string | false {
        if (WEB_ADDRESS.test(href)) return false;
        const [words, uuid] = [this.parser.parseInline(tokens), linkTo(href)];
        return uuid ? `@UUID[${uuid}]{${words.replace(/<[^>]+>/g, "")}}` : words;
      },
      image(image): string | false {
        image.href = image.href.replace(/^\.\.\/assets\//, "systems/idle-hours/assets/");
        return image.href.startsWith("systems/") ? false : "";
      },
    },
  });
  return marked.parse(markdown, { async: false }).replaceAll("<p></p>\n", "").trim();
}

export interface Section {
  name: string;
  markdown: string;
  anchors: string[];
}

/** One section for each `## ` heading. What comes before the first, the title apart, opens the first. */
export function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  let section: Section = { name: "", markdown: "", anchors: [] };
  for (const token of new Marked().lexer(markdown)) {
    if (token.type !== "heading") {
      section.markdown += token.raw;
      continue;
    }
    const name = plainText(token);
    if (token.depth === 2) {
      if (section.name) section = { name, markdown: "", anchors: [] };
      section.name = name;
      sections.push(section);
    }
    // A page's name is its top heading, so those below it move up one level.
    if (token.depth > 2) section.markdown += `${"#".repeat(token.depth - 1)} ${token.text}\n\n`;
    section.anchors.push(anchorOf(name));
  }
  return sections;
}

function plainText(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? String(token.text) : "";
}
