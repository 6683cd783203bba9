import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

/** The licences of bundled packages, which must travel with them. Some packages name theirs but ship no text. */
export function noticesOf(packages: string[]): string {
  const notices = packages.map((name) => {
    const folder = join(ROOT, "node_modules", name);
    const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
    const { author, license }: { author: string | { name: string }; license: string } = JSON.parse(
      read("package.json"),
    );
    const heading = `Includes ${name}, by ${typeof author === "string" ? author : author.name} (${license}).`;
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return `\n${"-".repeat(80)}\n${[heading, ...texts.map(read)].join("\n\n")}\n`;
  });
  return notices.join("");
}
