// Handlebars helpers are global, and one wins over a value of the same name. Here another package has taken every name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { filesIn } from "../../tools/files.ts";
import { testIn, WAYFARERS } from "./support/hosts.ts";
import { moduleSurfaces } from "./support/module-surfaces.ts";
import { faultsOn, surfaces } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";
import { raw } from "./support/wording.ts";

const LEFT_ALONE = /^(if|unless|each|with|lookup|localize|formGroup|formInput|idle-.*)$/;
const REPLACED = ["or", "and", "eq", "not", "gt", "concat", "ifThen", "checked"];

function namesInTemplates() {
  const source = filesIn("templates").map((file) => readFileSync(join("templates", file), "utf8"));
  const mustaches = source.join("").match(/\{\{.*?\}\}/gs) ?? [];
  return [...new Set(mustaches.join(" ").match(/[a-z][\w-]*/gi))].filter((name) => !LEFT_ALONE.test(name));
}

/** The helpers are there as soon as the table offers Handlebars. One that is called leaves an error in the console. */
async function takeEveryName(context: BrowserContext) {
  const names = [...namesInTemplates(), ...REPLACED];
  expect(names).toEqual(expect.arrayContaining(["path", "times", "html"]));
  await context.addInitScript((taken) => {
    const set = (value) => {
      Object.defineProperty(window, "Handlebars", { value });
      for (const name of taken) {
        value.registerHelper(name, () => {
          console.error(`Another package's "${name}" was called.`);
          throw new Error(name);
        });
      }
    };
    Object.defineProperty(window, "Handlebars", { configurable: true, set });
  }, names);
}

const BARE = "Handlebars.compile('{{path}}')({ path: 'ours' })";

test("the system draws every surface, whatever helpers a module registers", async ({ table, context }) => {
  test.slow();
  await takeEveryName(context);
  expect(await faultsOn(surfaces(table), raw)).toEqual({});
});

testIn(WAYFARERS.system)("the module draws its surfaces, whatever helpers its host has", async ({ table, context }) => {
  await takeEveryName(context);
  expect(await faultsOn(moduleSurfaces(table, "en"), raw)).toEqual({});
  table.expectError(/Another package's "path"/);
  await expect(context.pages()[0].evaluate(BARE)).rejects.toThrow("path");
});
