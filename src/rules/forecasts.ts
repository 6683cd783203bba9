import type { Command } from "./commands";
import { sceneOf } from "./day/plan";
import type { Step } from "./day/stack";
import { decide, rehearse } from "./decide";
import { type EventOf, eventsOf, type GameEvent } from "./events";
import { sum } from "./limits";
import { chanceOf, fallsOf } from "./odds";
import type { Refusal } from "./refusals";
import { GM, type Sender, type State } from "./state";

interface Ending {
  chance: number;
  events: GameEvent[];
}

/** Plays a command of one pool once for each way that the pool can fall. Empty when it is refused. */
function endings(state: State, command: Command, sender: Sender): Ending[] {
  const asking = decide(state, command, { sender });
  if (asking.ok || !asking.refusal.dice) return [];
  return fallsOf(asking.refusal.dice).flatMap(({ faces, chance }) => {
    const decision = rehearse(state, command, sender, () => faces);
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

export function resistForecast(state: State, command: Command<"resist">, sender: Sender = GM): ResistForecast {
  const ways = endings(state, command, sender);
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
export function homecomingForecast(state: State, kid: string): HomecomingForecast | null {
  const leaving = decide(state, { type: "goHome", kid });
  const ways = endings(leaving.ok ? leaving.state : state, { type: "homecoming", kid }, GM);
  const rolled: EventOf<"homecoming"> | undefined = eventsOf(ways[0]?.events ?? [], "homecoming")[0];
  return rolled ? { pool: rolled.roll.size, grounded: chanceOfAny(ways, "grounded") } : null;
}

export interface PlanForecast {
  steps: { step: Step; events: GameEvent[]; refusal: Refusal | null }[];
  after: State;
}

/** Plays pencilled scenes one after another. Those after a forbidden one are listed, and not played. */
export function planForecast(state: State, plan: readonly Step[]): PlanForecast {
  const forecast: PlanForecast = { steps: [], after: state };
  for (const step of plan) {
    const blocked = forecast.steps.some(({ refusal }) => refusal);
    const decision = blocked ? null : decide(forecast.after, sceneOf(step));
    if (decision?.ok) forecast.after = decision.state;
    forecast.steps.push({
      step,
      events: decision?.ok ? decision.events : [],
      refusal: decision && !decision.ok ? decision.refusal : null,
    });
  }
  return forecast;
}
