// Handlebars helpers are global, and one wins over a value of the same name. Here another package has taken every name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, expect } from "@playwright/test";
import { filesIn } from "../../../tools/files.ts";

const LEFT_ALONE = /^(if|unless|each|with|lookup|localize|formGroup|formInput|idle-.*)$/;
const REPLACED = ["or", "and", "eq", "not", "gt", "concat", "ifThen", "checked"];

function namesInTemplates() {
  const source = filesIn("templates").map((file) => readFileSync(join("templates", file), "utf8"));
  const mustaches = source.join("").match(/\{\{.*?\}\}/gs) ?? [];
  return [...new Set(mustaches.join(" ").match(/[a-z][\w-]*/gi))].filter((name) => !LEFT_ALONE.test(name));
}

/** The helpers are there as soon as the table offers Handlebars. One that is called leaves an error in the console. */
export async function takeEveryName(context: BrowserContext) {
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
