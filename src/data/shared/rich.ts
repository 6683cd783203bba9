import { find } from "../../rules/core/state";

// Rich text as it is stored. It needs no DOM, because models and the pack build use it too.

/** Opens a plain text that has been made rich. Its class keeps its spaces. */
const PLAIN = '<p class="idle-plain">';
const ONLY_PLAIN = new RegExp(`^${PLAIN}[^<]*(?:(?:<br ?/?>|</?span>)[^<]*)*</p>$`);
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };

/** Text as HTML that stays text. Foundry's enrichers work within one text node, so their openers get a node to themselves. */
export function inert(text: string): string {
  return foundry.utils
    .escapeHTML(text)
    .replaceAll(/[@[]|:(?=\/\/)/g, "<span>$&</span>")
    .replaceAll(/\r\n?|\n/g, "<br>");
}

/** Plain text as rich text that looks the same. */
export function richOf(plain: string): string {
  return plain.trim() && `${PLAIN}${inert(plain.trim())}</p>`;
}

/** Whether it is no more than `richOf` some plain text. */
export function isPlain(html: string): boolean {
  return !html || ONLY_PLAIN.test(html);
}

/** An editor always writes tags. Anything else is a macro's plain text, as is all of format 1. */
export function asRich(text: string, isOld: boolean = false): string {
  return text.startsWith(isOld ? PLAIN : "<") ? text : richOf(text);
}

/** Without the secret sections that have not been revealed. */
export function withoutSecrets(html: string): string {
  let depth = 0;
  const kept = html.split(/(<\/?section\b[^>]*>)/).filter((part) => {
    const [opens, closes] = [part.startsWith("<section"), part.startsWith("</section")];
    const classes = (opens && /\sclass="([^"]*)"/.exec(part)?.[1]?.split(" ")) || [];
    if (opens && (depth > 0 || (classes.includes("secret") && !classes.includes("revealed")))) depth += 1;
    const isHidden = depth > 0;
    if (closes && depth > 0) depth -= 1;
    return !isHidden;
  });
  return kept.join("");
}

function unescaped(entity: string, hex?: string, decimal?: string, name: string = ""): string {
  const code = hex ? parseInt(hex, 16) : Number(decimal);
  return code <= 0x10ffff ? String.fromCodePoint(code) : (find(ENTITIES, name) ?? entity);
}

/** What anyone may read of it, for a rule, a tooltip or a summary. */
export function plainOf(html: string): string {
  return withoutSecrets(html)
    .replaceAll(/@UUID\[[^\]]{1,200}\]\{([^}]{0,200})\}/g, "$1")
    .replaceAll(/\s*\n\s*/g, " ")
    .replaceAll(/<br ?\/?>|(?:<\/p>)?<\/(?:li|tr)> ?/g, "\n")
    .replaceAll(/(?:<\/(?:p|h\d|div|section|blockquote|pre)> ?)+/g, "\n\n")
    .replaceAll(/<[^<>]*>/g, "")
    .replaceAll(/&(?:#x([\da-f]+)|#(\d+)|(\w+));/gi, unescaped)
    .trim();
}

/** Foundry's server rewrites the markup that it cleans, so what comes back is compared by its words. */
export function isSameRich(a: unknown, b: unknown): boolean {
  const isRich = (text: unknown): text is string =>
    typeof text === "string" && /^<(p|h\d|[uo]l|div|section|table|blockquote)[ >]/.test(text);
  return isRich(a) && isRich(b) && plainOf(a) === plainOf(b);
}
