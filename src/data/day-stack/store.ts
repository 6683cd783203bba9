import { storage } from "../../installed";
import type { State } from "../../rules/core/state";
import type { Adventure } from "../../rules/day-stack/stack";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { allStacks, DayStackModel, runningStack } from "./model";
import { lendersElsewhere } from "./places";

function updatesOf(uuid: string, { kept: had, ...before }: Adventure, { kept, ...after }: Adventure): Operation[] {
  return [
    ...updateOf(uuid, changesBetween("system", before, after)),
    ...updateOf(uuid, changesBetween("system.kept", had, kept), { lasting: true }),
  ];
}

/**
 * An adventure with no `stack.id` cannot be told from a copy of it, and the copy would be played once the original had
 * ended. So as the original ends, each copy is given its id, which marks it as a copy.
 */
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
    const { stack, plan, votes, asked, clocks, pins, fates, leads, leftOff, worked, sales, switched, kept } = running;
    return {
      adventure: { stack, plan, votes, asked, clocks, pins, fates, leads, leftOff, worked, sales, switched, kept },
      lendersElsewhere: lendersElsewhere(running),
    };
  },

  operations({ adventure: before }, { state: { adventure: after } }, { id }): Operation[] {
    const uuid = adventureUuid(id);
    if (before && after) return updatesOf(uuid, before, after);
    const running = runningStack();
    if (before && running) return [{ action: "delete", uuid, data: running.parent.toObject() }, ...markCopies(running)];
    if (!after) return [];
    const own = storage().stackData(after.stack.name);
    return [{ action: "create", uuid, data: { ...own, type: "dayStack", system: structuredClone(after) } }];
  },
};
