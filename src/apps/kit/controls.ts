import { perform } from "../../play/perform";
import { runErrand } from "../errands";
import type { Click } from "./buttons";
import { closest, inputOf, readNumber } from "./inputs";
import { holdDrawing } from "./steady";

async function run(click: Click): Promise<boolean> {
  if ("request" in click) return (await perform(click.request, { once: click.once ?? "" })).ok;
  await runErrand(click);
  return true;
}

const busy = new WeakSet<Element>();

async function press(control: HTMLElement): Promise<void> {
  if (busy.has(control)) return;
  busy.add(control);
  await run(JSON.parse(control.dataset.click ?? "")).finally(() => busy.delete(control));
}

/** Runs a control's `data-set` with a value put in: at `data-into`, or else as the request's `value`. */
function set(control: HTMLElement, value: number | string): Promise<boolean> {
  const click: Click = JSON.parse(control.dataset.set ?? "");
  foundry.utils.setProperty(click, control.dataset.into ?? "request.value", value);
  return run(click);
}

function onClick(event: Event): void {
  const control = closest(event, "[data-click]");
  const slider = closest(event, "[role=slider]");
  const pip = Number(closest(event, "[data-pip]")?.dataset.pip);
  if (control) void press(control);
  // A click on the last mark takes it away, so that a track can be emptied.
  else if (slider && pip) void set(slider, pip === Number(slider.ariaValueNow) ? pip - 1 : pip);
}

function onKey(event: KeyboardEvent): void {
  // Foundry would take Tab to cycle tokens, and Space to pause the game.
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  const slider = closest(event, "[role=slider]");
  const picture = closest(event, "img[role=button]");
  const [now, most] = [Number(slider?.ariaValueNow), Number(slider?.ariaValueMax)];
  const moves: Record<string, number> = {
    ArrowRight: now + 1,
    ArrowUp: now + 1,
    ArrowLeft: now - 1,
    ArrowDown: now - 1,
  };
  const to = { ...moves, Home: 0, End: most }[event.key];
  if (picture && [" ", "Enter"].includes(event.key)) picture.click();
  else if (!slider || to === undefined) return;
  else if (to >= 0 && to <= most && to !== now) void set(slider, to);
  // Foundry would also pan the map.
  event.preventDefault();
  event.stopPropagation();
}

async function onChange(event: Event): Promise<void> {
  const input = inputOf(event);
  if (!input?.dataset.set) return;
  if (!("defaultValue" in input)) return void set(input, input.value);
  // As in a token's bar, a sign makes it a change: "+5" gives five more.
  const from = /^\s*[-+−–]/.test(input.value) ? Number(input.defaultValue) : 0;
  if (!(await set(input, from + readNumber(input.value)))) input.value = input.defaultValue;
}

function onDragStart(event: DragEvent): void {
  const data = closest(event, "[data-drag]")?.dataset.drag;
  if (data) event.dataTransfer?.setData("text/plain", data);
}

/** Makes every control under `root` work, now and after any redraw. */
export function bindControls(root: HTMLElement): void {
  root.addEventListener("pointerdown", holdDrawing);
  root.addEventListener("click", onClick);
  root.addEventListener("keydown", onKey);
  root.addEventListener("change", onChange);
  root.addEventListener("dragstart", onDragStart);
}
