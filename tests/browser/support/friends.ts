// A small table for the field reports: two kids on an adventure, in a world with no map.
import type { Page } from "@playwright/test";
import { character, command } from "./play.ts";
import type { Table } from "./table.ts";

export const world = "friends";

export async function twoFriends(table: Table, adventure: object = {}, wrens: object = {}) {
  const gm = await table.seat("gm", { world });
  const wren = await character(gm, "kid", "Wren", { player: "player1", state: { dots: { prowl: 1 }, ...wrens } });
  const otis = await character(gm, "kid", "Otis", { player: "player2" });
  await command(gm, "start", { name: "The Lost Kite", members: [wren, otis], ...adventure });
  return { gm, wren, otis };
}

/** The type of each event on this seat's cards, apart from those that were undone. */
export function told(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const messages: { system: { receipts?: { undone: boolean; events: { type: string }[] }[] } }[] = Reflect.get(
      window,
      "game",
    ).messages.contents;
    const receipts = messages.flatMap(({ system }) => system.receipts ?? []).filter(({ undone }) => !undone);
    return receipts.flatMap(({ events }) => events.map(({ type }) => type));
  });
}

export const timesTold = async (page: Page, type: string) => (await told(page)).filter((each) => each === type).length;

/** The type of every command that has been played, oldest first, whether or not it has a card. */
export function commandsPlayed(gm: Page): Promise<string[]> {
  return gm.evaluate(() => {
    const { settings } = Reflect.get(window, "game");
    const batches = Array.from({ length: 200 }, (_, slot) => settings.get("idle-hours", `ledger${slot}`));
    return batches.flatMap(({ entries = [] }) => entries.map(({ type }) => type));
  });
}

/** The names of a world collection's documents, such as "actors". */
export const namesIn = (page: Page, collection: string): Promise<string[]> =>
  page.evaluate((key) => Reflect.get(window, "game")[key].map(({ name }) => name), collection);

/** The name of each player's assigned character, if they own it and it is on the adventure. */
export function seating(page: Page): Promise<(string | null)[]> {
  return page.evaluate(() => {
    const { users, system } = Reflect.get(window, "game");
    const members = system.api.state().adventure?.stack.members.map(({ id }) => id) ?? [];
    return users.players.map(({ id, character: own }) =>
      own?.ownership[id] === 3 && members.includes(own.uuid) ? own.name : null,
    );
  });
}
