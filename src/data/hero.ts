import { type Hero, newHero, staminaLeft } from "../rules/hero/hero";
import { bag, count, type Field, list, record, type Schema, text } from "./fields";
import { debtsField, stampsField } from "./shared-fields";
import { StoredModel } from "./stored";

function stateField(): Field {
  const usual = newHero();
  return record<Hero>({
    skill: count(usual.skill),
    stamina: count(usual.stamina),
    wounds: count(),
    drained: count(),
    luck: count(usual.luck),
    fullLuck: count(usual.fullLuck),
    socialClass: count(usual.socialClass, { max: 8 }),
    specials: list(record<Hero["specials"][number]>({ name: text(), rating: count(1) })),
    gold: count(),
    provisions: count(),
    debts: debtsField(),
    challenges: list(record<Hero["challenges"][number]>({ id: text(), sources: list(bag()), faces: list(count()) })),
  });
}

/** Heroes and NPCs. */
export class HeroModel extends StoredModel<Actor.Implementation> {
  declare state: Hero;
  declare stamps: { state: string };
  declare notes: string;
  /** The token's bar: Stamina left. */
  declare left: { value: number; max: number };

  static override ROWS = ["state.debts"];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), notes: text(), state: stateField(), stamps: stampsField(["state"]) };
  }

  override prepareDerivedData(): void {
    this.left = { value: staminaLeft(this.state), max: this.state.stamina };
  }
}
