import * as v from "valibot";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/rules/core/limits";
import { written } from "./library";

const named = v.pipe(
  v.object({ name: v.string() }),
  v.transform(({ name }) => name),
);
const tables = written("tables/", { _id: v.string(), results: v.array(v.union([v.string(), named])) });

test.each(tables)("$name has a dozen results or more, all different", ({ results }) => {
  expect(results.length).toBeGreaterThanOrEqual(12);
  expect([...new Set(results)]).toEqual(results);
});

test.each([
  ["tableKidNames000", LIMITS.name],
  ["tableCaregivers0", LIMITS.line],
  ["tableCuriosities", LIMITS.line],
  ["tableLooks000000", LIMITS.text],
  ["tableFamilies000", LIMITS.text],
])("every surprise in %s fits its field on the sheet", (id, most) => {
  const results = tables.find(({ _id }) => _id === id)?.results;
  expect(results?.filter(({ length }) => length > most)).toEqual([]);
});
