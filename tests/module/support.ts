// Builds the module for the tests, and seats it in a host.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { buildModuleCode } from "../../tools/build/module.ts";
import { guestTable, type Host } from "./guest.ts";

/** The folder that holds the built module. */
export const built = mkdtempSync(join(inject("buildsFolder"), "day-stack-"));
await buildModuleCode(built);

/** Anything given to `console.error` fails the test. */
export async function guestIn(host: Host, options = {}) {
  const table = await guestTable(built, host, options);
  onTestFinished(() => expect(table.errors).toEqual([]));
  return table;
}
