#!/usr/bin/env node
import { join } from "node:path";
import { run } from "../problem.ts";
import { cli } from "./cli.ts";

// This file is bundled to `build/cli/`, so the package's root is two folders up there as it is here.
const root = join(import.meta.dirname, "..", "..");

const built = { system: join(root, "dist"), module: join(root, "dist-module"), table: join(root, "build", "table") };

await run(() => cli(process.argv.slice(2), built));
