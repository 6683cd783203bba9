import { priceLines, sentenceOf } from "../../play/lines";
import type { Request } from "../../play/order";
import { senderOf } from "../../play/read";
import { explain } from "../../play/words";
import type { Command } from "../../rules/commands";
import { rehearse } from "../../rules/decide";
import type { State } from "../../rules/state";
import type { Errand } from "../errands";

/** What a control does. It is written into the markup as JSON, so one listener serves sheets, cards and the tracker. */
export type Click = { request: Request; once?: string } | Errand;

export interface Button {
  label: string;
  click?: string;
  /** In place of a click: the name of something that its own window does. */
  act?: string;
  /** Every click counts, as on a counter. Any other button takes a double click as one. */
  repeats?: boolean;
  /** A new click counts even while the last is on its way. On any other button that is taken for impatience. */
  queues?: boolean;
  /** It changes nothing, so it works on a sheet that cannot be edited. */
  reads?: boolean;
  look?: "primary" | "quiet" | "icon" | "danger" | undefined;
  icon?: string | undefined;
  /** Shown on the button, under its label. */
  price?: string | undefined;
  tip?: string | undefined;
  /** It stays focusable and says why, where `disabled` would only go grey. */
  refused?: boolean;
  /** "true" or "false", for a button that toggles. */
  pressed?: string;
  /** Finds it again after a redraw, when its label may have changed. */
  key?: string;
}

type Extras = Partial<Omit<Button, "label" | "click">>;

export function button(label: string, click: Click, extras: Extras = {}): Button {
  return { label, click: JSON.stringify(click), ...extras };
}

export function iconButton(icon: string, label: string, click: Click, extras: Extras = {}): Button {
  return button(label, click, { icon, look: "icon", tip: label, ...extras });
}

/** Marks a button as not to be pressed just now, if there is a `reason`. */
export function unless(reason: string | false | null | undefined, offered: Button): Button {
  return reason && !offered.refused ? { ...offered, refused: true, tip: reason } : offered;
}

/** A button for a command with no dice. It says what that would do, or why it is refused. */
export function commandButton(state: State, label: string, command: Command, extras: Extras = {}): Button {
  const decision = rehearse(state, command, senderOf());
  if (!decision.ok) {
    const tip = explain(decision.refusal);
    return button(label, { request: command }, { ...extras, price: extras.price && tip, tip, refused: true });
  }
  const tip = priceLines(decision.events).map(sentenceOf).join(" · ");
  return button(label, { request: command }, { tip, ...extras });
}
