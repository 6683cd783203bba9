import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

/** The licence texts of bundled packages, which their licences ask to travel with them. */
export function noticesOf(packages: string[]): string {
  const notices = packages.map((name) => {
    const folder = join(ROOT, "node_modules", name);
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8").trim());
    if (texts.length === 0) throw new Error(`${name} has no licence file.`);
    return `\n${"-".repeat(80)}\nIncludes ${name}, under this licence:\n\n${texts.join("\n\n")}\n`;
  });
  return notices.join("");
}
