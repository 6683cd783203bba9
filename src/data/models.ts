import { CardModel, WelcomeModel } from "./chat/model";
import { DayStackModel } from "./day-stack/model";
import { PreparedModel } from "./day-stack/prepared";
import { SummerModel } from "./day-stack/summer";
import { GangModel } from "./gang/model";
import { HeroModel } from "./hero/model";
import { NpcModel } from "./hero/npc";
import { MaturityModel, PerkModel, PlaybookModel } from "./kid/items";
import { KidModel } from "./kid/model";
import { LocationModel } from "./place/model";

// The compiler cannot follow a subclass of a model back through Foundry's types.
const npc: typeof HeroModel = NpcModel;

/** One for each of the manifest's `documentTypes`. */
export const MODELS = {
  Actor: { kid: KidModel, hero: HeroModel, npc, gang: GangModel },
  Item: {
    playbook: PlaybookModel,
    ability: PerkModel,
    gear: PerkModel,
    maturity: MaturityModel,
    location: LocationModel,
    adventure: PreparedModel,
    summer: SummerModel,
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
