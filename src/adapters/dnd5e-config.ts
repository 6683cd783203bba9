// What the adapter reads of dnd5e's own tables. dnd5e publishes no types, and modules add to these, so none is copied here.

export interface Trait {
  /** In this user's language. */
  label: string;
  /** Its English name, in camel case. */
  fullKey?: string;
}

interface Dnd5eConfig {
  /** `conversion` is how many make a gold piece. */
  currencies: Record<string, { abbreviation: string; conversion?: number }>;
  abilities: Record<string, Trait>;
  skills: Record<string, Trait>;
  conditionTypes: { exhaustion?: { levels?: number } };
  restTypes: Record<"short" | "long", { label: string }>;
}

export function dnd5eConfig(): Dnd5eConfig {
  // The adapter is used only in dnd5e, which sets this in its `init`.
  return (CONFIG as object as { DND5E: Dnd5eConfig }).DND5E;
}

export function dnd5eSetting(name: "allowRests" | "restVariant"): unknown {
  // The types know only our own settings.
  return game.settings.get("dnd5e" as never, name as never);
}
