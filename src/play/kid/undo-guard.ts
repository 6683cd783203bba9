import { fail } from "../../commands/request";
import type { UndoGuard } from "../../commands/undo";
import { eventsOf, type GameEvent } from "../../rules/core/events";

/** The rolls that these events give a consequence for, or answer in advance. */
function rollsFollowed(events: readonly GameEvent[]): string[] {
  return [
    ...eventsOf(events, "looms", "averted").map(({ consequence }) => consequence.roll),
    ...eventsOf(events, "braced", "protects").flatMap(({ follows }) => follows ?? []),
  ];
}

/** A roll cannot be pulled out from under its consequence, or from under the ticks that were given from its card. */
export const guardRollWithConsequence: UndoGuard = (entry, later) => {
  const rolls = [entry.id, ...eventsOf(entry.events, "group").map(({ group }) => group.id)];
  const blocker = later.find(({ events, once }) =>
    rolls.some((roll) => once === `tick ${roll}` || rollsFollowed(events).includes(roll)),
  );
  return blocker ? fail("inTheWay", { blocker: blocker.id }) : null;
};
