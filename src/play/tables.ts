import { asRich, plainOf } from "../data/shared/rich";
import { enrichToSave } from "../data/shared/user-markup";
import type { Drawn } from "../rules/place/place";

/** A table with long odds may give the same results many times before it gives a new one. */
const MOST_TRIES = 2000;

type Result = TableResult.Implementation;

/** Whether a table without replacement has given all that it has. */
export function isUsedUp(table: RollTable.Implementation, used: ReadonlySet<string>): boolean {
  return !table.replacement && table.results.contents.every(({ drawn, uuid }) => drawn || used.has(uuid));
}

async function rollOn(table: RollTable.Implementation, used: ReadonlySet<string>): Promise<Result[]> {
  for (let tries = 0; tries < MOST_TRIES && !isUsedUp(table, used); tries++) {
    // Foundry first saves a formula into a table that has none, and throws if it is in a locked compendium.
    const { results } = await table.roll().catch(() => ({ results: [] }));
    if (!results.some(({ uuid }) => used.has(uuid))) return results;
  }
  return [];
}

/** Its inline rolls are made here, once. */
async function htmlOf({ name, description }: Result): Promise<string> {
  const heading = name ? `<p>${foundry.utils.escapeHTML(name)}</p>` : "";
  const html = await enrichToSave(heading + asRich(description), true);
  return html.replaceAll(/<\/?secret-block[^>]*>/g, "");
}

/**
 * One result of a table, but none of those `used`. Null when the table is gone or gives nothing. The table is not
 * marked, since players may be able to see it, and the adventure may be played again.
 */
export async function drawFrom(uuid: string, used: ReadonlySet<string> = new Set()): Promise<Drawn | null> {
  const table = await fromUuid(uuid);
  const results = table instanceof RollTable ? await rollOn(table, used) : [];
  if (!results[0]) return null;
  const html = (await Promise.all(results.map(htmlOf))).join("");
  const once = results.filter(({ parent }) => parent?.replacement === false).map((result) => result.uuid);
  return { text: plainOf(html), html, uuid: results[0].documentUuid ?? "", results: once };
}
