import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { Problem } from "./problem.ts";

// Debian's headless shell starts a page sooner than its whole browser does.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The browser named in `CHROMIUM`, or else the first on the PATH, in a usual place, or installed by Playwright. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROMIUM) {
    if (!existsSync(env.CHROMIUM)) throw new Problem(`CHROMIUM names ${env.CHROMIUM}, but there is no such file.`);
    return env.CHROMIUM;
  }
  const onPath = NAMES.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function installBrowser(): string {
  console.log("No Chromium, Chrome or Edge was found, so Playwright is installing its own Chromium.");
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  try {
    execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  } catch {
    throw new Problem("Playwright could not install Chromium. Install a browser, or set CHROMIUM to the path of one.");
  }
  return chromium.executablePath();
}

/** How the tests, the benchmark and the screenshots start their browser. Installs one if there is none. */
export function launchOptions(): LaunchOptions {
  return { executablePath: findBrowser() ?? installBrowser(), args: ["--disable-gpu", "--disable-quic"] };
}
