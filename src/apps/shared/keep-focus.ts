// A redraw replaces elements, and another user's command can cause one at any moment. This keeps what the user had going
// on in them.
//
// Before a redraw, `readyToDraw` waits for a press or a half-made word to end. During it, `replaceKeepingFocus` leaves
// alone the parts that have not changed, and carries focus, unsaved text and open folds over to those that have. An old
// control and its new copy are matched by `identityOf`.

import { isBeingWritten } from "./rich";
import { untilPartialsLoaded } from "./templates";

const LONGEST_PRESS_MS = 1500;
const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";

type TextField = HTMLInputElement | HTMLTextAreaElement;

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
  await untilPartialsLoaded();
  if (!root) return;
  // A new hold may begin while one is awaited, as when one word follows another with no gap.
  let awaited: Promise<unknown> | undefined;
  while (holds.get(root) !== awaited) {
    awaited = holds.get(root);
    await awaited;
  }
}

/** What is the same for a control and for its copy after a redraw. */
function identityOf(element: HTMLElement): string {
  const choice = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : "";
  const name = element.dataset.key ?? element.getAttribute("name") ?? element.dataset.set ?? element.ariaLabel;
  return `${name ?? element.textContent} ${choice}`;
}

function isTextField(element: Element): element is TextField {
  return element.matches("input[type=text], textarea");
}

/** Text that is not saved yet, or was refused, moves to the new field. Text that was sent moves until it is saved. */
function carryText(old: TextField, fresh: TextField): void {
  const { sent } = old.dataset;
  const isUntouched = old.value === old.defaultValue;
  const wasSaved = sent === old.value && fresh.defaultValue !== old.defaultValue;
  if (isUntouched || wasSaved) return;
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
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && field.matches("input")) save();
  });
}

/** Notes what is typed under `root`. The result puts it into whichever of those fields have been drawn anew. */
function holdTyping(root: HTMLElement): () => void {
  const fields = (): TextField[] => [...root.querySelectorAll("input, textarea")].filter(isTextField);
  const before = fields();
  return () => {
    const after = new Map(fields().map((field) => [identityOf(field), field]));
    for (const old of before.filter(({ isConnected }) => !isConnected)) {
      const fresh = after.get(identityOf(old));
      if (fresh) carryText(old, fresh);
    }
  };
}

function controlsIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.checkVisibility());
}

/** Notes where focus is under `root`. The result puts it back on that control, or on the nearest if that has gone. */
export function holdFocus(root: HTMLElement): (within?: HTMLElement) => void {
  const focused = root.querySelector<HTMLElement>(":focus");
  if (!focused) return () => undefined;
  const isAlike = (control: HTMLElement): boolean => identityOf(control) === identityOf(focused);
  const before = controlsIn(root);
  const indexAmongAll = before.indexOf(focused);
  const indexAmongAlike = before.filter(isAlike).indexOf(focused);
  return (within = root) => {
    if (focused.isConnected) return focused.focus({ preventScroll: true });
    const after = controlsIn(within);
    const same = after.filter(isAlike)[indexAmongAlike];
    const nearest = same ?? after[indexAmongAll] ?? after.at(-1) ?? within;
    nearest.focus({ preventScroll: true });
    if (!same || !isTextField(focused) || !isTextField(same)) return;
    same.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    same.scrollTop = focused.scrollTop;
  };
}

function elementsByKey(root: HTMLElement, selector: string): Map<string | undefined, HTMLElement> {
  return new Map([...root.querySelectorAll<HTMLElement>(selector)].map((element) => [element.dataset.key, element]));
}

/** Elements with `data-moves` get a little bounce when that value changes. */
function bounceMoved(before: Map<string | undefined, HTMLElement>, root: HTMLElement): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [key, element] of elementsByKey(root, "[data-moves]")) {
    const was = before.get(key)?.dataset.moves;
    if (was === undefined || was === element.dataset.moves) continue;
    element.animate({ scale: [1, 1.1, 1], rotate: ["0deg", "-2deg", "0deg"] }, { duration: 350, easing: "ease-out" });
  }
}

/** For a form that redraws at each keystroke: what is in its fields now wins over what a redraw was started with. */
export function keepTyped(shown: HTMLElement, fresh: HTMLElement): void {
  for (const old of [...shown.querySelectorAll("[name]")].filter(isTextField)) {
    const copy = fresh.querySelector(`[name="${CSS.escape(old.name)}"]`);
    const isEdited = old.value !== old.defaultValue || old.matches(":focus");
    if (!isEdited || !copy || !isTextField(copy)) continue;
    // Both are set, so that the two parts compare as equal if nothing else has changed.
    old.defaultValue = old.value;
    copy.defaultValue = old.value;
  }
}

/** A window's parts, by their ids. */
export type Parts = Record<string, HTMLElement>;

function carryFolds(content: HTMLElement, parts: Parts): void {
  const shownFolds = elementsByKey(content, "details");
  for (const part of Object.values(parts)) {
    for (const [key, fold] of elementsByKey(part, "details")) {
      const shown = shownFolds.get(key);
      if (shown) fold.toggleAttribute("open", shown.hasAttribute("open"));
    }
  }
}

/** A part that is the same is left alone, so that no click lands on nothing. So is one whose editor is open. */
function partsToReplace(content: HTMLElement, parts: Parts): Parts {
  const changed = Object.entries(parts).filter(([id, part]) => {
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    return !shown || (!shown.isEqualNode(part) && !isBeingWritten(shown));
  });
  return Object.fromEntries(changed);
}

/** Wraps an application's `_replaceHTML`, which `replace` calls. */
export function replaceKeepingFocus(parts: Parts, content: HTMLElement, replace: (changed: Parts) => void): void {
  carryFolds(content, parts);
  const changed = partsToReplace(content, parts);
  const moving = elementsByKey(content, "[data-moves]");
  const restoreTyping = holdTyping(content);
  const restoreFocus = holdFocus(content);

  // Some browsers report a field as changed when it is taken out of the page.
  const ignore = (event: Event): void => event.stopPropagation();
  for (const type of ["change", "blur"]) content.addEventListener(type, ignore, true);
  replace(changed);
  for (const type of ["change", "blur"]) content.removeEventListener(type, ignore, true);

  restoreTyping();
  restoreFocus();
  bounceMoved(moving, content);
}
