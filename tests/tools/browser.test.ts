import { join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser.ts";
import { scratch } from "./support.ts";

test("CHROMIUM comes before the PATH, and must exist", () => {
  const PATH = scratch({ "google-chrome": "", mine: "" });
  expect(findBrowser({ PATH })).toBe(join(PATH, "google-chrome"));
  expect(findBrowser({ PATH, CHROMIUM: join(PATH, "mine") })).toBe(join(PATH, "mine"));
  expect(() => findBrowser({ PATH, CHROMIUM: join(PATH, "absent") })).toThrow(/CHROMIUM names .*absent/);
});
