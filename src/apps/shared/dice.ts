import { nameOf, type Names } from "../../i18n/names";
import { signed, t } from "../../i18n/translate";
import type { PoolRoll, Source } from "../../rules/core/dice";

export interface Die {
  face: number;
  kept: boolean;
  label: string;
}

/** Two 6s of a critical are both kept. */
export function facesOf(faces: readonly number[], roll?: PoolRoll): Die[] {
  return faces.map((face, index) => {
    const kept = !roll || (face === roll.kept && (roll.outcome === "critical" || faces.indexOf(face) === index));
    return { face, kept, label: t(roll && kept ? "IDLE.Card.keptDie" : "IDLE.Card.die", { face }) };
  });
}

export interface SourceView {
  label: string;
  amount: string;
  down: boolean;
}

/** `nameFor` names a source that the sender did not. */
export function sourcesOf(
  sources: readonly Source[],
  names: Names = nameOf,
  nameFor: (source: Source) => string | undefined = () => undefined,
): SourceView[] {
  return sources.map((source, index) => ({
    label: t(`IDLE.Source.${source.why}`, {
      name: source.name || nameFor(source) || t("IDLE.Field.modifier"),
      who: names(source.who ?? ""),
    }),
    amount: index === 0 ? String(source.amount) : signed(source.amount),
    down: source.amount < 0,
  }));
}
