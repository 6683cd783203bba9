import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "./browser.ts";
import { DIST } from "./paths.ts";
import { buildTable } from "./practice-table/build.ts";
import type { Folders } from "./practice-table/folders.ts";
import { serveTable } from "./practice-table/serve.ts";

export interface Served {
  address: string;
  close(): Promise<void>;
}

/** Serves a system and its modules on a table of their own, on a free port. */
export async function servePackages(folders: Folders): Promise<Served> {
  const table = await mkdtemp(join(tmpdir(), "practice-table-"));
  const clear = (): Promise<void> => rm(table, { recursive: true, force: true });
  try {
    await buildTable({ ...folders, out: table });
    const server = await serveTable({ ...folders, table, port: 0 });
    const bound = server.address();
    return {
      address: typeof bound === "object" ? `http://${bound?.address}:${bound?.port}` : bound,
      close(): Promise<void> {
        server.close();
        return clear();
      },
    };
  } catch (error) {
    await clear();
    throw error;
  }
}

/** Serves the built system, and lends `job` a browser to visit it with. */
export async function withTable(job: (browser: Browser, address: string) => Promise<void>): Promise<void> {
  const served = await servePackages({ system: DIST });
  const browser = await chromium.launch(launchOptions());
  try {
    await job(browser, served.address);
  } finally {
    await browser.close();
    await served.close();
  }
}
