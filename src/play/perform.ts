import { currentMode, modeNamed } from "../data/generation";
import type { Command } from "../rules/commands";
import { decide, type Decision, rehearse } from "../rules/decide";
import type { Dice } from "../rules/dice";
import { billOf, type GameEvent } from "../rules/events";
import { LIMITS } from "../rules/limits";
import { decidingGm } from "./chair";
import { changesBetween } from "./changes";
import { fail, type Failed, type Order, type Request, subjectOf } from "./order";
import { readState, senderOf } from "./read";
import { lackOfGm, mayWrite } from "./referee";
import { send } from "./relay";
import { explain, inert } from "./words";

export interface Manner {
  /** Who sees the dice, by our name or Foundry's. The default is this user's choice in the chat tab. */
  mode?: string;
  /** No second command with this key is played while the first stands. */
  once?: string;
  /** Do not show a refusal as a notification. */
  quiet?: boolean;
}

export type Performed = { ok: true; id: string; events: GameEvent[] } | Failed;

/** What a command would do now, for this user, with made-up dice. */
export function preview(command: Command): Decision {
  return rehearse(readState(Object.values(command)), command, senderOf());
}

async function throwDice(order: Order, dice: Dice): Promise<void> {
  const keep = { best: "kh", worst: "kl", all: "" }[dice.keep];
  const roll = await new Roll(`${dice.count}d${dice.sides}${keep}`).evaluate({
    allowInteractive: order.mode !== "blind",
  });
  order.dice.push({ ...dice, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) });
  order.rolls.push(JSON.stringify(roll));
}

/** Throws whatever dice the rules ask for, on this client, and notes what the result would cost. */
async function prepare(order: Order, command: Command): Promise<Decision | Failed> {
  const state = readState(Object.values(command));
  const sender = senderOf();
  // All that can be refused without dice is refused before any are thrown.
  const trial = rehearse(state, command, sender);
  if (!trial.ok) return trial;
  if (!decidingGm() && !changesBetween(state, trial, "").every(({ uuid }) => mayWrite(uuid))) return lackOfGm();
  for (;;) {
    const decision = decide(state, command, { id: order.id, sender, dice: order.dice });
    if (decision.ok) order.bill = billOf(decision.events);
    if (decision.ok || !decision.refusal.dice) return decision;
    await throwDice(order, decision.refusal.dice);
  }
}

async function attempt(request: Request, manner: Manner): Promise<Performed> {
  // A macro may pass anything.
  const mode = manner.mode ? modeNamed(manner.mode) : currentMode();
  const once = String(manner.once ?? "");
  if (!mode) return fail("badField", { field: "mode" });
  if (once.length > LIMITS.line) return fail("tooLong", { field: "once", most: LIMITS.line });
  if (String(subjectOf(request)).startsWith("Compendium.")) return fail("inCompendium");
  const order: Order = { id: foundry.utils.randomID(), request, dice: [], rolls: [], mode, bill: "", once };
  const prepared = request.type === "undo" ? { ok: true as const, events: [] } : await prepare(order, request);
  if (!prepared.ok) return prepared;
  const reply = await send(order);
  const unseen = mode === "blind" && order.dice.length > 0 && !game.user.isGM;
  return reply.ok ? { ok: true, id: order.id, events: unseen ? [] : prepared.events } : reply;
}

/** The one way in for every click, key and macro. A failure is returned, and shown to the user. */
export async function perform(request: Request, manner: Manner = {}): Promise<Performed> {
  const result = await attempt(request, manner);
  if (!result.ok && !manner.quiet) warn(explain(result.refusal));
  return result;
}

/** Notifications are HTML. */
export function warn(text: string): void {
  ui.notifications.warn(inert(text));
}

export function inform(text: string): void {
  ui.notifications.info(inert(text));
}
