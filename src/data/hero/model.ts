import { LIMITS } from "../../rules/core/limits";
import { type Hero, newHero, staminaLeft } from "../../rules/hero/hero";
import { debtsField } from "../day-stack/model";
import { perksOn } from "../kid/copies";
import { bag, count, type Field, list, record, rich, type Schema, text } from "../shared/fields";
import { savedIn } from "../shared/lookup";
import { type Stored, StoredModel } from "../shared/stored";

/** What a hero carries is embedded items. */
type StoredHero = Omit<Hero, "perks">;

function stateField(): Field<StoredHero> {
  const usual = newHero();
  return record<StoredHero>({
    skill: count(usual.skill),
    stamina: count(usual.stamina),
    wounds: count(),
    drained: count(),
    luck: count(usual.luck),
    fullLuck: count(usual.fullLuck),
    socialClass: count(usual.socialClass, { max: LIMITS.socialClass }),
    specials: list(record<Hero["specials"][number]>({ name: text(), rating: count(1) })),
    gold: count(),
    provisions: count(),
    debts: debtsField(),
    challenges: list(record<Hero["challenges"][number]>({ id: text(), sources: list(bag()), faces: list(count()) })),
  });
}

export interface HeroData extends Stored {
  state: StoredHero;
  notes: string;
}

export interface HeroModel extends HeroData {
  /** The token's bar: Stamina left. */
  left: { value: number; max: number };
}

/** Heroes and NPCs. */
export class HeroModel extends StoredModel<Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["IDLE.Hero"];
  static override ROWS = ["state.debts"];
  static override LINKED = [["state.stamina", "state.wounds", "state.drained"]];

  static override defineSchema(): Schema<HeroData> {
    return { ...super.defineSchema(), notes: rich(), state: stateField() };
  }

  override prepareDerivedData(): void {
    this.left = { value: staminaLeft({ ...this.state, perks: [] }), max: this.state.stamina };
  }
}

/** A hero as the rules see them. */
export function heroOf(model: HeroModel): Hero {
  const { state } = savedIn({ _source: model.parent._source, system: model });
  return { ...state, perks: perksOn(model.parent).map(({ perk }) => perk) };
}
