// Chores and complications, drawn from the compendium's tables.
import { Commands } from "../../commands/builders";
import { perform } from "../../commands/perform";
import { PACKAGE } from "../../data/shared/package";
import { drawFrom } from "../../play/tables";
import { LIMITS } from "../../rules/core/limits";
import { find } from "../../rules/core/state";
import type { Consequence } from "../../rules/kid/kid";

function tableUuid(id: string): string {
  return `Compendium.${PACKAGE}.tables.RollTable.${id}`;
}

export async function drawChore(): Promise<string> {
  return (await drawFrom(tableUuid("tableChores00000")))?.text.slice(0, LIMITS.line) ?? "";
}

export async function doChore({ kid }: { kid: string }): Promise<void> {
  await perform(Commands.chore({ kid, text: await drawChore() }));
}

/** The complications that tell a kid to mark something, by their results' ids. Each marks one. */
const MARKS: Record<string, Consequence["kind"]> = {
  d7cd024aaf9c1ece: "hours",
  "757be27d0794facf": "harm",
  "183b8bf4e272a9dc": "bucks",
  "512dc98555428e73": "care",
};

export async function drawComplication(): Promise<Pick<Consequence, "kind" | "text">> {
  const table = await fromUuid(tableUuid("tableComplicate0"));
  const [result] = table instanceof RollTable ? (await table.roll()).results : [];
  return { kind: find(MARKS, result?.id ?? "") ?? "complication", text: result?.name?.slice(0, LIMITS.line) ?? "" };
}
