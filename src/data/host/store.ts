import type { Options, State } from "../../rules/core/state";
import { fatigueOn } from "../../rules/day-stack/stack";
import { NO_VITALS, type Vitals, vitalsOf } from "../../rules/host/hosted";
import { actorsInPlay } from "../day-stack/model";
import { weekdays } from "../day-stack/weekdays";
import { idFrom } from "../shared/ids";
import { actorAt } from "../shared/lookup";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { PACKAGE } from "../shared/package";
import type { Saved } from "../shared/storage";
import { hostAdapter } from "./adapter";

function storing(actor: Actor.Implementation, before: Vitals, after: Vitals): Operation[] {
  const was = hostAdapter().store(actor, before);
  return Object.entries(hostAdapter().store(actor, after)).flatMap(([uuid, values]) =>
    updateOf(
      uuid,
      Object.entries(values).flatMap(([path, value]) => changesBetween(path, was[uuid]?.[path], value)),
    ),
  );
}

/** Makes what we have put on an actor agree with their fatigue. It goes by the actor, so it also clears up after a slip. */
function tiring(actor: Actor.Implementation, level: number): Operation[] {
  const levelOf = (each: Saved): unknown => foundry.utils.getProperty(each._source, `flags.${PACKAGE}.fatigue`);
  const ours = [...actor.items, ...actor.effects].filter(levelOf);
  const stale = ours.filter((each) => levelOf(each) !== level);
  const deletions = stale.map((each): Operation => ({ action: "delete", uuid: each.uuid, data: each.toObject() }));
  const wanted = level > 0 && stale.length === ours.length && hostAdapter().fatigue?.(level);
  if (!wanted) return deletions;

  const data = foundry.utils.mergeObject(wanted.data, { flags: { [PACKAGE]: { fatigue: level } } }, { inplace: false });
  return [...deletions, { action: "create", uuid: `${actor.uuid}.${wanted.kind}.${idFrom(`fatigue ${level}`)}`, data }];
}

/** The host's actors. */
export const HOST_STORE: Store = {
  read(named): Partial<State> {
    const hosted = actorsInPlay(named).map((actor) => [actor.uuid, { ...NO_VITALS, ...hostAdapter().read(actor) }]);
    const options: Options = { week: weekdays().length, noSummer: true };
    return { options, hosted: Object.fromEntries(hosted) };
  },

  operations(before, { state }): Operation[] {
    const hasMoved = before.adventure?.stack !== state.adventure?.stack;
    return Object.entries(state.hosted).flatMap(([who, after]) => {
      const actor = actorAt(who);
      const old = vitalsOf(before, who) ?? after;
      if (!actor) return [];
      return [
        ...(old === after ? [] : storing(actor, old, after)),
        ...(hasMoved ? tiring(actor, fatigueOn(state, who)) : []),
      ];
    });
  },
};
