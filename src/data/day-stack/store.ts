import { storage } from "../../installed";
import { eventsOf, type GameEvent } from "../../rules/core/events";
import { SCENE_SECONDS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import type { Adventure } from "../../rules/day-stack/stack";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { PACKAGE } from "../shared/package";
import { allStacks, DayStackModel, runningStack } from "./model";
import { lendersElsewhere } from "./places";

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

/** An adventure that was started without an id cannot be told from a copy of it, so any copy is marked as it ends. */
function markCopies(original: DayStackModel): Operation[] {
  const copies = allStacks().filter((each) => each !== original && !each.stack.id);
  const mark = changesBetween("system.stack.id", "", original.parent.id);
  return copies.flatMap(({ parent }) => updateOf(parent.uuid, mark, { lasting: true }));
}

/** The uuid of the adventure that command `id` is about: the one that is running, or the one that it starts. */
export function adventureUuid(id: string): string {
  return runningStack()?.parent.uuid ?? `${storage().stackKind}.${id}`;
}

export const DAY_STACK_STORE: Store = {
  read(): Partial<State> {
    const running = runningStack();
    if (!running) return { adventure: null };
    const { stack, plan, clocks, pins, switched, kept } = running;
    return { adventure: { stack, plan, clocks, pins, switched, kept }, lendersElsewhere: lendersElsewhere(running) };
  },

  operations({ adventure: before }, { state: { adventure: after }, events }, { id }): Operation[] {
    const uuid = adventureUuid(id);
    if (before && after) return [...updatesOf(uuid, before, after), ...passingTime(events)];
    const running = runningStack();
    if (before && running) return [{ action: "delete", uuid, data: running.parent.toObject() }, ...markCopies(running)];
    if (!after) return [];
    const own = storage().stackData(after.stack.name);
    return [{ action: "create", uuid, data: { ...own, type: "dayStack", system: structuredClone(after) } }];
  },
};
