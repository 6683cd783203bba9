import type { Dots } from "../rules/kid/actions";
import { MATURITY_KINDS, type MaturityKind } from "../rules/kid/kid";
import { choice, list, type Schema, text } from "./fields";
import { dotsField, type Knack, knackFields } from "./shared-fields";
import { StoredModel } from "./stored";

// These items are templates. A kid keeps a copy of what they took, so an undo creates and deletes no document.

export class PlaybookModel extends StoredModel<Item.Implementation> {
  declare description: string;
  declare question: string;
  declare dots: Dots;
  declare abilities: string[];
  declare gear: string[];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      description: text(),
      question: text(),
      dots: dotsField(),
      abilities: list(text()),
      gear: list(text()),
    };
  }
}

/** Abilities and gear. */
export class PerkModel extends StoredModel<Item.Implementation> implements Knack {
  declare description: string;
  declare bonus: Knack["bonus"];
  declare actions: Knack["actions"];
  declare gain: Knack["gain"];
  declare amount: number;
  declare hours: number;
  declare cares: number;
  declare limit: Knack["limit"];
  declare when: Knack["when"];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...knackFields() };
  }
}

export class MaturityModel extends StoredModel<Item.Implementation> {
  declare description: string;
  declare kind: MaturityKind;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), description: text(), kind: choice(MATURITY_KINDS) };
  }
}
