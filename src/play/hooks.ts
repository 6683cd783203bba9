import { CardModel } from "../data/card";
import type { EventOf, GameEvent, RollEvent, TestEvent } from "../rules/events";
import { doneSeq, entries } from "./ledger";

/** Which command a hook is about. */
export interface Origin {
  id: string;
  sender: string;
  message: ChatMessage.Implementation;
}

/** Each fires once on every client that may see the card. They are promised to keep working. */
interface PublicHooks {
  "idleHours.roll": (event: RollEvent | TestEvent, origin: Origin) => void;
  "idleHours.calledHome": (event: EventOf<"called">, origin: Origin) => void;
  "idleHours.maturity": (event: EventOf<"matured">, origin: Origin) => void;
  "idleHours.scene": (event: EventOf<"scene">, origin: Origin) => void;
  "idleHours.deadline": (event: EventOf<"deadline">, origin: Origin) => void;
  "idleHours.undo": (undone: { id: string; sender: string }) => void;
}

function call<Name extends keyof PublicHooks>(name: Name, ...given: Parameters<PublicHooks[Name]>): void {
  // Merging ours into Foundry's own list of hooks makes a union too large for the compiler (TS2590).
  (Hooks as { callAll(hook: string, ...given: unknown[]): unknown }).callAll(name, ...given);
}

function fire(event: GameEvent, origin: Origin): void {
  if ("roll" in event || "attempt" in event) call("idleHours.roll", event, origin);
  if (event.type === "called") call("idleHours.calledHome", { ...event, type: "called" }, origin);
  if (event.type === "matured") call("idleHours.maturity", event, origin);
  if (event.type === "scene") call("idleHours.scene", event, origin);
  if (event.type === "deadline") call("idleHours.deadline", event, origin);
}

const announced = new Set<string>();

/** Fires the hooks for a receipt that has just come to a card: the one named, or a new card's first. */
export function announce(message: ChatMessage.Implementation, id?: string): void {
  if (!(message.system instanceof CardModel) || !message.isContentVisible) return;
  const receipt = message.system.receipts.find((each) => each.id === (id ?? each.id));
  if (!receipt || announced.has(receipt.id)) return;
  announced.add(receipt.id);
  for (const event of structuredClone(receipt.events)) fire(event, { id: receipt.id, sender: receipt.sender, message });
}

let heard = Infinity;

/** An undo may have no card, so its hook fires from the ledger. The first call only finds its place. */
export function announceUndos(): void {
  const since = heard;
  heard = doneSeq();
  for (const { seq, undoes, failed, sender } of entries()) {
    if (seq <= since) return;
    if (seq <= heard && undoes && !failed) call("idleHours.undo", { id: undoes, sender });
  }
}
