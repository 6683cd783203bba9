// An unlinked token keeps only how its actor differs from the world's. Items and effects are kept whole, or not at all.
import { applyChanges, asList, deepClone, mergeObject, objectsEqual, type Data } from "./objects.ts";

const OVERRIDDEN = ["name", "type", "img", "system", "flags", "ownership"];
const COLLECTIONS = ["items", "effects"];

const byId = (list: unknown): Map<unknown, Data> => new Map(asList(list).map((child) => [child._id, child]));

const overrides = (record: Data): Data =>
  Object.fromEntries(Object.entries(record).filter(([key]) => OVERRIDDEN.includes(key.replace(/^[-=]=/, ""))));

/** The record of a token's own actor. */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = mergeObject(deepClone(base), overrides(delta));
  for (const key of COLLECTIONS) {
    const children = new Map([...byId(actor[key]), ...byId(deepClone(delta[key]))]);
    actor[key] = [...children.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** The delta once a write has made `actor`. Each field that was `written` to the actor itself stops following the base. */
export function deltaAfter(base: Data, delta: Data, actor: Data, written: Data): Data {
  const next = applyChanges(deepClone(delta), overrides(written));
  const before = applyDelta(base, delta);
  for (const key of COLLECTIONS) {
    const [own, was, now, inherited] = [byId(delta[key]), byId(before[key]), byId(actor[key]), byId(base[key])];
    for (const [id, child] of now) if (!objectsEqual(child, was.get(id))) own.set(id, child);
    for (const id of was.keys()) {
      if (now.has(id)) continue;
      if (inherited.has(id)) own.set(id, { _id: id, _tombstone: true });
      else own.delete(id);
    }
    next[key] = [...own.values()];
  }
  return next;
}
