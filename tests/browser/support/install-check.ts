import type { Page } from "@playwright/test";
import { exportWorld } from "./table.ts";

export async function startCheck(page: Page) {
  await page.bringToFront();
  await page.getByRole("button", { name: "Settings", exact: true }).click();
  await page.getByRole("button", { name: "Check this install" }).click();
}

/** Runs the check, and gives its report. */
export async function check(page: Page) {
  await startCheck(page);
  return page.getByRole("textbox", { name: "Report" }).inputValue({ timeout: 90_000 });
}

export const failuresIn = (report: string) => [...report.matchAll(/^FAILED: (.+)$/gm)].map(([, name]) => name);

/**
 * Every record, in the order of its id, but for the name of the leading tab and the ledger, where a trial leaves empty
 * batches. The table keeps an empty list for a kind of document that it has once held.
 */
export async function records(page: Page) {
  const kept = Object.entries(await exportWorld(page)).map(([type, list]) => {
    const own = list.filter(({ key }) => !/\.(ledger|leader)/.test(String(key)));
    return [type, own.toSorted((a, b) => String(a._id).localeCompare(String(b._id)))] as const;
  });
  return Object.fromEntries(kept.filter(([, list]) => list.length > 0));
}
