import { type EventOf, eventsOf, type GameEvent } from "../../rules/core/events";
import { editedEntries, lazyRecord, type RecordSource } from "../../rules/core/lazy-record";
import type { Options, State } from "../../rules/core/state";
import { fatigueOn } from "../../rules/day-stack/stack";
import { NO_VITALS, type Vitals } from "../../rules/host/hosted";
import { ActorTable, tokensInPlay } from "../day-stack/actor-table";
import { weekdays } from "../day-stack/weekdays";
import { idFrom } from "../shared/ids";
import { actorAt, actorsWhere, itemAt, itemData } from "../shared/lookup";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { PACKAGE } from "../shared/package";
import { type Saved, savedAt } from "../shared/storage";
import { hostAdapter, type Sheets } from "./adapter";

/** What takes one document from what it `was` to what it `is`. Either is undefined if the adapter said nothing of it. */
function sheetOperations(uuid: string, was: Sheets[string] | undefined, is: Sheets[string] | undefined): Operation[] {
  const saved = foundry.utils.fromUuidSync(uuid, { strict: false });
  const document = saved instanceof Actor || saved instanceof Item ? saved : undefined;
  const existsWith = (values: typeof was): boolean => (values === undefined ? !!document : values !== null);
  // An earlier command of the same batch may have changed it, and is not written yet.
  const dataWith = (values: typeof was): object =>
    foundry.utils.mergeObject(document?.toObject() ?? {}, structuredClone(values ?? {}));

  if (!existsWith(was)) return existsWith(is) ? [{ action: "create", uuid, data: dataWith(is) }] : [];
  if (!existsWith(is)) return [{ action: "delete", uuid, data: dataWith(was) }];
  const before = (path: string): unknown => (was ? was[path] : document && savedAt(document, path));
  return updateOf(
    uuid,
    Object.entries(is ?? {}).flatMap(([path, value]) => changesBetween(path, before(path), value)),
  );
}

function vitalsOperations(actor: Actor.Implementation, before: Vitals, after: Vitals): Operation[] {
  const was = hostAdapter().store(actor, before);
  const is = hostAdapter().store(actor, after);
  return Object.keys({ ...was, ...is }).flatMap((uuid) => sheetOperations(uuid, was[uuid], is[uuid]));
}

/** The level of fatigue that one of our items or effects stands for. Nothing for any other. */
function levelOf(document: Saved): unknown {
  return foundry.utils.getProperty(document._source, `flags.${PACKAGE}.fatigue`);
}

function fatigueMarksOn(actor: Actor.Implementation): (Item.Implementation | ActiveEffect.Implementation)[] {
  return [...actor.items, ...actor.effects].filter(levelOf);
}

function hasFatigueMark(actor: Actor.Implementation): boolean {
  return fatigueMarksOn(actor).length > 0;
}

/** Makes the item or effect that we put on a tired actor agree with their level of fatigue. */
function fatigueOperations(actor: Actor.Implementation, level: number): Operation[] {
  const ours = fatigueMarksOn(actor);
  const stale = ours.filter((each) => levelOf(each) !== level);
  const deletions = stale.map((each): Operation => ({ action: "delete", uuid: each.uuid, data: each.toObject() }));
  const wanted = level > 0 && stale.length === ours.length && hostAdapter().fatigue?.(level, actor);
  if (!wanted) return deletions;

  const data = foundry.utils.mergeObject(wanted.data, { flags: { [PACKAGE]: { fatigue: level } } }, { inplace: false });
  return [...deletions, { action: "create", uuid: `${actor.uuid}.${wanted.kind}.${idFrom(`fatigue ${level}`)}`, data }];
}

/** The members, and anyone who has been left with a mark of ours, such as a copy of a tired member. */
function whoMayBeTired(before: State, after: State): Set<string> {
  const members = [before, after].flatMap(({ adventure }) => adventure?.stack.members ?? []);
  return new Set([...members.map(({ id }) => id), ...actorsWhere(hasFatigueMark).map(({ uuid }) => uuid)]);
}

/** An adapter reads prepared data, which can change without a hook. So no rule may use `entriesWhere` on this table. */
const HOSTED = new ActorTable<Vitals>(
  () => true,
  (actor) => ({
    ...NO_VITALS,
    hasOwnRest: !!hostAdapter().rest,
    takesGear: !!hostAdapter().gear,
    ...hostAdapter().read(actor),
  }),
);

/** Bought gear is a copy of the world's item, whatever its type, or else what the adapter makes of its name. */
function gearData({ name, item }: EventOf<"itemsGained">): object | undefined {
  const original = itemAt(item);
  return original ? { ...itemData(original), name: name || original.name } : hostAdapter().gear?.({ name });
}

function gainedItems(events: readonly GameEvent[], command: string): Operation[] {
  return eventsOf(events, "itemsGained").flatMap((event) => {
    const { who, count } = event;
    const data = gearData(event);
    if (!data) return [];
    return Array.from({ length: count }, (_, copy): Operation => {
      return { action: "create", uuid: `${who}.Item.${idFrom(`${command} ${copy}`)}`, data };
    });
  });
}

const HOST_ITEMS: RecordSource<true> = {
  keys: () => game.items.map(({ uuid }) => uuid),
  read: (uuid) => (itemAt(uuid) ? true : undefined),
};

/** The host's actors. */
export const HOST_STORE: Store = {
  read(named): Partial<State> {
    const options: Options = {
      week: weekdays().length,
      noSummer: true,
      timeOnly: game.settings.get(PACKAGE, "rules") === "time",
    };
    return { options, hosted: HOSTED.recordWith(tokensInPlay(named)), hostItems: lazyRecord(HOST_ITEMS) };
  },

  operations(before, { state, events }, { id }): Operation[] {
    const operations = gainedItems(events, id);
    for (const { key, was, is } of editedEntries(before.hosted, state.hosted)) {
      const actor = actorAt(key);
      if (actor) operations.push(...vitalsOperations(actor, was, is));
    }
    if (before.adventure?.stack === state.adventure?.stack) return operations;
    for (const who of whoMayBeTired(before, state)) {
      const actor = actorAt(who);
      if (actor) operations.push(...fatigueOperations(actor, fatigueOn(state, who)));
    }
    return operations;
  },
};
