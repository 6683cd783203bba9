import type { Feature } from "../feature";
import { CharacterActor } from "./actor";
import { CardMessage } from "./chat-message";
import { DayStackCombat, joinAdventureInstead, allowCombatUpdate } from "./combat";
import { IdleItem } from "./item";
import { CharacterToken } from "./token";
import { watchBelongings } from "./written";

/** Our subclasses of Foundry's documents. */
export const DOCUMENTS: Feature = {
  init(): void {
    CONFIG.Actor.documentClass = CharacterActor;
    CONFIG.ChatMessage.documentClass = CardMessage;
    CONFIG.Combat.documentClass = DayStackCombat;
    CONFIG.Item.documentClass = IdleItem;
    CONFIG.Token.documentClass = CharacterToken;
    const bars = { bar: ["left"], value: [] };
    CONFIG.Actor.trackableAttributes = { kid: bars, hero: bars, npc: bars };
    Hooks.on("preUpdateCombat", allowCombatUpdate);
    Hooks.on("preCreateCombatant", joinAdventureInstead);
    watchBelongings();
  },
};
