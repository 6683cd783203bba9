import { asRich, plainOf } from "../../data/shared/rich";
import { type ContentDocument, modelOf, savedAt, saveTo } from "../../data/shared/storage";
import { enrich, withoutControls, withoutMacros } from "../../data/shared/user-markup";
import { t, warn } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { changesKeepingSecrets, withoutGmSecrets } from "./gm-secrets";
import { closest } from "./inputs";

// Rich text on screen: enriched for its reader, and in Foundry's editor for its owner.

type Owned = Actor.Implementation | ContentDocument;

/** As much of `<prose-mirror>` as is documented. */
interface Editor extends HTMLElement {
  name: string;
  value: string;
  open: boolean;
  save(): void;
}

/** The context of the `idle-rich` partial. Its `html` is filled in by the time that `enrichment` resolves. */
export interface Rich {
  source: string;
  html: string;
  /** Where it is stored, for revealing its secrets. */
  name?: string;
}

const pending = new Set<Promise<unknown>>();

/** Enriching is slow and contexts are built at once, so a window awaits this before it draws. */
export function enrichment(): Promise<unknown> {
  return Promise.all(pending);
}

/** Nothing for no text. Its secrets show only to an owner of the document that it is `from`. */
export function richView(source: string | undefined, from?: Owned): Rich | undefined {
  if (!source) return undefined;
  const view = { source, html: "" };
  const work = enrich(from ? withoutGmSecrets(source, from) : source, from?.isOwner, from)
    .then((html) => (view.html = html), console.warn)
    .finally(() => pending.delete(work));
  pending.add(work);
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
  // An open editor draws its value inside the sheet.
  const value = withoutMacros(withoutControls(withoutGmSecrets(storedAt(document, name), document)));
  return { name, field, uuid: document.uuid, value, rich: richAt(document, name) };
}

/** One for each rich field at the top of a document's model. */
export function editorsOf(document: Owned): Record<string, EditorView> {
  const system = modelOf(document) ?? Reflect.get(document, "system");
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

export function saveEditors(root: Element, but?: Element | null): void {
  for (const editor of editorsIn(root)) if (editor.open && editor !== but) editor.save();
}

/** Gives what to say if it was not saved. */
async function saveText(document: Owned, name: string, written: string): Promise<string | undefined> {
  if (savedAt(document, name) === undefined) return t("IDLE.Notice.rowGone");
  // A command has to carry an ability's text, or an entry's. An actor's notes go nowhere.
  if (written.length > LIMITS.html && !(document instanceof Actor))
    return t("IDLE.Notice.textTooLong", { most: LIMITS.html });
  await saveTo(document, changesKeepingSecrets(document, name, written)).catch(console.warn);
  return plainOf(storedAt(document, name)) === plainOf(asRich(written)) ? undefined : t("IDLE.Notice.notSaved");
}

async function save(document: Owned, editor: Editor): Promise<void> {
  editor.dataset.saving = "";
  const fault = await saveText(document, editor.name, editor.value);
  delete editor.dataset.saving;
  if (!fault) return;
  warn(fault);
  editor.open = true;
}

/** Saves a sheet's editors and reveals its secrets. Using any other control on the sheet first saves what is being written. */
export function bindEditors(root: HTMLElement, document: Owned, redraw: () => unknown): void {
  const moveOn = (event: Event): unknown =>
    closest(event, "button, input, select, textarea") && saveEditors(root, closest(event, "prose-mirror"));
  for (const type of ["click", "input"]) root.addEventListener(type, moveOn, true);
  root.addEventListener("close", () => setTimeout(redraw), true);
  root.addEventListener("change", async (event) => {
    const secret = closest<HTMLElement & { toggleRevealed(html: string): string }>(event, "secret-block");
    const editor = closest<Editor>(event, "prose-mirror");
    const name = editor?.name ?? closest(event, "[data-rich]")?.dataset.rich;
    if (secret && name) await saveTo(document, { [name]: secret.toggleRevealed(storedAt(document, name)) });
    else if (editor && editor === event.target) await save(document, editor).then(redraw);
  });
}
