import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { PAGE, referencePage } from "../reference/page.ts";

writeFileSync(join(ROOT, PAGE), referencePage());
console.log(`Wrote ${PAGE}.`);
