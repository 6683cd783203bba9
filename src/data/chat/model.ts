import type { GameEvent } from "../../rules/core/events";
import { bag, flag, list, record, type Schema, text } from "../shared/fields";
import { type Stored, StoredModel } from "../shared/stored";

/** What one command did. A card has several when rolls join it, as in a group action. */
export interface Receipt {
  id: string;
  sender: string;
  events: GameEvent[];
  /** Everyone and everywhere that the events mention, so that the card outlives them. `secret` is from the players. */
  names: { id: string; name: string; secret: boolean }[];
  /** Who may undo it: `sender` (or a GM), `gm`, or `nobody`. */
  undo: string;
  undone: boolean;
}

interface CardData extends Stored {
  receipts: Receipt[];
}

export interface CardModel extends CardData {}

/** A card shows what happened. It is never the record of it: its author can edit or delete it. */
export class CardModel extends StoredModel<ChatMessage.Implementation> {
  static override defineSchema(): Schema<CardData> {
    const receipt = record<Receipt>({
      id: text(),
      sender: text(),
      events: list(bag()),
      names: list(record<Receipt["names"][number]>({ id: text(), name: text(), secret: flag() })),
      undo: text(),
      undone: flag(),
    });
    return { ...super.defineSchema(), receipts: list(receipt) };
  }
}

export class WelcomeModel extends StoredModel<ChatMessage.Implementation> {}
