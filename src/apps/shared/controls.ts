import { perform, type PerformOptions } from "../../commands/perform";
import { queue } from "../../data/shared/queue";
import { t, warn } from "../../i18n/translate";
import type { Click } from "./buttons";
import { bindGestures } from "./gestures";
import { closest, doubtAbout, inputOf, readNumber } from "./inputs";
import { bindHolds } from "./keep-focus";
import { runUiAction } from "./ui-actions";

async function run(click: Click, control: Element, options: PerformOptions = {}): Promise<boolean> {
  if ("command" in click) return (await perform(click.command, { once: click.once ?? "", ...options })).ok;
  // A redraw may take the control out of its window meanwhile.
  await runUiAction(click, control.closest(".application") ?? undefined);
  return true;
}

const steps = queue();

/** Steps take turns, so that each is checked against what the one before it left. */
function inTurn(click: Click, control: Element, options?: PerformOptions): Promise<boolean> {
  return steps(() => run(click, control, options));
}

/** The clicks that are on their way. A redraw makes a new button, so they are known by what they do. */
const waiting = new Set<string>();

/** The action of every button that carries a `Click`. */
export async function press(_event: Event, control: HTMLElement): Promise<void> {
  // What is pasted into an open editor has not been disarmed yet.
  if (control.closest("prose-mirror")) return;
  const { click = "", tooltipText } = control.dataset;
  if (control.matches("[data-repeats], [data-queues]"))
    return void inTurn(JSON.parse(click), control, { quiet: !!control.ariaDisabled });
  if (control.ariaDisabled && tooltipText) return warn(tooltipText);
  if (waiting.has(click)) return;
  waiting.add(click);
  control.ariaBusy = "true";
  try {
    await run(JSON.parse(click), control);
  } finally {
    waiting.delete(click);
    control.ariaBusy = null;
  }
}

function filledIn(json: string | undefined, path: string, value: number | string): Click {
  const click: Click = JSON.parse(json ?? "");
  foundry.utils.setProperty(click, path, value);
  return click;
}

/** Runs a control's `data-set` with a value put in: at `data-into`, or else as the command's `value`. */
function set(control: HTMLElement, value: number | string): Promise<boolean> {
  return inTurn(filledIn(control.dataset.set, control.dataset.into ?? "command.value", value), control);
}

/** Runs its `data-step`, which counts from the saved value and not from the one on show. */
function step(control: HTMLElement, by: number, options?: PerformOptions): Promise<boolean> {
  return inTurn(filledIn(control.dataset.step, "command.by", by), control, options);
}

function onClick(event: Event): void {
  const slider = closest(event, "[role=slider]");
  const pip = Number(closest(event, "[data-pip]")?.dataset.pip);
  // A click on the last mark takes one away, so that a track can be emptied.
  if (slider && pip) void set(slider, pip === Number(slider.ariaValueNow) ? Number(slider.dataset.marks) - 1 : pip);
}

const ARROWS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

function onKey(event: KeyboardEvent): void {
  const slider = closest(event, "[role=slider]");
  const picture = closest(event, "img[role=button]");
  const by = ARROWS[event.key];
  if (picture && [" ", "Enter"].includes(event.key) && !event.repeat) picture.click();
  else if (slider && by) void step(slider, by, { quiet: true });
  else if (slider && event.key === "Home") void set(slider, 0);
  else if (slider && event.key === "End") void set(slider, Number(slider.ariaValueMax));
  else return;
  // Foundry would also pan the map.
  event.preventDefault();
  event.stopPropagation();
}

async function onChange(event: Event): Promise<void> {
  const input = inputOf(event);
  if (!input?.dataset.set) return;
  if (!("defaultValue" in input)) return void set(input, input.value);
  const typed = input.value.normalize("NFKC").trim();
  const doubt = doubtAbout(typed);
  if (doubt) return warn(doubt);
  // As in a token's bar, a sign makes it a change: "+5" gives five more.
  const relative = /^[-+−–]/.test(typed);
  if (relative || !typed) input.value = input.defaultValue;
  else input.dataset.sent = input.value;
  if (!typed) return warn(t("IDLE.Notice.emptied", { field: input.ariaLabel ?? "", count: input.value }));
  if (!(await (relative ? step : set)(input, readNumber(typed)))) input.value = input.defaultValue;
}

function onDragStart(event: DragEvent): void {
  const data = closest(event, "[data-drag]")?.dataset.drag;
  if (data) event.dataTransfer?.setData("text/plain", data);
}

/** Makes the tracks, counters and drags under `root` work, now and after any redraw. Buttons are `actions`. */
export function bindControls(root: HTMLElement): void {
  bindGestures(root);
  bindHolds(root);
  root.addEventListener("click", onClick);
  root.addEventListener("keydown", onKey);
  root.addEventListener("change", onChange);
  root.addEventListener("dragstart", onDragStart);
}
