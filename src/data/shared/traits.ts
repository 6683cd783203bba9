import { rulebook } from "../../installed";
import { type GameEvent, type LineEvent, type Traits, traitsIn } from "../../rules/core/events";

// What the installed rules say about a type of event.

export function traitsOf(event: { type: string }): Traits {
  return traitsIn(rulebook(), event);
}

export function isLine(event: GameEvent): event is LineEvent {
  return traitsOf(event).tone !== "header";
}

export function isSecret(event: GameEvent): boolean {
  return traitsOf(event).tone === "secret";
}
