import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "./browser.ts";
import { DIST, TABLE } from "./paths.ts";
import { buildTable } from "./practice-table/build.ts";
import { serveTable } from "./practice-table/serve.ts";

/** Serves the built system on a free port, and lends `job` a browser to visit it with. */
export async function withTable(job: (browser: Browser, address: string) => Promise<void>): Promise<void> {
  await buildTable({ system: DIST, out: TABLE });
  const server = await serveTable({ system: DIST, table: TABLE, port: 0 });
  const browser = await chromium.launch(launchOptions());
  try {
    const address = server.address();
    await job(browser, `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`);
  } finally {
    await browser.close();
    server.close();
  }
}
