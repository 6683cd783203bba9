import type { Dice, Throw } from "./dice";
import { Draft, type Turn } from "./draft";
import type { GameEvent } from "./events";
import { diceWanted, type Refusal, refuse, Refused } from "./refusals";
import type { Command, Rulebook } from "./rulebook";
import { find, GM, type Sender, type State } from "./state";

export interface Accepted {
  ok: true;
  /** Whatever the command did not reach for is the same object as before. */
  state: State;
  events: GameEvent[];
  thread: string;
  texts: Draft["texts"];
}

export type Decision = Accepted | { ok: false; refusal: Refusal };

/** The one way that state changes. It trusts nothing about the command, and alters nothing that it is given. */
export function decide(rulebook: Rulebook, state: State, command: Command, turn: Partial<Turn> = {}): Decision {
  const draft = new Draft(rulebook, state, { id: "", sender: GM, dice: [], ...turn });
  try {
    const { type, ...fields } = { ...command };
    const found = typeof type === "string" ? find(rulebook.commands, type) : undefined;
    (found ?? refuse("unknownCommand")).play(draft, fields);
    for (const set of rulebook.sets) set.afterCommand?.(draft, state);
    if (draft.diceLeft > 0) refuse("poolChanged");
    return { ok: true, state: draft.state, events: draft.events, thread: draft.thread, texts: draft.texts };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

function ones({ count }: Dice): number[] {
  return Array<number>(count).fill(1);
}

/** Decides with made-up dice. Every preview is one of these, so a price cannot differ from what is charged. */
export function rehearse(
  rulebook: Rulebook,
  state: State,
  command: Command,
  sender: Sender = GM,
  facesFor: (dice: Dice) => number[] = ones,
): Decision {
  const dice: Throw[] = [];
  for (;;) {
    const decision = decide(rulebook, state, command, { sender, dice });
    if (decision.ok || !decision.refusal.dice) return decision;
    dice.push(...diceWanted(decision.refusal).map((wanted) => ({ ...wanted, faces: facesFor(wanted) })));
  }
}
