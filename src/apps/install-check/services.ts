import { MODELS } from "../../data/models";
import { PACKAGE } from "../../data/shared/package";
import { StoredModel } from "../../data/shared/stored";
import { CharacterActor } from "../../documents/actor";
import { CardMessage } from "../../documents/chat-message";
import { DayStackCombat } from "../../documents/combat";
import { t } from "../../i18n/translate";
import { PerkSheet } from "../character/perk-sheet";
import { DayStackTracker } from "../day-stack/tracker";
import { HeroSheet } from "../hero/sheet";
import { KidSheet } from "../kid/sheet";
import { linkName } from "../shared/library";
import { enrich } from "../shared/rich";
import { drawFrom } from "../shared/tables";
import type { Trial } from "./trial";

export async function registration(trial: Trial): Promise<void> {
  trial.expect("system.json socket", game.system.socket);
  for (const [kind, models] of Object.entries(MODELS)) {
    const declared = Object.keys(foundry.utils.getProperty(game.system.documentTypes, kind) ?? {});
    for (const type of Object.keys(models)) trial.expect(`documentTypes.${kind}.${type}`, declared.includes(type));
  }
  // A module may extend our classes, and must not replace them.
  const extend = (Class: object, Ours: object): boolean =>
    Class === Ours || Object.prototype.isPrototypeOf.call(Ours, Class);
  trial.expect("CONFIG.Actor.documentClass", extend(Actor.implementation, CharacterActor));
  trial.expect("CONFIG.ChatMessage.documentClass", extend(ChatMessage.implementation, CardMessage));
  trial.expect("CONFIG.Combat.documentClass", extend(Combat.implementation, DayStackCombat));
  trial.expect("CONFIG.ui.combat", ui.combat instanceof DayStackTracker);
  trial.expect("class names", [KidSheet.name, HeroSheet.name, PerkSheet.name], ["KidSheet", "HeroSheet", "PerkSheet"]);
  trial.expect("game.system.api", "api" in game.system);
  trial.expect("game.keybindings", game.keybindings.actions.has(`${PACKAGE}.undo`));
  trial.expect("game.tours", game.tours.has(`${PACKAGE}.stack`));
  trial.expect("game.users.activeGM", game.users.activeGM?.isGM);
  trial.expect("game.time.serverTime", Number.isFinite((await game.time.sync()).serverTime));
}

export function texts(trial: Trial): void {
  trial.expect("game.i18n.format", t("IDLE.Count.of", { count: 12, size: 34 }).match(/\d+/g)?.toSorted(), ["12", "34"]);
  trial.expect("idle-hours.css", getComputedStyle(document.body).getPropertyValue("--idle-paper") !== "");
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
  const { name } = trial;
  const range: [number, number] = [1, 1];
  const results = [{ type: "text" as const, name: "1", description: "<p>2</p>", range }];
  const table = await trial.make<RollTable.Implementation>(game.tables, (_id, options) =>
    RollTable.implementation.create({ _id, name, formula: "1", results }, options),
  );
  trial.expect("RollTable#roll", (await drawFrom(table.uuid))?.text, "1\n\n2");
  const [shown, hidden] = ["<p><b>1</b></p>", '<section class="secret" id="secret-2"><p>2</p></section>'];
  trial.expect("enrichHTML", await enrich(`${shown}${hidden}`), shown);
  trial.expect("cleanHTML", await enrich('<p onclick="1"><b>1</b></p><script></script>'), shown);
  trial.expect("fromUuidSync", [linkName(table.uuid), linkName(`RollTable.${foundry.utils.randomID()}`)], [name, null]);
}

export async function compendiums(trial: Trial): Promise<void> {
  for (const { name } of game.system.packs) {
    const pack = game.packs.get(`${PACKAGE}.${name}`);
    const documents = (await pack?.getDocuments()) ?? [];
    trial.expect(`${name}: empty`, documents.length === 0, false);
    // An invalid document is in the index, and is left out of the rest.
    trial.expect(`${name}: documents`, documents.length, pack?.index.size ?? 0);
    for (const document of documents) {
      trial.expect(document.uuid, linkName(document.uuid), document.name);
      const inside = document instanceof Adventure ? [...document.actors, ...document.items] : [document];
      for (const each of inside.filter((one) => one instanceof Actor || one instanceof Item)) {
        const { system }: { system: unknown } = each;
        trial.expect(`${name}: ${each.name}`, system instanceof StoredModel);
      }
    }
  }
}
