// Handlebars helpers are global, and a helper wins over a value of the same name. Other packages register many, such as
// `path` and `times`, and some replace Foundry's own `or` and `eq`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { PARTIALS, TEMPLATES } from "../../src/apps/shared/template-names.ts";
import { filesIn } from "../../tools/files.ts";

const HANDLEBARS = ["if", "unless", "each", "with", "lookup"];
const FOUNDRY = ["localize", "formGroup", "formInput"];

/** The names in a template that another package's helper could take over. */
function exposedNames(source: string): string[] {
  const exposed: string[] = [];
  const visitor = new Handlebars.Visitor();
  for (const kind of ["MustacheStatement", "BlockStatement", "SubExpression"]) {
    visitor[kind] = (node) => {
      const name = node.path.original;
      const isPath = /[./@]/.test(name) || name === "this";
      if (!isPath && !name.startsWith("idle-") && ![...HANDLEBARS, ...FOUNDRY].includes(name)) exposed.push(name);
      Handlebars.Visitor.prototype[kind].call(visitor, node);
    };
  }
  visitor.accept(Handlebars.parse(source));
  return exposed;
}

test("no template depends on a name that another package may register as a helper", () => {
  const faults = filesIn("templates").flatMap((file) =>
    exposedNames(readFileSync(join("templates", file), "utf8")).map((name) => `${file}: ${name}`),
  );
  expect(faults).toEqual([]);
});

test("the check finds a bare value and a shared helper, wherever they stand", () => {
  expect(exposedNames("{{#if (or a b)}}{{path}}{{else}}{{{html}}}{{/if}}")).toEqual(["or", "path", "html"]);
  expect(exposedNames("{{#if (idle-or a b)}}{{./path}} {{row.path}} {{this}}{{/if}}")).toEqual([]);
});

function filesNamedIn(table: Record<string, readonly string[]>): string[] {
  return Object.entries(table).flatMap(([folder, names]) => names.map((name) => join(folder, `${name}.hbs`)));
}

test("the names that the compiler allows are exactly the files in templates", () => {
  const named = [...filesNamedIn(TEMPLATES), ...filesNamedIn(PARTIALS)];
  const files = filesIn("templates").map((file) => join(file));
  expect(named.toSorted()).toEqual(files.toSorted());
});
