import type { Accepted } from "../../rules/core/decide";
import { eventsOf, type GameEvent } from "../../rules/core/events";
import { editedEntries, lazyRecord, type RecordSource } from "../../rules/core/lazy-record";
import { keysOf, recordOf } from "../../rules/core/records";
import type { State } from "../../rules/core/state";
import { ACTIONS } from "../../rules/kid/actions";
import type { NewPerk, Perk } from "../../rules/kid/perk";
import { ActorTable, tokensInPlay } from "../day-stack/actor-table";
import { GangModel, gangOf } from "../gang/model";
import { HeroModel, heroOf } from "../hero/model";
import { itemOf, newPerkOf, perksOn } from "../kid/copies";
import { PerkModel } from "../kid/items";
import { KidModel, kidOf } from "../kid/model";
import { idFrom } from "../shared/ids";
import { actorAt, itemAt } from "../shared/lookup";
import { changesBetween, contains, type Operation, type Store, updateOf } from "../shared/operations";

type Character = { perks?: readonly Perk[] };

export function characterAt(uuid: string): KidModel | HeroModel | undefined {
  const system = actorAt(uuid)?.system;
  return system instanceof KidModel || system instanceof HeroModel ? system : undefined;
}

/** What effects add to the numbers that are rolled against. */
function differences<Name extends string>(
  names: readonly Name[],
  saved: Record<NoInfer<Name>, number>,
  prepared: Record<NoInfer<Name>, number>,
): Record<Name, number> {
  return recordOf(names, (name) => prepared[name] - saved[name]);
}

/** The embedded items to make, change and delete, for a character's perks to go from `before` to `after`. */
function perkOperations(who: string, before: readonly Perk[], after: readonly Perk[]): Operation[] {
  const actor = actorAt(who);
  const held = actor ? perksOn(actor) : [];
  const itemFor = (id: string): Item.Implementation | undefined => held.find(({ perk }) => perk.id === id)?.item;
  const uuidOf = (id: string): string => itemFor(id)?.uuid ?? `${who}.Item.${idFrom(id)}`;
  const dataOf = (perk: Perk): object =>
    itemFor(perk.id)?.toObject() ?? { ...itemOf(perk), sort: before.indexOf(perk) };
  const last = Math.max(0, ...held.map(({ item }) => item.sort));
  const gone = before.filter(({ id }) => !after.some((perk) => perk.id === id));
  return [
    ...gone.map((perk): Operation => ({ action: "delete", uuid: uuidOf(perk.id), data: dataOf(perk) })),
    ...after.flatMap((perk, index): Operation[] => {
      const old = before.find(({ id }) => id === perk.id);
      if (old && old.kind !== perk.kind) {
        // Foundry lets no plain update change an item's type, so another item takes its place.
        const uuid = uuidOf(perk.id);
        const was = dataOf(old);
        const is = itemOf(perk);
        const _id = idFrom(`${perk.kind} ${uuid}`);
        const data = structuredClone({ ...was, ...is, _id, system: { ...is.system, key: perk.id } });
        return [
          { action: "delete", uuid, data: was },
          { action: "create", uuid: `${who}.Item.${_id}`, data },
        ];
      }
      if (old) {
        const was = itemOf(old);
        const is = itemOf(perk);
        return updateOf(
          uuidOf(perk.id),
          keysOf(is).flatMap((key) => changesBetween(key, was[key], is[key])),
        );
      }
      const { effects } = perk;
      const data = structuredClone({ ...itemOf(perk), ...(effects && { effects }), sort: last + index + 1 });
      return [{ action: "create", uuid: `${who}.Item.${data._id}`, data }];
    }),
  ];
}

/** What turns one state of a character into another. Either may hold only the fields that differ. */
export function characterOperations(
  who: string,
  { perks: had = [], ...before }: Character,
  { perks = [], ...after }: Character,
): Operation[] {
  return [
    ...updateOf(who, changesBetween("system.state", before, after)),
    ...(contains(had, perks) ? [] : perkOperations(who, had, perks)),
  ];
}

function textOperations(who: string, texts: Accepted["texts"][string]): Operation[] {
  const changes = Object.entries(texts).flatMap(([field, written]) => {
    const path = field === "name" || field === "img" ? field : `system.${field}`;
    return changesBetween(path, foundry.utils.getProperty(actorAt(who)?._source ?? {}, path), written);
  });
  return updateOf(who, changes);
}

/** An item that is handed to a friend keeps its effects and flags, which the rules know nothing of. */
function carryExtrasWithGift(operations: Operation[], events: readonly GameEvent[]): Operation[] {
  if (eventsOf(events, "gave").length === 0) return operations;
  const given = operations.find(({ action }) => action === "delete");
  if (given?.action !== "delete") return operations;
  return operations.map((each) =>
    each.action === "create" ? { ...each, data: { ...given.data, ...each.data } } : each,
  );
}

export function isKidActor({ system }: Actor.Implementation): boolean {
  return system instanceof KidModel;
}

export function isGangActor({ system }: Actor.Implementation): boolean {
  return system instanceof GangModel;
}

/** To the rules an NPC is a hero. */
function isHeroOrNpc({ system }: Actor.Implementation): boolean {
  return system instanceof HeroModel;
}

function bonusesOf({ system, appliedEffects }: Actor.Implementation): State["bonuses"][string] | undefined {
  if (appliedEffects.length === 0) return undefined;
  if (system instanceof KidModel) return differences(ACTIONS, kidOf(system).dots, system.state.dots);
  if (system instanceof HeroModel) return differences(["skill", "luck"] as const, heroOf(system), system.state);
  return undefined;
}

const KIDS = new ActorTable(isKidActor, ({ system }) => (system instanceof KidModel ? kidOf(system) : undefined));
const HEROES = new ActorTable(isHeroOrNpc, ({ system }) => (system instanceof HeroModel ? heroOf(system) : undefined));
const GANGS = new ActorTable(isGangActor, ({ system }) => (system instanceof GangModel ? gangOf(system) : undefined));
const BONUSES = new ActorTable((actor) => isKidActor(actor) || isHeroOrNpc(actor), bonusesOf);

const GEAR: RecordSource<NewPerk> = {
  keys: () => game.items.map(({ uuid }) => uuid),
  read(uuid): NewPerk | undefined {
    const item = itemAt(uuid);
    const system: unknown = item?.system;
    if (item?.type !== "gear" || !(system instanceof PerkModel)) return undefined;
    const { id, name, img, type, effects } = item;
    return newPerkOf({ id, uuid, name, img, type, system, effects });
  },
};

/** The kids, heroes and gangs that a command has edited. */
export function editedCharacters(before: State, after: State): { key: string; was: Character; is: Character }[] {
  return [
    ...editedEntries(before.kids, after.kids),
    ...editedEntries(before.heroes, after.heroes),
    ...editedEntries(before.gangs, after.gangs),
  ];
}

/** Kids, heroes and gangs are actors. Their state is in `system.state`, and their perks are embedded items. */
export const CHARACTER_STORE: Store = {
  read(named): Partial<State> {
    const tokens = tokensInPlay(named);
    return {
      kids: KIDS.recordWith(tokens),
      heroes: HEROES.recordWith(tokens),
      gangs: GANGS.recordWith(tokens),
      bonuses: BONUSES.recordWith(tokens),
      gear: lazyRecord(GEAR),
    };
  },

  operations(before, { state, texts, events }): Operation[] {
    const played = editedCharacters(before, state).flatMap(({ key, was, is }) => characterOperations(key, was, is));
    const written = Object.entries(texts).flatMap(([who, fields]) => textOperations(who, fields));
    return [...carryExtrasWithGift(played, events), ...written];
  },
};
