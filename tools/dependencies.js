// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
/** @type {{ devDependencies: Record<string, string> }} */
const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

// npm writes the hidden lock file last, so an install that was interrupted has none.
const needed = [".package-lock.json", ...Object.keys(devDependencies)];

if (!needed.every((name) => existsSync(join(root, "node_modules", name)))) {
  console.error("Installing dependencies…");
  try {
    // The flags undo settings inherited from a calling `npm install --global` or from NODE_ENV=production.
    const flags = "--include=dev --global=false --location=project --ignore-scripts --no-audit --no-fund";
    execSync(`npm ci ${flags} --prefix .`, { cwd: root, stdio: ["ignore", 2, 2] });
  } catch {
    console.error("npm could not install the dependencies. Its reason is above.");
    process.exit(1);
  }
}
