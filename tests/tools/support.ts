import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { on, once } from "node:events";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

/** Writes files below a folder. A name that ends in a slash is an empty folder. */
export function write(folder, files) {
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A folder that lasts for one test. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "idle hours ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return write(folder, files);
}

/** Every file below a folder, hidden ones too, with its text. */
export function contents(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "utf8")]),
  );
}

/** A server that holds a port until it is closed or the test ends. */
export async function takePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, port: (server.address() as { port: number }).port };
}

const moduleAt = (path) => JSON.stringify(new URL(`../../tools/${path}`, import.meta.url).href);

// The real command, but that it asks its parent before each change to the disk.
const INSTALLER = `
  import { once } from "node:events";
  import fs from "node:fs/promises";
  import { syncBuiltinESMExports } from "node:module";
  import { cli } from ${moduleAt("cli/cli.ts")};
  import { run } from ${moduleAt("problem.ts")};

  for (const syscall of ["mkdir", "copyFile", "rename", "rm"]) {
    const real = fs[syscall];
    fs[syscall] = async (path, ...rest) => {
      process.send({ syscall, path });
      const [{ code, linger }] = await once(process, "message");
      if (code) throw Object.assign(new Error(code + ": made up"), { code, syscall, path });
      const result = await real(path, ...rest);
      if (!linger) return result;
      process.send({ syscall, path });
      await once(process, "message");
      return result;
    };
  }
  syncBuiltinESMExports();

  process.on("message", async ({ built, data, unprivileged }) => {
    if (!built) return;
    if (unprivileged && process.getuid() === 0) process.setuid(65534);
    const said = [];
    console.log = console.warn = console.error = (line) => said.push(line);
    process.exitCode = 0;
    await run(() => cli(["install", "--package", "system", "--data", data], { system: built }));
    process.send({ status: process.exitCode, said: said.join("\\n") });
  });
  process.send({});
`;

/** An installer in a process of its own, which a test moves one step at a time. It can install many times. */
export async function installer() {
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module"], {
    stdio: ["pipe", "inherit", "inherit", "ipc"],
  });
  child.stdin!.end(INSTALLER);
  const exited = once(child, "exit");
  const messages = on(child, "message", { close: ["exit"] });
  const hear = async () => (await messages.next()).value?.[0] ?? { status: "killed" };
  const kill = () => (child.kill("SIGKILL"), exited);
  onTestFinished(kill);

  let last = await hear();
  const tell = async (message) => {
    child.send(message, () => {});
    return (last = await hear());
  };
  /** Goes on until `stop` says so of the step to come, and gives that step, or else `{ status, said }`. */
  const until = async (stop) => {
    for (let taken = 0; last.syscall && !stop(last, taken); taken++) await tell({});
    return last;
  };
  return {
    child,
    kill,
    until,
    begin: (built, data, options = {}) => tell({ built, data, ...options }),
    steps: (count) => until((_step, taken) => taken === count),
    /** Makes the step to come fail. */
    fail: (code) => tell({ code }),
    /** Takes the step to come, and stops before the installer learns that it is done. */
    linger: () => tell({ linger: true }),
    finish: () => until(() => false),
  };
}
