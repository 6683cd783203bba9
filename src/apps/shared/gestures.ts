// One gesture is one act, however many events it is made of.
//
// The first click of a double click may redraw a window or close it, so the second lands on whatever is there now, which
// may not even be ours. So after a click on one of our controls, the whole browser window is watched for the second.

import { closest } from "./inputs";

const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PX = 8;
const PRESSABLE = "button, summary, [role=button]";
const EVENTS_OF_A_CLICK = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

class SecondClickGuard {
  /** The last click that did something, while the pointer has stayed on its spot. */
  #first: MouseEvent | undefined;
  #swallowing = false;

  /** Call with each click in one of our windows. `guarded` is whether a second one should be swallowed. */
  noteClick(click: MouseEvent, view: Window, guarded: boolean): void {
    this.#first = guarded ? click : undefined;
    // Adding a listener again does nothing. In Foundry 14 there may be several browser windows.
    view.addEventListener("pointermove", this.#forgetIfMoved, true);
    for (const type of EVENTS_OF_A_CLICK) view.addEventListener(type, this.#swallowIfSecond, true);
  }

  readonly #forgetIfMoved = ({ clientX, clientY }: MouseEvent): void => {
    if (!this.#first) return;
    const distance = Math.hypot(clientX - this.#first.clientX, clientY - this.#first.clientY);
    if (distance > SAME_SPOT_PX) this.#first = undefined;
  };

  readonly #swallowIfSecond = (event: MouseEvent): void => {
    if (event.type === "pointerdown") {
      this.#forgetIfMoved(event);
      this.#swallowing = !!this.#first && event.timeStamp - this.#first.timeStamp < DOUBLE_CLICK_MS;
    }
    // A user's own double-click time may be longer than ours.
    if (event.type === "mousedown" && this.#first && event.detail === 2) this.#swallowing = true;
    const isFromKeyboard = event.type === "click" && event.detail === 0;
    if (!this.#swallowing || isFromKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
}

/** There is one pointer, so all windows share this. */
const secondClicks = new SecondClickGuard();

function onClick(event: MouseEvent): void {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard || !event.view || closest(event, "prose-mirror")) return;
  const isOnControl = !!closest(event, `${PRESSABLE}, label, [data-pip]`);
  secondClicks.noteClick(event, event.view, isOnControl && !closest(event, "[data-repeats]"));

  // A button that kept the focus would be pressed again by the Space that is meant to pause the game.
  const pressed = closest(event, PRESSABLE);
  pressed?.blur();
  pressed?.closest(".idle-panel")?.querySelector<HTMLElement>(".idle-fields")?.focus({ preventScroll: true });
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat } = event;
  // An Enter that is held down presses once.
  if (repeat && key === "Enter" && !closest(event, "textarea, prose-mirror, [data-repeats]")) event.preventDefault();
  // Foundry would take Tab to cycle tokens, and a button's Space to pause the game.
  if (key === "Tab" || (key === " " && closest(event, `${PRESSABLE}, input`))) event.stopPropagation();
}

export function bindGestures(root: HTMLElement): void {
  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", onKey);
}
