import { closest } from "./inputs";

// One gesture is one act, however many events it is made of.

const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PX = 8;
const PRESSABLE = "button, summary, [role=button]";
const SECOND_CLICK = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

/** The last click that did something, while the pointer has stayed on its spot. */
let acted: MouseEvent | undefined;
let swallowing = false;

function onMove({ clientX, clientY }: MouseEvent): void {
  if (acted && Math.hypot(clientX - acted.clientX, clientY - acted.clientY) > SAME_SPOT_PX) acted = undefined;
}

/** Stops the second click of a double click, on whatever has come to be under the pointer. */
function swallowSecond(event: MouseEvent): void {
  if (event.type === "pointerdown") {
    onMove(event);
    swallowing = !!acted && event.timeStamp - acted.timeStamp < DOUBLE_CLICK_MS;
  }
  // A user's own double-click time may be longer than ours.
  if (event.type === "mousedown" && acted && event.detail === 2) swallowing = true;
  if (!swallowing || (event.type === "click" && event.detail === 0)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  const { view, detail } = event;
  if (detail === 0 || !view || closest(event, "prose-mirror")) return;
  const counts = closest(event, "[data-repeats]");
  acted = !counts && closest(event, `${PRESSABLE}, label, [data-pip]`) ? event : undefined;
  view.addEventListener("pointermove", onMove, true);
  for (const type of SECOND_CLICK) view.addEventListener(type, swallowSecond, true);
  // A button that kept the focus would be pressed again by the Space that is meant to pause the game.
  const pressed = closest(event, PRESSABLE);
  pressed?.blur();
  pressed?.closest(".idle-panel")?.querySelector<HTMLElement>(".idle-fields")?.focus({ preventScroll: true });
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat } = event;
  if (repeat && key === "Enter" && !closest(event, "textarea, prose-mirror, [data-repeats]")) event.preventDefault();
  // Foundry would take Tab to cycle tokens, and a button's Space to pause the game.
  if (key === "Tab" || (key === " " && closest(event, `${PRESSABLE}, input`))) event.stopPropagation();
}

export function bindGestures(root: HTMLElement): void {
  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", onKey);
}
