import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";

async function builtStyles() {
  // A library build gives a list of outputs, and only a watching one gives anything else.
  const built = (await build({ root: ROOT, logLevel: "silent", build: { write: false } })) as Rolldown.RolldownOutput[];
  const sheet = built.flatMap(({ output }) => output).find(({ fileName }) => fileName.endsWith(".css"));
  return sheet?.type === "asset" ? Buffer.from(sheet.source).toString() : "";
}

const isScoped = (selector: string) => /\.idle\b/.test(selector) && !/^[^ >]*[+~](?!.*\.idle)/.test(selector);

/** Takes out the brackets. An `:is` or `:where` is a scope if all of its choices are, and a `:not` never is. */
function unbracketed(selectors: string): string {
  const less = selectors.replaceAll(/(:[\w-]+)\(([^()]*)\)|\[[^[\]]*\]/g, (_all, name = "", inside = "") =>
    [":is", ":where"].includes(name) && inside.split(",").every(isScoped) ? ".idle" : name,
  );
  return less === selectors ? less : unbracketed(less);
}

/** Selectors that could style something that is not ours. A rule that only sets our own variables styles nothing. */
function unscoped(css: string) {
  const rules = css.replaceAll(/@keyframes idle-[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "").matchAll(/([^{}]+)\{([^{}]*)\}/g);
  return [...rules].flatMap(([, selectors = "", body = ""]) => {
    if (selectors.trim() === "@font-face" || /^(--idle-[^;]*(;|$))+$/.test(body)) return [];
    return unbracketed(selectors)
      .split(",")
      .filter((selector) => !isScoped(selector));
  });
}

test("every selector in the built style sheet is scoped to the system", async () => {
  const css = await builtStyles();
  expect(css).toContain(".idle-chip");
  expect(unscoped(css)).toEqual([]);
});

test("the check finds each way of leaking", () => {
  const css =
    ".idle p,button{color:red}@media (width>1px){h2{margin:0}}a:not(.idle){color:red}.idle+ul{margin:0}" +
    ":root{--idle-ink:red}.theme-dark{--idle-ink:red;color:red}body{--color-text:red}.idle :is(a,b){color:red}" +
    ":where(.idle,.idle-card) p{margin:0}:where(.idle,form) p{margin:0}";
  expect(unscoped(css)).toEqual(["button", "h2", "a:not", ".idle+ul", ".theme-dark", "body", ":where p"]);
});
