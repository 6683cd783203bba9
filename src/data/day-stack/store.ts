import { eventsOf, type GameEvent } from "../../rules/core/events";
import { SCENE_SECONDS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import type { Adventure } from "../../rules/day-stack/stack";
import { STACK_KEEPER } from "../shared/keeping";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { IS_MODULE, PACKAGE } from "../shared/package";
import { runningStack } from "./model";

function updatesOf(uuid: string, { kept: had, ...before }: Adventure, { kept, ...after }: Adventure): Operation[] {
  return [
    ...updateOf(uuid, changesBetween("system", before, after)),
    ...updateOf(uuid, changesBetween("system.kept", had, kept), { lasting: true }),
  ];
}

function passingTime(events: readonly GameEvent[]): Operation[] {
  const { length } = eventsOf(events, "scene");
  if (length === 0 || !game.settings.get(PACKAGE, "worldTime")) return [];
  return [{ action: "advance", before: game.time.worldTime, after: game.time.worldTime + length * SCENE_SECONDS }];
}

/** The uuid of the adventure that command `id` is about: the one that is running, or the one that it starts. */
export function adventureUuid(id: string): string {
  return runningStack()?.parent.uuid ?? `${STACK_KEEPER}.${id}`;
}

export const DAY_STACK_STORE: Store = {
  read(): Partial<State> {
    const running = runningStack();
    if (!running) return { adventure: null };
    const { stack, plan, clocks, pins, switched, kept } = running;
    return { adventure: { stack, plan, clocks, pins, switched, kept } };
  },

  operations({ adventure: before }, { state: { adventure: after }, events }, { id }): Operation[] {
    const uuid = adventureUuid(id);
    if (before && after) return [...updatesOf(uuid, before, after), ...passingTime(events)];
    if (before) return [{ action: "delete", uuid, data: runningStack()?.parent.toObject() ?? {} }];
    if (!after) return [];
    const own = IS_MODULE
      ? { name: game.i18n.format("IDLE.Host.running", { name: after.stack.name }) }
      : { scene: null, active: true };
    return [{ action: "create", uuid, data: { ...own, type: "dayStack", system: structuredClone(after) } }];
  },
};
