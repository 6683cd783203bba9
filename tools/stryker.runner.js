// Runs the rules' example tests for Stryker, in `npm run mutate`.
//
// Stryker's own Vitest runner starts a worker and imports every module for each of some 14,000 mutants, and that takes far
// longer than the tests. This runner bundles the tests once, and evaluates the bundle afresh for each mutant. It hands the
// tests Vitest's real `expect`, and a `describe` and an `it` of its own, which have `each` and nothing more.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import {
  determineHitLimitReached,
  DryRunStatus,
  TestStatus,
  toMutantRunResult,
} from "@stryker-mutator/api/test-runner";
import { build } from "vite";
import { expect } from "vitest";

/** @import { InstrumenterContext } from "@stryker-mutator/api/core" */
/** @import { DryRunResult, MutantRunOptions, MutantRunResult, TestResult } from "@stryker-mutator/api/test-runner" */
/** @typedef {{ id: string, name: string, body: () => unknown }} Test */

// It is relative because Stryker loads this file first, and then moves to its mutated copy of the project.
const FOLDER = "tests/rules";
// The searches reach every line, so each surviving mutant would wait for them.
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".test.ts") && !file.endsWith(".search.test.ts"));
const ENTRY = "\0tests";

/** The mutated code reads the active mutant from this global, and counts in it what each test reaches. */
/** @type {InstrumenterContext} */
const stryker = {};
Object.assign(globalThis, { __stryker__: stryker });

/** One script that exports, for each test file, a function that loads it. */
async function bundle() {
  const loaders = FILES.map((file) => `"${file}": () => import(${JSON.stringify(resolve(FOLDER, file))})`);
  const built = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "tests",
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? `export const loaders = { ${loaders.join()} };` : null),
      },
    ],
    build: {
      ssr: true,
      write: false,
      rolldownOptions: { input: ENTRY, treeshake: false, output: { format: "cjs", codeSplitting: false } },
    },
  });
  if (!("output" in built)) throw new Error("The tests were not built as one script.");
  return built.output[0];
}

/**
 * Adds Vitest's `each` to `describe` or `it`.
 * @param {(name: string, body: () => unknown) => void} declare
 */
function withEach(declare) {
  /** @type {(rows: unknown[]) => (name: string, body: (...row: unknown[]) => unknown) => void} */
  const each = (rows) => (name, body) => {
    const isSpread = rows.every(Array.isArray);
    for (const row of rows) declare(name, () => (isSpread ? body(.../** @type {unknown[]} */ (row)) : body(row)));
  };
  return Object.assign(declare, { each });
}

class BundledRunner {
  /** @type {Function} */
  #script = () => {};
  /** @type {Record<string, object>} */
  #packages = {};
  /** The file that last caught a mutant is tried first, since the next mutant is usually beside it. */
  #files = FILES;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    const { code, imports } = await bundle();
    this.#script = compileFunction(code, ["exports", "require", "__dirname"]);
    for (const name of imports) this.#packages[name] = { __esModule: true, ...(await import(name)) };
  }

  /** @returns {Promise<DryRunResult>} */
  async dryRun() {
    const tests = await this.#run();
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  /**
   * @param {MutantRunOptions} options
   * @returns {Promise<MutantRunResult>}
   */
  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    const tests = await this.#run(testFilter);
    const endless = determineHitLimitReached(stryker.hitCount, hitLimit);
    return toMutantRunResult(endless ?? { status: DryRunStatus.Complete, tests });
  }

  /**
   * Evaluates the rules and the tests afresh, so that one mutant leaves nothing for the next.
   * @returns {(file: string) => Promise<Test[]>}
   */
  #evaluate() {
    /** @type {Omit<Test, "id">[]} */
    const declared = [];
    const describe = withEach((_name, body) => body());
    const it = withEach((name, body) => declared.push({ name, body }));
    /** @type {Record<string, object>} */
    const packages = { ...this.#packages, vitest: { describe, expect, it } };
    /** @type {{ loaders?: Record<string, () => Promise<unknown>> }} */
    const exported = {};
    this.#script(exported, (/** @type {string} */ name) => packages[name], resolve(FOLDER));
    return async (file) => {
      await exported.loaders?.[file]?.();
      return declared.splice(0).map((test, index) => ({ ...test, id: `${file}#${index}` }));
    };
  }

  /**
   * Runs these tests, or all of them, as far as the first that fails.
   * @param {string[]} [wanted]
   * @returns {Promise<TestResult[]>}
   */
  async #run(wanted) {
    const load = this.#evaluate();
    /** @type {TestResult[]} */
    const results = [];
    for (const file of this.#files) {
      if (wanted && !wanted.some((id) => id.startsWith(`${file}#`))) continue;
      let current = { id: file, name: `Loading ${file}` };
      try {
        stryker.currentTestId = undefined;
        for (const { id, name, body } of await load(file)) {
          if (wanted && !wanted.includes(id)) continue;
          current = { id, name };
          stryker.currentTestId = id;
          const began = performance.now();
          await body();
          results.push({ ...current, status: TestStatus.Success, timeSpentMs: performance.now() - began });
        }
      } catch (error) {
        this.#files = [file, ...this.#files.filter((other) => other !== file)];
        return [...results, { ...current, status: TestStatus.Failed, failureMessage: String(error), timeSpentMs: 0 }];
      }
    }
    return results;
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "bundled", BundledRunner)];
