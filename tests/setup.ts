// Runs once around the whole of a Vitest run.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** `inject("buildsFolder")` is where to put a build that several test files share. */
export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "idle-hours-tests-"));
  project.provide("buildsFolder", folder);
  return () => rmSync(folder, { recursive: true });
}
