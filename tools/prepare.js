// npm runs `prepare` before packing and when installing from git, where the package must be built, but also after
// every install in a checkout, where a build would only waste time. Plain JavaScript: nothing may be installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, resolve, sep } from "node:path";

const root = resolve(import.meta.dirname, "..");
const { env } = process;
const isGlobal = env.npm_config_global === "true";
const inCheckout = ((env.INIT_CWD ?? root) + sep).startsWith(root + sep) && !isGlobal;

// In `npm install --global <git URL>`, npm's inner install links its temporary clone where the package is to go, and
// then unpacks through that link and deletes the clone. An empty folder in place of the link lets the install last.
if (isGlobal && env._PACOTE_NO_PREPARE_) {
  const lib = process.platform === "win32" ? "" : "lib";
  const link = join(env.npm_config_global_prefix ?? "", lib, "node_modules", "idle-hours");
  if (existsSync(link) && realpathSync(link) === root) {
    unlinkSync(link);
    mkdirSync(link);
  }
} else if (!inCheckout || ["pack", "publish", "link", "run", "run-script"].includes(env.npm_command ?? "")) {
  await import("./dependencies.js");
  // Standard output belongs to `npm pack`, which prints the tarball's name there.
  const build = ["--import", "tsx", "tools/commands/npm-package.ts"];
  process.exitCode = spawnSync(process.execPath, build, { cwd: root, stdio: ["ignore", 2, 2] }).status ?? 1;
}
