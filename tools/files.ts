import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { codeOf } from "./problem.ts";

/** What is at a path, if anything. Unlike `existsSync`, it does not take a refusal to look for an absence. */
export function whatIsAt(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** Every file below a folder, sorted, as a relative path with forward slashes. Hidden files are left out. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}
