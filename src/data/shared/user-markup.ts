// Our windows find their controls by attribute, and so does Foundry. Its cleaner takes out scripts and leaves attributes,
// so markup that a user wrote is disarmed here before it is drawn or put in an editor.
import { parsed } from "./rich";
import type { ContentDocument } from "./storage";

/** What Foundry's own links and inline rolls carry. A revealed text is saved with those already made. */
const KEPT_DATA = /^data-(link|uuid|id|type|pack|hash|roll|mode|formula|flavor|tooltip|tooltip-text)$/;
const WIRING = /^(data-.*|name|for|form|contenteditable|popovertarget|commandfor|is)$/;
const FIELDS = "button, input, select, textarea, form, label, dialog";
const MACRO_LINKS = '[data-uuid*="Macro."], [data-type="Macro"]';

function unwrap(element: Element): void {
  element.replaceWith(...element.childNodes);
}

function disarm(element: Element): void {
  // A custom element, such as an editor or a file picker, has a hyphen in its tag.
  if (element.matches(FIELDS) || element.tagName.includes("-")) return unwrap(element);
  for (const name of element.getAttributeNames()) {
    if (WIRING.test(name) && !KEPT_DATA.test(name)) element.removeAttribute(name);
  }
  if (!element.matches("a[role=link], a[role=button]")) element.removeAttribute("role");
  const ours = [...element.classList].filter((name) => name.startsWith("idle-") && name !== "idle-plain");
  if (ours.length > 0) element.classList.remove(...ours);
}

/** The same text, pictures and links, with nothing that a window would take for one of its controls. */
export function withoutControls(html: string): string {
  const body = parsed(foundry.utils.cleanHTML(html));
  for (const element of body.querySelectorAll("*")) disarm(element);
  return body.innerHTML;
}

/** A click on a link to a macro runs it with the reader's rights. Its label stays. */
export function withoutMacros(html: string): string {
  const body = parsed(html);
  for (const link of body.querySelectorAll(MACRO_LINKS)) unwrap(link);
  return body.innerHTML;
}

type Source = Actor.Implementation | ContentDocument;

/** Whether only a GM can have written in it. An embedded item may have been a player's. */
function isGmsOwn(document: Source | undefined): boolean {
  return !!document && !document.hasPlayerOwner && !document.parent;
}

/** Foundry's enrichment, made safe. A card may come from anyone, and has not been through the server's cleaning. */
export async function enrich(html: string, secrets: boolean = false, relativeTo?: Source): Promise<string> {
  const { implementation } = foundry.applications.ux.TextEditor;
  const enriched = await implementation.enrichHTML(withoutControls(html), { secrets, relativeTo });
  return isGmsOwn(relativeTo) ? enriched : withoutMacros(enriched);
}

/**
 * Makes a text's rolls and links once, so that it can be saved as it was read. Another package's own tags, such as a host's
 * link to a damage roll, are left for each reader's screen: once made, they would be disarmed as they were next drawn.
 */
export async function enrichToSave(html: string, secrets: boolean = false): Promise<string> {
  const { implementation } = foundry.applications.ux.TextEditor;
  return withoutMacros(await implementation.enrichHTML(withoutControls(html), { secrets, custom: false }));
}
