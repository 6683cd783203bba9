import { maturityName } from "../../play/lines";
import { nameOf, type Names } from "../../play/names";
import { signed, t } from "../../play/words";
import type { PoolRoll, Source } from "../../rules/dice";

export interface Die {
  face: number;
  kept: boolean;
  label: string;
}

/** Two 6s of a critical are both kept. */
export function diceOf(faces: readonly number[], roll?: PoolRoll): Die[] {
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

export function sourcesOf(sources: readonly Source[], names: Names = nameOf): SourceView[] {
  return sources.map(({ why, amount, name = "", who = "", kind }, index) => ({
    label: t(`IDLE.Source.${why}`, {
      name: kind ? maturityName(kind, name) : name || t("IDLE.Field.modifier"),
      who: names(who),
    }),
    amount: index === 0 ? String(amount) : signed(amount),
    down: amount < 0,
  }));
}
