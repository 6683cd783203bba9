// One step of a walk, as the checks are shown it.
import type { Control } from "./page/controls.ts";
import type { Pressed } from "./page/pressing.ts";
import type { Screen } from "./page/reading.ts";
import type { Receipt, World } from "./saved.ts";
import type { SeatName } from "./seats.ts";

export interface Act extends Pick<Control, "kind" | "does" | "label" | "card">, Pressed {
  seat: SeatName;
  type: Control["type"] | "key" | "hand" | "drag";
}

export interface Step {
  act: Act;
  before: World;
  after: World;
  posted: Receipt[];
  struck: Receipt[];
  screens: Record<SeatName, Screen>;
  /** What the consoles have shown since the last step. */
  errors: string[];
}

/** Gives the faults in a step. It is shown every step of one walk in order, and may remember them. */
export type Check = (step: Step) => string[];

export const eventsIn = (receipts: Receipt[]) => receipts.flatMap(({ events }) => events);
