import type { Dice } from "./dice";

export type RefusalCode =
  | "unknownCommand"
  | "badField"
  | "tooHigh"
  | "tooLow"
  | "tooLong"
  | "notWhole"
  | "blank"
  | "listFull"
  | "gmOnly"
  | "notYours"
  | "missing"
  | "gone"
  | "needsDice"
  | "poolChanged"
  | "poolTooBig"
  | "isHome"
  | "isLate"
  | "notHome"
  | "questionOpen"
  | "noSuchQuestion"
  | "cannotGoHome"
  | "midnightFull"
  | "noCarePayment"
  | "grownUp"
  | "notGrownUp"
  | "retired"
  | "maturityDue"
  | "noMaturityDue"
  | "alreadyTaken"
  | "notInSet"
  | "bargainWithPush"
  | "needsHelp"
  | "noOffer"
  | "notAFriend"
  | "wrongTag"
  | "notResponsible"
  | "notLate"
  | "groupOpen"
  | "notInGroup"
  | "needsXp"
  | "mostDots"
  | "noDowntime"
  | "duringAdventure"
  | "trained"
  | "unhurt"
  | "projectDone"
  | "usedUp"
  | "notNow"
  | "noAdventure"
  | "adventureRunning"
  | "alreadyMember"
  | "notMember"
  | "sceneMoved"
  | "lastDay"
  | "inThePast"
  | "mealAfterMeal"
  | "tooSoonToSleep"
  | "noLender"
  | "notThere"
  | "closed"
  | "noCredit"
  | "outsideTerms"
  | "creditUsed"
  | "cannotPay";

export interface Refusal {
  code: RefusalCode;
  who?: string;
  /** The command's field at fault. */
  field?: string;
  least?: number;
  most?: number;
  scenes?: number;
  /** With `needsDice`: throw these, and ask again. */
  dice?: Dice;
}

/** Unwinds a rule to `decide`, which returns the refusal. It never leaves this module. */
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
