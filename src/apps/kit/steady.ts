// A redraw replaces elements. This keeps what the user had going on in them: focus, typing and open folds.

import { partialsLoaded } from "./templates";

const LONGEST_PRESS_MS = 1500;
const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";

type Typed = HTMLInputElement | HTMLTextAreaElement;

let released: Promise<unknown> = Promise.resolve();

/** A redraw between a press and its release would swallow the click. An open list never releases, hence the timer. */
export function holdDrawing({ view }: PointerEvent): void {
  released = new Promise((resolve) => {
    const afterClick = (): void => void setTimeout(resolve);
    for (const type of ["pointerup", "pointercancel"]) view?.addEventListener(type, afterClick, { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

export async function readyToDraw(): Promise<void> {
  await Promise.all([partialsLoaded(), released]);
}

function identity(element: HTMLElement): string {
  const choice = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : "";
  const name = element.dataset.key ?? element.getAttribute("name") ?? element.dataset.set ?? element.ariaLabel;
  return `${name ?? element.textContent} ${choice}`;
}

function isTyped(element: Element): element is Typed {
  return element.matches("input[type=text], textarea");
}

function resumeTyping(old: Typed, fresh: Typed): void {
  // A value that a command sets is shown as it was saved, once it has been sent.
  const unsaved = old.value !== old.defaultValue && !(old.dataset.set && fresh.defaultValue !== old.defaultValue);
  if (unsaved) fresh.value = old.value;
  fresh.setSelectionRange(old.selectionStart, old.selectionEnd);
  fresh.scrollTop = old.scrollTop;
  if (!unsaved) return;
  // The browser never saw this text typed here, so leaving the field would not save it.
  const save = (): void => {
    if (fresh.value === old.value) fresh.dispatchEvent(new Event("change", { bubbles: true }));
  };
  fresh.addEventListener("blur", save, { once: true });
}

/** Notes where focus is under `root`. The result puts it back on that control, or on the nearest if that has gone. */
export function holdFocus(root: HTMLElement): (within?: HTMLElement) => void {
  const controls = (of: HTMLElement): HTMLElement[] =>
    [...of.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.checkVisibility());
  const focused = root.querySelector<HTMLElement>(":focus");
  if (!focused) return () => undefined;
  const before = controls(root);
  const alike = (among: HTMLElement[]): HTMLElement[] => among.filter((each) => identity(each) === identity(focused));
  const [place, nth] = [before.indexOf(focused), alike(before).indexOf(focused)];
  return (within = root) => {
    if (focused.isConnected) return focused.focus({ preventScroll: true });
    const after = controls(within);
    const same = alike(after)[nth];
    (same ?? after[place] ?? after.at(-1) ?? within).focus({ preventScroll: true });
    if (same && isTyped(focused) && isTyped(same)) resumeTyping(focused, same);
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

type Parts = Record<string, HTMLElement>;

/** Wraps an application's `_replaceHTML`. A part that would look the same is left alone, so no click lands on nothing. */
export function replaceSteadily(parts: Parts, content: HTMLElement, replace: (changed: Parts) => void): void {
  const folds = keyed(content, "details");
  const changed = Object.entries(parts).filter(([id, part]) => {
    for (const [key, fold] of keyed(part, "details"))
      fold.toggleAttribute("open", (folds.get(key) ?? fold).hasAttribute("open"));
    return !content.querySelector(`[data-application-part="${id}"]`)?.isEqualNode(part);
  });
  const moving = keyed(content, "[data-moves]");
  const refocus = holdFocus(content);
  replace(Object.fromEntries(changed));
  refocus();
  bounce(moving, content);
}
