import { recordOf } from "../../rules/core/records";
import { ACTIONS, type Dots, MOST_DOTS } from "../../rules/kid/actions";
import { MATURITY_KINDS, type MaturityKind } from "../../rules/kid/kid";
import { type Perk, PERK_TERMS, type PerkTerms } from "../../rules/kid/perk";
import {
  choice,
  count,
  type Field,
  fieldsFor,
  list,
  record,
  rich,
  type Schema,
  text,
  translatable,
} from "../shared/fields";
import { plainOf } from "../shared/rich";
import { modelAs } from "../shared/storage";
import { type Stored, StoredModel } from "../shared/stored";

export function dotsField(): Field<Dots> {
  return record<Dots>(recordOf(ACTIONS, () => count(0, { max: MOST_DOTS })));
}

interface PlaybookData extends Stored {
  description: string;
  question: string;
  /** For a kid to choose from, and to put to the other players. */
  friends: string[];
  rivals: string[];
  questions: string[];
  dots: Dots;
  /** Items, by uuid. */
  abilities: string[];
  gear: string[];
}

export interface PlaybookModel extends PlaybookData {}

export class PlaybookModel extends StoredModel<Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["IDLE.Playbook"];

  static override defineSchema(): Schema<PlaybookData> {
    return {
      ...super.defineSchema(),
      description: rich(),
      question: translatable(),
      friends: list(translatable()),
      rivals: list(translatable()),
      questions: list(translatable()),
      dots: dotsField(),
      abilities: list(text()),
      gear: list(text()),
    };
  }
}

/** The uuid of the first playbook by name, in the world or a compendium, that lists all these abilities. Blank if none does. */
export async function findPlaybookWith(abilities: readonly string[]): Promise<string> {
  if (abilities.length === 0) return "";
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.index.some((entry) => "type" in entry && entry.type === "playbook"),
  );
  const inPacks: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const matches = [...game.items, ...inPacks.flat()]
    .filter((item) => item instanceof Item)
    .filter((item) => {
      const listed = modelAs(PlaybookModel, item)?.abilities ?? [];
      return abilities.every((ability) => listed.includes(ability));
    });
  return matches.toSorted((a, b) => a.name.localeCompare(b.name))[0]?.uuid ?? "";
}

export interface PerkData extends Stored, PerkTerms, Pick<Perk, "source" | "usedOn"> {
  /** The id that the rules know it by, when that would not do as a document's. */
  key: string;
}

export interface PerkModel extends PerkData {
  /** Its saved description as plain text. The rules read that often, so it is parsed once. */
  words: string;
}

/** Abilities and gear, in the world or on a character. */
export class PerkModel extends StoredModel<Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["IDLE.Perk"];

  static override defineSchema(): Schema<PerkData> {
    return {
      ...super.defineSchema(),
      ...fieldsFor(PERK_TERMS, "IDLE.Perk"),
      description: rich(),
      source: text(),
      usedOn: count(),
      key: text(),
    };
  }

  override prepareBaseData(): void {
    this.words = plainOf(this.description);
  }
}

interface MaturityData extends Stored {
  description: string;
  kind: MaturityKind;
}

export interface MaturityModel extends MaturityData {}

export class MaturityModel extends StoredModel<Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["IDLE.MaturityItem"];

  static override defineSchema(): Schema<MaturityData> {
    return { ...super.defineSchema(), description: rich(), kind: choice(MATURITY_KINDS) };
  }
}
