import * as v from "valibot";
import { MODES } from "../data/generation";
import type { Command } from "../rules/commands";
import { LIMITS } from "../rules/limits";
import type { Refusal } from "../rules/refusals";

/** Undo is the ledger's business and no rule, but it travels like any command. */
export type Request = Command | { type: "undo"; id: string };

/** The character that a request is about, if any. */
export function subjectOf(request: Request): string {
  if ("kid" in request) return request.kid ?? "";
  if ("hero" in request) return request.hero;
  return "actor" in request ? request.actor : "";
}

const MOST_THROWS = 500;
const MOST_BYTES = 200_000;

export const documentId = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

const thrown = v.object({
  count: v.number(),
  sides: v.number(),
  keep: v.picklist(["best", "worst", "all"]),
  faces: v.pipe(v.array(v.number()), v.maxLength(LIMITS.pool)),
});

/** A request as it goes to the GM. The rules check the request's own fields. */
export const orderShape = v.pipe(
  v.object({
    id: documentId,
    request: v.custom<Request>((given) => v.is(v.looseObject({ type: v.string() }), given)),
    dice: v.pipe(v.array(thrown), v.maxLength(MOST_THROWS)),
    /** The `Roll` behind each throw, as JSON. */
    rolls: v.array(v.string()),
    mode: v.picklist(MODES),
    /** What the sender was shown that it would cost. */
    bill: v.string(),
    /** Names a button that must pay only once, however often it is pressed. */
    once: v.pipe(v.string(), v.maxLength(LIMITS.line)),
  }),
  v.check((order) => JSON.stringify(order).length <= MOST_BYTES),
);
export type Order = v.InferOutput<typeof orderShape>;

export type MishapCode =
  | "badOrder"
  | "priceChanged"
  | "alreadyDone"
  | "needsGm"
  | "needsSettings"
  | "unsigned"
  | "inCompendium"
  | "gmLeft"
  | "noAnswer"
  | "writeFailed"
  | "unfinished"
  | "partlySaved"
  | "noCard"
  | "newerFormat"
  | "notInLedger"
  | "noUndo"
  | "alreadyUndone"
  | "notYourCommand"
  | "diceUndo"
  | "earlierScene"
  | "inTheWay"
  | "changedByHand";

/** Why a request came to nothing: a rule refused it, or something happened on the way. */
export type Failure = Omit<Refusal, "code"> & {
  code: Refusal["code"] | MishapCode;
  /** With `inTheWay`: the id of the command to undo first. */
  blocker?: string;
};

export interface Failed {
  ok: false;
  refusal: Failure;
}

export type Reply = { ok: true } | Failed;

export function fail(code: Failure["code"], detail: Omit<Failure, "code"> = {}): Failed {
  return { ok: false, refusal: { code, ...detail } };
}
