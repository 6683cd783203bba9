import { parseArgs } from "node:util";
import { accept, faultsIn, LANGUAGES, staleIn, stampsOf, textsIn, treeOf } from "../lang/languages.ts";
import { Problem, run } from "../problem.ts";

await run(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { accept: { type: "boolean" } } });
  const unknown = positionals.find((lang) => !LANGUAGES.includes(lang));
  if (unknown) throw new Problem(`There is no lang/${unknown}.json.`);
  if (values.accept && positionals.length === 0) throw new Problem("Name the language to accept.");
  const english = textsIn(treeOf("en"));
  for (const lang of positionals.length > 0 ? positionals : LANGUAGES.filter((each) => each !== "en")) {
    if (values.accept) accept(lang);
    const stale = staleIn(stampsOf(lang), english).map(
      (key) => `${key} is ${key in stampsOf(lang) ? "stale" : "not translated"}`,
    );
    const lines = [...faultsIn(lang, textsIn(treeOf(lang)), stampsOf(lang), english), ...stale];
    console.log([`${lang}: ${lines.length || "nothing"} to see to`, ...lines].join("\n  "));
  }
});
