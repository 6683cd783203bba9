import { describe, expect, it } from "vitest";
import { decide } from "../../src/rules/core/decide.ts";
import { copyRecord, editedEntries, entriesWhere, isLazyRecord, lazyRecord } from "../../src/rules/core/lazy-record.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { newKid } from "../../src/rules/kid/kid.ts";
import { Game } from "./support/game.ts";

/** A lazy record over `stored`, and the keys that it has read. Its source also lists a key that has nothing. */
function watched<Value>(stored: Record<string, Value>, canSearch = true) {
  const reads: string[] = [];
  const record = lazyRecord<Value>({
    read: (key) => (reads.push(key), structuredClone(stored[key])),
    keys: () => [...Object.keys(stored), "deleted"],
    ...(canSearch && { keysWhere: (test) => [...Object.keys(stored).filter((key) => test(stored[key]!)), "deleted"] }),
  });
  return { record, reads };
}

const STORED = { a: { size: 1 }, b: { size: 2 }, c: { size: 3 } };
const isOdd = ({ size }: { size: number }) => size % 2 === 1;

describe("a lazy record", () => {
  it("reads an entry when it is first asked for, and only then", () => {
    const { record, reads } = watched(STORED);
    expect(record.b).toBe(record.b);
    expect([record.b, reads]).toEqual([{ size: 2 }, ["b"]]);
  });

  it("looks like a plain object to a rule", () => {
    const { record, reads } = watched(STORED);
    expect([Symbol.iterator in record, reads]).toEqual([false, []]);
    expect({ ...record }).toStrictEqual(STORED);
    expect(["a" in record, "deleted" in record, Object.hasOwn(record, "deleted")]).toEqual([true, false, false]);
    expect(Object.getOwnPropertyDescriptor(record, "a")).toEqual(Object.getOwnPropertyDescriptor(STORED, "a"));
  });

  it("can be told from any other value", () => {
    expect([watched(STORED).record, STORED, null, "a"].map(isLazyRecord)).toEqual([true, false, false, false]);
  });

  it("is copied without a read, and a copy shares its entries but not its later changes", () => {
    const { record, reads } = watched(STORED);
    const copy = copyRecord(record);
    copy.a = { size: 9 };
    copy.d = { size: 4 };
    expect(reads).toEqual([]);
    expect(copy.b).toBe(record.b);
    expect({ ...record }).toEqual(STORED);
    expect({ ...copyRecord(copy) }).toEqual({ ...STORED, a: { size: 9 }, d: { size: 4 } });
  });

  it("is searched without reading what its source knows will not pass", () => {
    const { record, reads } = watched(STORED);
    expect(entriesWhere(record, isOdd).map(([key]) => key)).toEqual(["a", "c"]);
    expect(reads).not.toContain("b");
  });
});

describe.each([
  ["plain", () => STORED],
  ["lazy", () => watched(STORED).record],
  ["lazy with no index", () => watched(STORED, false).record],
])("a record that is %s", (_kind, make) => {
  const edited = () => {
    const before: Record<string, { size: number }> = make();
    return { before, after: Object.assign(copyRecord(before), { a: { size: 8 }, b: { size: 5 }, c: before.c! }) };
  };

  it("is searched as it is now", () => {
    expect(Object.fromEntries(entriesWhere(edited().after, isOdd))).toEqual({ b: { size: 5 }, c: { size: 3 } });
  });

  it("gives the entries that were replaced, and no new one", () => {
    const { before, after } = edited();
    expect(editedEntries(before, Object.assign(after, { d: { size: 4 } }))).toEqual([
      { key: "a", was: { size: 1 }, is: { size: 8 } },
      { key: "b", was: { size: 2 }, is: { size: 5 } },
    ]);
  });
});

it("a command about one kid reads no other, even to find what it changed", () => {
  const { record: kids, reads } = watched({ ada: newKid(), ben: newKid() });
  const decision = decide(RULEBOOK, { ...new Game().state, kids }, { type: "spend", kid: "ada", hours: 2 });
  expect(decision.ok && editedEntries(kids, decision.state.kids)).toMatchObject([{ key: "ada", is: { idle: 2 } }]);
  expect(reads).not.toContain("ben");
});
