import type { Dice, Throw } from "./dice";
import { Draft, type Turn } from "./draft";
import type { GameEvent } from "./events";
import { diceWanted, type Refusal, refuse, Refused } from "./refusals";
import { type Command, RULEBOOK } from "./rulebook";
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
export function decide(state: State, command: Command, turn: Partial<Turn> = {}): Decision {
  const draft = new Draft(state, { id: "", sender: GM, dice: [], ...turn });
  try {
    const { type, ...fields } = { ...command };
    const found = typeof type === "string" ? find(RULEBOOK.rules, type) : undefined;
    (found ?? refuse("unknownCommand")).play(draft, fields);
    for (const after of RULEBOOK.after) after(draft, state);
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
  state: State,
  command: Command,
  sender: Sender = GM,
  facesFor: (dice: Dice) => number[] = ones,
): Decision {
  const dice: Throw[] = [];
  for (;;) {
    const decision = decide(state, command, { sender, dice });
    if (decision.ok || !decision.refusal.dice) return decision;
    dice.push(...diceWanted(decision.refusal).map((wanted) => ({ ...wanted, faces: facesFor(wanted) })));
  }
}
