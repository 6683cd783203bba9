// The three pages, as the walk reaches them from outside.
import type { Page } from "@playwright/test";
import type { InPage } from "./page/main.ts";

export type Seats = Record<"gm" | "player1" | "player2", Page>;
export type SeatName = keyof Seats;

/** Calls one of the functions in `page/main.ts`. The answer comes as JSON, which is far quicker than Playwright's way. */
export async function ask<Name extends keyof InPage>(
  page: Page,
  name: Name,
  ...given: Parameters<InPage[Name]>
): Promise<Awaited<ReturnType<InPage[Name]>>> {
  return JSON.parse(
    await page.evaluate(`(async () => JSON.stringify(await walk.${name}(...${JSON.stringify(given)}) ?? null))()`),
  );
}

export async function askAll<Name extends keyof InPage>(seats: Seats, name: Name, ...given: Parameters<InPage[Name]>) {
  const answers = Object.entries(seats).map(async ([seat, page]) => [seat, await ask(page, name, ...given)]);
  return Object.fromEntries(await Promise.all(answers)) as Record<SeatName, Awaited<ReturnType<InPage[Name]>>>;
}

/** Waits until every page has heard all that the others said, and has nothing more to say. */
export async function quiet(seats: Seats) {
  while (Object.values(await askAll(seats, "catchUp")).includes(true));
}
