import { CardModel, WelcomeModel } from "./chat/model";
import { DayStackModel } from "./day-stack/model";
import { HeroModel } from "./hero/model";
import { MaturityModel, PerkModel, PlaybookModel } from "./kid/items";
import { KidModel } from "./kid/model";
import { LocationModel } from "./place/model";

/** One for each of the manifest's `documentTypes`. */
export const MODELS = {
  Actor: { kid: KidModel, hero: HeroModel, npc: HeroModel },
  Item: {
    playbook: PlaybookModel,
    ability: PerkModel,
    gear: PerkModel,
    maturity: MaturityModel,
    location: LocationModel,
  },
  Combat: { dayStack: DayStackModel },
  ChatMessage: { card: CardModel, welcome: WelcomeModel },
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.Combat.dataModels, MODELS.Combat);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  const bars = { bar: ["left"], value: [] };
  CONFIG.Actor.trackableAttributes = { kid: bars, hero: bars, npc: bars };
}
