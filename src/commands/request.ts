import * as v from "valibot";
import { MODES } from "../data/shared/generation";
import { documentId } from "../data/shared/ids";
import { partsOfFeatures } from "../installed";
import type { GameEvent } from "../rules/core/events";
import { LIMITS } from "../rules/core/limits";
import type { Refusal } from "../rules/core/refusals";
import type { Command } from "../rules/core/rulebook";

/** Undo is the history's business and no rule, but it travels like any command. */
export type AnyCommand = Command | { type: "undo"; id: string };

/** The character that a command, or a dialog, is about. */
export function subjectOf(fields: object): string {
  const given = new Map<string, unknown>(Object.entries(fields));
  const named = partsOfFeatures("subjectField")
    .map((field) => given.get(field))
    .find(Boolean);
  return typeof named === "string" ? named : "";
}

const MOST_THROWS = 500;
const MOST_BYTES = 200_000;

const thrown = v.object({
  count: v.number(),
  sides: v.number(),
  keep: v.picklist(["best", "worst", "all"]),
  faces: v.pipe(v.array(v.number()), v.maxLength(LIMITS.pool)),
});

/** A command as it goes to the leader. The rules check the command's own fields. */
export const requestShape = v.pipe(
  v.object({
    id: documentId,
    command: v.custom<AnyCommand>((given) => v.is(v.looseObject({ type: v.string() }), given)),
    dice: v.pipe(v.array(thrown), v.maxLength(MOST_THROWS)),
    /** The `Roll` behind each throw, as JSON. */
    rolls: v.array(v.string()),
    mode: v.picklist(MODES),
    /** What the sender was shown that it would cost. */
    quote: v.string(),
    /** Names a button that must pay only once, however often it is pressed. */
    once: v.pipe(v.string(), v.maxLength(LIMITS.line)),
  }),
  v.check((request) => JSON.stringify(request).length <= MOST_BYTES),
);

export type CommandRequest = v.InferOutput<typeof requestShape>;

/** The failures that come from sending, writing or undoing a command, and not from a rule. */
// prettier-ignore
type WritePathCode =
  | "badOrder" | "priceChanged" | "alreadyDone" | "needsGm" | "needsSettings" | "sharedNeedsGm" | "unsigned" | "inCompendium"
  | "gmLeft" | "noAnswer" | "noServer" | "reload" | "writeFailed" | "unfinished" | "partlySaved" | "noCard"
  | "newerFormat" | "olderFormat" | "notInLedger" | "noUndo" | "alreadyUndone" | "notYourCommand" | "diceUndo"
  | "earlierScene" | "inTheWay" | "changedByHand" | "fieldRefused";

/** Why a request came to nothing: a rule refused it, or something happened on the way. */
export type Failure = Omit<Refusal, "code"> & {
  code: Refusal["code"] | WritePathCode;
  /** With `inTheWay`: the id of the command to undo first. */
  blocker?: string;
};

export interface Failed {
  ok: false;
  refusal: Failure;
}

export type Reply = { ok: true; events: GameEvent[] } | Failed;

export function fail(code: Failure["code"], detail: Omit<Failure, "code"> = {}): Failed {
  return { ok: false, refusal: { code, ...detail } };
}
