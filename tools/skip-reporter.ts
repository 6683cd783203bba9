import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** Says why tests were skipped, which Playwright's list does not. */
export default class SkipReporter implements Reporter {
  readonly #reasons = new Set<string>();

  onTestEnd({ annotations }: TestCase, { status }: TestResult): void {
    if (status !== "skipped") return;
    for (const { type, description } of annotations) if (type === "skip" && description) this.#reasons.add(description);
  }

  onEnd(): void {
    for (const reason of this.#reasons) console.log(`  ${reason}`);
  }
}
