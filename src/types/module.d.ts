// What the module adds to Foundry's types.
import type { Picks } from "../data/host/picks";
import type { Flags, Settings } from "./foundry";

type PickSettings = { [Name in keyof Picks as `day-stack.${Name}`]: Picks[Name] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig extends Flags<"day-stack"> {}

  interface SettingConfig extends Settings<"day-stack">, PickSettings {
    "day-stack.rules": string;
  }
}
