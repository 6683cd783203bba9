import { DayStackModel, STACK_PARTS } from "../data/day-stack";
import type { HeroModel } from "../data/hero";
import type { KidModel } from "../data/kid";
import { actorAt, characterAt, runningStack } from "../data/lookup";
import type { Accepted } from "../rules/decide";
import type { State } from "../rules/state";

/** One part of one document at one moment: the fields that a command touched, and which command wrote them. */
export interface Version {
  stamp: string;
  value: object;
  /** An actor's name and notes that were written with it, by path. */
  texts?: Record<string, unknown>;
}

export interface Change {
  uuid: string;
  /** A key of the document's `system`, and of its `stamps`. */
  part: string;
  before: Version;
  after: Version;
}

export function modelAt(uuid: string): KidModel | HeroModel | DayStackModel | undefined {
  const system = uuid.startsWith("Combat.") ? game.combats.get(uuid.slice("Combat.".length))?.system : undefined;
  return system instanceof DayStackModel ? system : characterAt(uuid);
}

function at(data: object | undefined, key: string): unknown {
  return data && Reflect.get(data, key);
}

/** Equal as JSON, whatever the order of keys: Foundry gives them back in its schema's order. */
function same(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(at(a, key), at(b, key)));
}

/** The stamp on that part now. Undefined once the document is gone. */
export function stampOn({ uuid, part }: Pick<Change, "uuid" | "part">): string | undefined {
  const stamp = at(modelAt(uuid)?.stamps, part);
  return typeof stamp === "string" ? stamp : undefined;
}

function textsAt(uuid: string, paths: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(paths.map((path) => [path, foundry.utils.getProperty(actorAt(uuid) ?? {}, path)]));
}

/** Whether the document is still just as the change left it. A macro can alter a field and leave the stamp. */
export function holds(change: Change): boolean {
  const { stamp, value, texts = {} } = change.after;
  if (!same(texts, textsAt(change.uuid, Object.keys(texts)))) return false;
  const now = at(modelAt(change.uuid), change.part);
  if (stampOn(change) !== stamp || typeof now !== "object" || !now) return false;
  return Array.isArray(value)
    ? same(now, value)
    : Object.keys(value).every((key) => same(at(now, key), at(value, key)));
}

export function reversed(change: Change): Change {
  return { ...change, before: change.after, after: change.before };
}

function changeOf(uuid: string, part: string, before: object, after: object, id: string): Change {
  const touched = Object.keys(after).filter((key) => !same(at(before, key), at(after, key)));
  const slice = (data: object): object =>
    structuredClone(Array.isArray(data) ? data : Object.fromEntries(touched.map((key) => [key, at(data, key)])));
  const stamp = stampOn({ uuid, part }) ?? "";
  return { uuid, part, before: { stamp, value: slice(before) }, after: { stamp: id, value: slice(after) } };
}

function withTexts(change: Change, texts: Accepted["texts"][string]): Change {
  const written = Object.entries(texts).map(([field, text]) => [field === "name" ? field : `system.${field}`, text]);
  const after = Object.fromEntries(written);
  const before = textsAt(change.uuid, Object.keys(after));
  return { ...change, before: { ...change.before, texts: before }, after: { ...change.after, texts: after } };
}

/** What command `id` must write to turn one state into the one decided. */
export function changesBetween(before: State, { state: after, texts }: Accepted, id: string): Change[] {
  const actors = (["kids", "heroes"] as const).flatMap((kind) =>
    Object.entries<object>(after[kind]).flatMap(([uuid, state]) => {
      const [old = state, written = {}] = [before[kind][uuid], texts[uuid]];
      if (Object.keys(written).length > 0) return [withTexts(changeOf(uuid, "state", old, state, id), written)];
      return same(old, state) ? [] : [changeOf(uuid, "state", old, state, id)];
    }),
  );
  const { adventure } = after;
  const combat = runningStack()?.parent.uuid;
  const old = before.adventure;
  if (!adventure || !old || !combat) return actors;
  const parts = STACK_PARTS.filter((part) => !same(old[part], adventure[part]));
  return [...actors, ...parts.map((part) => changeOf(combat, part, old[part], adventure[part], id))];
}
