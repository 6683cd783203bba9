import { buildNpmPackage } from "../build/npm-package.ts";
import { ROOT } from "../paths.ts";
import { run } from "../problem.ts";

await run(() => buildNpmPackage(ROOT));
