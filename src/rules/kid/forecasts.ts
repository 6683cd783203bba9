// The odds that a dialog shows before a roll. They come from playing the real command for every way that the dice can
// fall, so they cannot differ from the rules.
import { decide, rehearse } from "../core/decide";
import { eventsOf, type GameEvent } from "../core/events";
import { sum } from "../core/limits";
import { chanceOf, throwsOf } from "../core/odds";
import type { Command, Rulebook } from "../core/rulebook";
import { GM, type Sender, type State } from "../core/state";

interface Ending {
  chance: number;
  events: GameEvent[];
}

/** Plays a command of one pool once for each way that the pool can fall. Empty when it is refused. */
function endings(rulebook: Rulebook, state: State, command: Command, sender: Sender): Ending[] {
  const withoutDice = decide(rulebook, state, command, { sender });
  if (withoutDice.ok || !withoutDice.refusal.dice) return [];
  return throwsOf(withoutDice.refusal.dice).flatMap(({ faces, chance }) => {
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
  /** The chances of being called home, and of being fetched. */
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
  // A kid who is home already is refused, and may still owe the roll.
  const goingHome = decide(rulebook, state, { type: "goHome", kid });
  const atTheDoor = goingHome.ok ? goingHome.state : state;
  const ways = endings(rulebook, atTheDoor, { type: "homecoming", kid }, GM);
  const everyEvent = ways.flatMap(({ events }) => events);
  const [rolled] = eventsOf(everyEvent, "homecoming");
  return rolled ? { pool: rolled.roll.size, grounded: chanceOfAny(ways, "grounded") } : null;
}
