import type { Batch } from "./data/chat/history";
import type { MODELS } from "./data/models";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    Combat: typeof MODELS.Combat;
    ChatMessage: typeof MODELS.ChatMessage;
  }

  interface FlagConfig {
    ChatMessage: { "idle-hours": { once: string; editNotes: unknown } };
    Scene: { "idle-hours": { map: string } };
    User: {
      "idle-hours": {
        signed: string[];
        withdrawn: string[];
        seated: boolean;
        stoodDown: string;
        untold: Record<string, string>;
      };
    };
  }

  interface SettingConfig {
    "core.messageMode": string;
    "day-stack.lossField": string;
    "day-stack.lossDirection": string;
    "day-stack.moneyField": string;
    "day-stack.foodField": string;
    "idle-hours.actionSet": string;
    "idle-hours.chore": string;
    "idle-hours.growingUp": string;
    "idle-hours.kidFatigue": string;
    "idle-hours.kidNight": string;
    "idle-hours.curfew": string;
    "idle-hours.remember": string;
    "idle-hours.fullNight": string;
    "idle-hours.darkness": boolean;
    "idle-hours.midnight": number;
    "idle-hours.weekdays": string;
    "idle-hours.worldTime": boolean;
    "idle-hours.welcomed": boolean;
    "idle-hours.greeted": boolean;
    "idle-hours.format": number;
    "idle-hours.unlockedPack": string;
    "idle-hours.leader": string;
    "idle-hours.ledgerDone": number;
    [slot: `idle-hours.ledger${number}`]: Partial<Batch>;
  }
}

declare global {
  interface ReadyGame {
    /** The Dice So Nice module, when it is on. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<boolean> };
  }
}
