import { linkName } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { StoredModel } from "../../data/shared/stored";
import { CharacterActor } from "../../documents/actor";
import { CardMessage } from "../../documents/chat-message";
import { DayStackCombat } from "../../documents/combat";
import { installed } from "../../installed";
import { PerkSheet } from "../character/perk-sheet";
import { DayStackTracker } from "../day-stack/tracker";
import { HeroSheet } from "../hero/sheet";
import { KidSheet } from "../kid/sheet";
import { server } from "./common-services";
import type { Trial } from "./trial";

type AnyClass = abstract new (...given: never[]) => unknown;

function isOrExtends(Class: AnyClass, Ours: AnyClass): boolean {
  return Class === Ours || Class.prototype instanceof Ours;
}

export async function registration(trial: Trial): Promise<void> {
  trial.expect("system.json socket", game.system.socket);
  for (const [kind, models] of Object.entries(installed().models)) {
    const declared = Object.keys(foundry.utils.getProperty(game.system.documentTypes, kind) ?? {});
    for (const type of Object.keys(models)) trial.expect(`documentTypes.${kind}.${type}`, declared.includes(type));
  }
  // A module may extend our classes, and must not replace them.

  trial.expect("CONFIG.Actor.documentClass", isOrExtends(Actor.implementation, CharacterActor));
  trial.expect("CONFIG.ChatMessage.documentClass", isOrExtends(ChatMessage.implementation, CardMessage));
  trial.expect("CONFIG.Combat.documentClass", isOrExtends(Combat.implementation, DayStackCombat));
  trial.expect("CONFIG.ui.combat", ui.combat instanceof DayStackTracker);
  trial.expect("class names", [KidSheet.name, HeroSheet.name, PerkSheet.name], ["KidSheet", "HeroSheet", "PerkSheet"]);
  trial.expect("game.system.api", "api" in game.system);
  trial.expect("game.keybindings", game.keybindings.actions.has(`${PACKAGE}.undo`));
  trial.expect("game.tours", game.tours.has(`${PACKAGE}.stack`));
  await server(trial);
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
