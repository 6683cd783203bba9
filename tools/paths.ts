import { join, resolve } from "node:path";

/** The checkout. */
export const ROOT: string = resolve(import.meta.dirname, "..");

/** Set `OUT` to keep one build and its test results apart from another that runs in the same checkout. */
const out = process.env.OUT ? resolve(process.env.OUT) : undefined;

export const DIST: string = join(out ?? ROOT, "dist");
export const DIST_MODULE: string = join(out ?? ROOT, "dist-module");
export const TABLE: string = join(out ?? join(ROOT, "build"), "table");
export const DEV: string = join(out ?? join(ROOT, "build"), "dev");
export const TEST_RESULTS: string = join(out ?? ROOT, "test-results");
export const RELEASE: string = join(out ?? ROOT, "release");
