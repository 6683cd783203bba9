// A redraw replaces elements. This keeps what the user had going on in them: focus, typing and open folds.

import { isBeingWritten } from "./rich";
import { partialsLoaded } from "./templates";

const LONGEST_PRESS_MS = 1500;
const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";

type Typed = HTMLInputElement | HTMLTextAreaElement;

/** For each window or card, what its next redraw must wait for. */
const holds = new WeakMap<Element, Promise<unknown>>();

function holdUntil(root: Element, listen: (release: () => void) => void): void {
  holds.set(root, Promise.all([holds.get(root), new Promise<void>((release) => listen(release))]));
}

export function bindHolds(root: HTMLElement): void {
  // A redraw between a press and its release would swallow the click. An open list never releases, hence the timer.
  root.addEventListener("pointerdown", ({ view }) =>
    holdUntil(root, (release) => {
      const afterClick = (): void => void setTimeout(release);
      for (const type of ["pointerup", "pointercancel"]) view?.addEventListener(type, afterClick, { once: true });
      setTimeout(release, LONGEST_PRESS_MS);
    }),
  );
  // An input method's half-made word would be left behind in the new field, and then typed again.
  root.addEventListener("compositionstart", () =>
    holdUntil(root, (release) => {
      const afterInput = (): void => void setTimeout(release);
      for (const type of ["compositionend", "focusout"]) root.addEventListener(type, afterInput, { once: true });
    }),
  );
}

export async function readyToDraw(root?: Element | null): Promise<void> {
  await partialsLoaded();
  // One word may follow another with no gap.
  for (let held; root && held !== holds.get(root);) await (held = holds.get(root));
}

function identity(element: HTMLElement): string {
  const choice = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : "";
  const name = element.dataset.key ?? element.getAttribute("name") ?? element.dataset.set ?? element.ariaLabel;
  return `${name ?? element.textContent} ${choice}`;
}

function isTyped(element: Element): element is Typed {
  return element.matches("input[type=text], textarea");
}

/** Text that is not saved yet, or was refused, moves to the new field. What was sent gives way once it has landed. */
function carryText(old: Typed, fresh: Typed): void {
  const { sent } = old.dataset;
  if (old.value === old.defaultValue || (sent === old.value && fresh.defaultValue !== old.defaultValue)) return;
  fresh.value = old.value;
  fresh.ariaInvalid = old.ariaInvalid;
  if (sent !== undefined) fresh.dataset.sent = sent;
  // The browser never saw this text typed here, so neither leaving the field nor Enter would save it.
  let unsaved = sent !== old.value;
  const save = (): void => {
    if (unsaved && fresh.value === old.value) fresh.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const field: HTMLElement = fresh;
  field.addEventListener("change", () => (unsaved = false));
  field.addEventListener("blur", save);
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.matches("input") && save());
}

/** Notes what is typed under `root`. The result puts it into whichever of those fields have been drawn anew. */
function holdTyping(root: HTMLElement): () => void {
  const fields = (): Typed[] => [...root.querySelectorAll("input, textarea")].filter(isTyped);
  const before = fields();
  return () => {
    const after = new Map(fields().map((field) => [identity(field), field]));
    for (const old of before.filter(({ isConnected }) => !isConnected)) {
      const fresh = after.get(identity(old));
      if (fresh) carryText(old, fresh);
    }
  };
}

/** Notes where focus is under `root`. The result puts it back on that control, or on the nearest if that has gone. */
export function holdFocus(root: HTMLElement): (within?: HTMLElement) => void {
  const controls = (of: HTMLElement): HTMLElement[] =>
    [...of.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.checkVisibility());
  const focused = root.querySelector<HTMLElement>(":focus");
  if (!focused) return () => undefined;
  const before = controls(root);
  const alike = (among: HTMLElement[]): HTMLElement[] => among.filter((each) => identity(each) === identity(focused));
  const place = before.indexOf(focused);
  const nth = alike(before).indexOf(focused);
  return (within = root) => {
    if (focused.isConnected) return focused.focus({ preventScroll: true });
    const after = controls(within);
    const same = alike(after)[nth];
    (same ?? after[place] ?? after.at(-1) ?? within).focus({ preventScroll: true });
    if (!same || !isTyped(focused) || !isTyped(same)) return;
    same.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    same.scrollTop = focused.scrollTop;
  };
}

function keyed(root: HTMLElement, selector: string): Map<string | undefined, HTMLElement> {
  return new Map([...root.querySelectorAll<HTMLElement>(selector)].map((element) => [element.dataset.key, element]));
}

/** Elements with `data-moves` get a little bounce when that value changes. */
function bounce(before: Map<string | undefined, HTMLElement>, root: HTMLElement): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [key, element] of keyed(root, "[data-moves]")) {
    const was = before.get(key)?.dataset.moves;
    if (was === undefined || was === element.dataset.moves) continue;
    element.animate({ scale: [1, 1.1, 1], rotate: ["0deg", "-2deg", "0deg"] }, { duration: 350, easing: "ease-out" });
  }
}

/** For a form that redraws at each keystroke: what is in its fields now wins over what a redraw was started with. */
export function keepTyped(shown: HTMLElement, fresh: HTMLElement): void {
  for (const old of [...shown.querySelectorAll("[name]")].filter(isTyped)) {
    const twin = fresh.querySelector(`[name="${CSS.escape(old.name)}"]`);
    const edited = old.value !== old.defaultValue || old.matches(":focus");
    if (edited && twin && isTyped(twin)) twin.defaultValue = old.defaultValue = old.value;
  }
}

/** A window's parts, by their ids. */
export type Parts = Record<string, HTMLElement>;

/** Wraps an application's `_replaceHTML`. A part that would look the same is left alone, so no click lands on nothing, and so is one that is being written in. */
export function replaceKeepingFocus(parts: Parts, content: HTMLElement, replace: (changed: Parts) => void): void {
  const folds = keyed(content, "details");
  const changed = Object.entries(parts).filter(([id, part]) => {
    for (const [key, fold] of keyed(part, "details"))
      fold.toggleAttribute("open", (folds.get(key) ?? fold).hasAttribute("open"));
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    return !shown || !(shown.isEqualNode(part) || isBeingWritten(shown));
  });
  const moving = keyed(content, "[data-moves]");
  const retype = holdTyping(content);
  const refocus = holdFocus(content);
  // Some browsers report a field as changed when it is taken out of the page.
  const ignore = (event: Event): void => event.stopPropagation();
  for (const type of ["change", "blur"]) content.addEventListener(type, ignore, true);
  replace(Object.fromEntries(changed));
  for (const type of ["change", "blur"]) content.removeEventListener(type, ignore, true);
  retype();
  refocus();
  bounce(moving, content);
}
