// Rich text on screen: enriched for its reader, and in Foundry's editor for its owner.
//
// Enriching is asynchronous and building a context is not. So `richView` gives a view whose `html` is still blank and
// starts the work, and whatever draws awaits `untilEnriched` first.

import { asRich, plainOf } from "../../data/shared/rich";
import { type ContentDocument, modelOf, savedAt, saveTo } from "../../data/shared/storage";
import { enrich, withoutControls, withoutMacros } from "../../data/shared/user-markup";
import { t, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { changesKeepingSecrets, withoutGmSecrets } from "./gm-secrets";
import { closest } from "./inputs";

type Owned = Actor.Implementation | ContentDocument;

/** As much of `<prose-mirror>` as is documented. */
interface Editor extends HTMLElement {
  name: string;
  value: string;
  open: boolean;
  save(): void;
}

/** The context of the `idle-rich` partial. Its `html` is filled in by the time that `untilEnriched` resolves. */
export interface Rich {
  source: string;
  html: string;
  /** Where it is stored, for revealing its secrets. */
  name?: string;
}

const enriching = new Set<Promise<unknown>>();

/** Resolves when every `Rich` that has been made so far has its `html`. */
export function untilEnriched(): Promise<unknown> {
  return Promise.all(enriching);
}

/** Nothing for no text. Its secrets show only to an owner of the document that it is `from`. */
export function richView(source: string | undefined, from?: Owned): Rich | undefined {
  if (!source) return undefined;
  const view = { source, html: "" };
  const readable = from ? withoutGmSecrets(source, from) : source;
  const work = enrich(readable, from?.isOwner, from)
    .then((html) => (view.html = html), console.warn)
    .finally(() => enriching.delete(work));
  enriching.add(work);
  return view;
}

function storedAt(document: Owned, name: string): string {
  const stored = savedAt(document, name);
  return typeof stored === "string" ? stored : "";
}

export function richAt(document: Owned, name: string): Rich | undefined {
  const view = richView(storedAt(document, name), document);
  return view && Object.assign(view, { name });
}

/** The context of the `idle-editor` partial. */
export interface EditorView {
  name: string;
  field: unknown;
  uuid: string;
  value: string;
  rich: Rich | undefined;
}
export function editorAt(document: Owned, name: string, field: unknown): EditorView {
  // An open editor puts its value into the page, so it is cleaned as any other user's markup is.
  const value = withoutMacros(withoutControls(withoutGmSecrets(storedAt(document, name), document)));
  return { name, field, uuid: document.uuid, value, rich: richAt(document, name) };
}

/** One for each rich field at the top of a document's model. */
export function editorsOf(document: Owned): Record<string, EditorView> {
  const system: unknown = modelOf(document) ?? ("system" in document && document.system);
  const fields = system instanceof foundry.abstract.DataModel ? Object.entries(system.schema.fields) : [];
  const rich = fields.filter(([, field]) => field instanceof foundry.data.fields.HTMLField);
  return Object.fromEntries(rich.map(([name, field]) => [name, editorAt(document, `system.${name}`, field)]));
}

function editorsIn(root: Element): Editor[] {
  return [...root.querySelectorAll<Editor>("prose-mirror")];
}

/** A redraw would lose what is in an open editor, and would show old text in one whose save is on its way. */
export function isBeingWritten(part: Element): boolean {
  return editorsIn(part).some((editor) => editor.open || "saving" in editor.dataset);
}

export function saveEditors(root: Element, except?: Element | null): void {
  for (const editor of editorsIn(root)) if (editor.open && editor !== except) editor.save();
}

/** Gives what to say if it was not saved. */
async function saveText(document: Owned, name: string, written: string): Promise<string | undefined> {
  if (savedAt(document, name) === undefined) return t("IDLE.Notice.rowGone");
  // An ability's or an entry's text may be sent in a command, which has a limit. An actor's notes never are.
  const isTooLong = written.length > LIMITS.html && !(document instanceof Actor);
  if (isTooLong) return t("IDLE.Notice.textTooLong", { most: LIMITS.html });
  await saveTo(document, changesKeepingSecrets(document, name, written)).catch(console.warn);
  // The server may reformat the markup, so only the words are compared.
  const wasSaved = plainOf(storedAt(document, name)) === plainOf(asRich(written));
  return wasSaved ? undefined : t("IDLE.Notice.notSaved");
}

/** An editor whose text could not be saved opens again, so that nothing is lost. */
async function saveEditor(document: Owned, editor: Editor): Promise<void> {
  editor.dataset.saving = "";
  const fault = await saveText(document, editor.name, editor.value);
  delete editor.dataset.saving;
  if (!fault) return;
  warn(fault);
  editor.open = true;
}

/** Saves a sheet's editors and reveals its secrets. Using any other control on the sheet first saves what is being written. */
export function bindEditors(root: HTMLElement, document: Owned, redraw: () => unknown): void {
  const saveOthers = (event: Event): void => {
    if (closest(event, "button, input, select, textarea")) saveEditors(root, closest(event, "prose-mirror"));
  };
  for (const type of ["click", "input"]) root.addEventListener(type, saveOthers, true);
  // A part is not redrawn while its editor is open, so it catches up when that closes.
  root.addEventListener("close", () => setTimeout(redraw), true);
  root.addEventListener("change", async (event) => {
    const secret = closest<HTMLElement & { toggleRevealed(html: string): string }>(event, "secret-block");
    const editor = closest<Editor>(event, "prose-mirror");
    const name = editor?.name ?? closest(event, "[data-rich]")?.dataset.rich;
    if (secret && name) await saveTo(document, { [name]: secret.toggleRevealed(storedAt(document, name)) });
    else if (editor && editor === event.target) await saveEditor(document, editor).then(redraw);
  });
}
