import type { Dice } from "./dice";
import type { OfFeatures } from "./rulebook";

// prettier-ignore
export type RefusalCode =
  | "unknownCommand" | "badField" | "tooHigh" | "tooLow" | "tooLong" | "notWhole" | "blank" | "listFull"
  | "gmOnly" | "notYours" | "missing" | "gone" | "needsDice" | "poolChanged" | "poolTooBig" | "notAFriend"
  | OfFeatures<"refusals">;

export interface Refusal {
  code: RefusalCode;
  who?: string;
  /** The command's field at fault. */
  field?: string;
  least?: number;
  most?: number;
  scenes?: number;
  /** The times of day that it is about, from 1 to 12. */
  slots?: number[];
  /** What the GM calls the events that it is about. */
  events?: string[];
  /** With `needsDice`: throw these, and any `more`, and ask again. */
  dice?: Dice;
  more?: Dice[];
}

export function diceWanted({ dice, more = [] }: Refusal): Dice[] {
  return dice ? [dice, ...more] : [];
}

/** Thrown to stop a rule at any depth. `decide` catches it and returns the refusal, so no caller ever sees one. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refuse(code: RefusalCode, detail: Omit<Refusal, "code"> = {}): never {
  throw new Refused({ code, ...detail });
}
