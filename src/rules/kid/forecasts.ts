import { decide, rehearse } from "../core/decide";
import { type EventOf, eventsOf, type GameEvent } from "../core/events";
import { sum } from "../core/limits";
import { chanceOf, fallsOf } from "../core/odds";
import type { Command, Rulebook } from "../core/rulebook";
import { GM, type Sender, type State } from "../core/state";

interface Ending {
  chance: number;
  events: GameEvent[];
}

/** Plays a command of one pool once for each way that the pool can fall. Empty when it is refused. */
function endings(rulebook: Rulebook, state: State, command: Command, sender: Sender): Ending[] {
  const asking = decide(rulebook, state, command, { sender });
  if (asking.ok || !asking.refusal.dice) return [];
  return fallsOf(asking.refusal.dice).flatMap(({ faces, chance }) => {
    const decision = rehearse(rulebook, state, command, sender, () => faces);
    return decision.ok ? [{ chance, events: decision.events }] : [];
  });
}

function chanceOfAny(ways: Ending[], ...types: GameEvent["type"][]): number {
  return chanceOf(ways, ({ events }) => eventsOf(events, ...types).length > 0);
}

export interface ResistForecast {
  /** The expected cost. */
  hours: number;
  called: number;
  fetched: number;
  /** The chance of marking a Care in place of the Hours. */
  care: number;
}

export function resistForecast(
  rulebook: Rulebook,
  state: State,
  command: Command<"resist">,
  sender: Sender = GM,
): ResistForecast {
  const ways = endings(rulebook, state, command, sender);
  const hoursIn = (events: GameEvent[]): number => sum(eventsOf(events, "cost").map(({ hours }) => hours));
  return {
    hours: sum(ways.map(({ chance, events }) => chance * hoursIn(events))),
    called: chanceOfAny(ways, "called"),
    fetched: chanceOfAny(ways, "fetched"),
    care: chanceOfAny(ways, "careInstead"),
  };
}

export interface HomecomingForecast {
  pool: number;
  grounded: number;
}

/** The homecoming that a kid would roll on going home now. Null when there would be none. */
export function homecomingForecast(rulebook: Rulebook, state: State, kid: string): HomecomingForecast | null {
  const leaving = decide(rulebook, state, { type: "goHome", kid });
  const ways = endings(rulebook, leaving.ok ? leaving.state : state, { type: "homecoming", kid }, GM);
  const rolled: EventOf<"homecoming"> | undefined = eventsOf(ways[0]?.events ?? [], "homecoming")[0];
  return rolled ? { pool: rolled.roll.size, grounded: chanceOfAny(ways, "grounded") } : null;
}
