// Checks of Foundry's services, which both packages make.
import { linkName } from "../../data/shared/lookup";
import { PACKAGE, ROOT_CLASSES } from "../../data/shared/package";
import { enrich } from "../../data/shared/user-markup";
import { t } from "../../i18n/translate";
import { drawFrom } from "../../play/tables";
import { scratchTable } from "./scratch";
import type { Trial } from "./trial";

export async function server(trial: Trial): Promise<void> {
  trial.expect("game.users.activeGM", game.users.activeGM?.isGM);
  trial.expect("game.time.serverTime", Number.isFinite((await game.time.sync()).serverTime));
}

export function texts(trial: Trial): void {
  trial.expect("game.i18n.format", t("IDLE.Count.of", { count: 12, size: 34 }).match(/\d+/g)?.toSorted(), ["12", "34"]);
  const probe = document.body.appendChild(document.createElement("span"));
  probe.classList.add(...ROOT_CLASSES);
  trial.afterwards(() => probe.remove());
  trial.expect(`${PACKAGE}.css`, getComputedStyle(probe).getPropertyValue("--idle-paper") !== "");
  trial.expect("document.documentElement.lang", document.documentElement.lang, game.i18n.lang);
}

/** With no prompt for a GM who rolls by hand. */
export function throwDice(): Promise<Roll> {
  return new Roll("3d6kh").evaluate({ allowInteractive: false });
}

export async function dice(trial: Trial): Promise<void> {
  const facesOf = (roll: Pick<Roll, "dice">): number[] =>
    roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  const roll = await throwDice();
  trial.expect("roll.dice", facesOf(roll).length, 3);
  trial.expect("roll.total", roll.total, Math.max(...facesOf(roll)));
  trial.expect("Roll.fromJSON", facesOf(Roll.fromJSON(JSON.stringify(roll))), facesOf(roll));
}

export async function tables(trial: Trial): Promise<void> {
  const table = await scratchTable(trial);
  trial.expect("RollTable#roll", (await drawFrom(table.uuid))?.text, "1\n\n2");
  const shown = "<p><b>1</b></p>";
  const hidden = '<section class="secret" id="secret-2"><p>2</p></section>';
  trial.expect("enrichHTML", await enrich(`${shown}${hidden}`), shown);
  trial.expect("cleanHTML", await enrich('<p onclick="1"><b>1</b></p><script></script>'), shown);
  trial.expect(
    "fromUuidSync",
    [linkName(table.uuid), linkName(`RollTable.${foundry.utils.randomID()}`)],
    [trial.name, null],
  );
}
