// What a full night earns in dnd5e.
import type { OwnRest } from "../data/host/adapter";
import { dnd5eConfig, dnd5eSetting } from "./dnd5e-config";

/** By their Gritty Realism rule a long rest takes a week, and a night is a short one. */
function nightsRest(): "short" | "long" {
  return dnd5eSetting("restVariant") === "gritty" ? "short" : "long";
}

export const REST: OwnRest = {
  name: () => dnd5eConfig().restTypes[nightsRest()].label,

  refusal: () =>
    game.user.isGM || dnd5eSetting("allowRests") ? undefined : game.i18n.localize("DND5E.REST.Warning.OnlyByRequest"),

  take(actor): Promise<unknown> {
    // These are methods of dnd5e's own class of actor.
    const sleeper = actor as object as Record<"shortRest" | "longRest", (config: object) => Promise<unknown>>;
    const night = { advanceTime: false, newDay: true };
    // A short rest's dialog is where Hit Dice are spent.
    return nightsRest() === "short" ? sleeper.shortRest(night) : sleeper.longRest({ ...night, dialog: false });
  },

  takerIn(message): string | undefined {
    const isRest =
      String(message.type) === "rest" && foundry.utils.getProperty(message, "system.type") === nightsRest();
    return (isRest && message.speaker.actor) || undefined;
  },
};
