// The way into the rules. `decide` is a pure function from a state and a command to a new state and the events that tell
// what happened, or else to a refusal. It throws no dice: a rule that needs some refuses with `needsDice`, and the caller
// throws them and asks again.
import type { Dice, Throw } from "./dice";
import { Draft, type Turn } from "./draft";
import type { GameEvent } from "./events";
import { diceWanted, type Refusal, refuse, Refused } from "./refusals";
import type { Command, Rulebook } from "./rulebook";
import { find, GM, type Sender, type State } from "./state";

export interface Accepted {
  ok: true;
  /** Any part that the command did not edit is the same object as before. */
  state: State;
  events: GameEvent[];
  /** The id of the earlier command whose card this one continues. Blank for a new card. */
  thread: string;
  texts: Draft["texts"];
}

export type Decision = Accepted | { ok: false; refusal: Refusal };

/** The one way that state changes. It trusts nothing about the command, and alters nothing that it is given. */
export function decide(rulebook: Rulebook, state: State, command: Command, turn: Partial<Turn> = {}): Decision {
  const draft = new Draft(rulebook, state, { id: "", sender: GM, dice: [], ...turn });
  try {
    // A command comes from a macro or a socket, so it may be anything. Spreading turns even null into an object.
    const { type, ...fields } = { ...command };
    const rule = typeof type === "string" ? find(rulebook.commands, type) : undefined;
    if (!rule) refuse("unknownCommand");
    rule.play(draft, fields);
    for (const set of rulebook.sets) set.afterCommand?.(draft, state);
    if (draft.diceLeft > 0) refuse("poolChanged");
    return { ok: true, state: draft.state, events: draft.events, thread: draft.thread, texts: draft.texts };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

function allOnes({ count }: Dice): number[] {
  return Array<number>(count).fill(1);
}

/** Decides with made-up dice. Every preview is one of these, so a price cannot differ from what is charged. */
export function rehearse(
  rulebook: Rulebook,
  state: State,
  command: Command,
  sender: Sender = GM,
  facesFor: (dice: Dice) => number[] = allOnes,
): Decision {
  const dice: Throw[] = [];
  for (;;) {
    const decision = decide(rulebook, state, command, { sender, dice });
    if (decision.ok || !decision.refusal.dice) return decision;
    for (const wanted of diceWanted(decision.refusal)) dice.push({ ...wanted, faces: facesFor(wanted) });
  }
}
