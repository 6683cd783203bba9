// npm runs `prepare` before packing and when installing from git, where the package must be built, but also after
// every install in a checkout, where a build would only waste time. Plain JavaScript: nothing may be installed yet.
import { execFileSync } from "node:child_process";
import { resolve, sep } from "node:path";

const root = resolve(import.meta.dirname, "..");
const { INIT_CWD = root, npm_command: command = "", npm_config_global: global } = process.env;
const inCheckout = (INIT_CWD + sep).startsWith(root + sep) && global !== "true";

if (!inCheckout || ["pack", "publish", "link", "run", "run-script"].includes(command)) {
  await import("./dependencies.js");
  // Standard output belongs to `npm pack`, which prints the tarball's name there.
  const build = ["--import", "tsx", "tools/commands/npm-package.ts"];
  execFileSync(process.execPath, build, { cwd: root, stdio: ["ignore", 2, 2] });
}
