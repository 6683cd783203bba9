import { ACTIONS, type Dots, MOST_DOTS, recordOf } from "../rules/kid/actions";
import { BONUSES, GAINS, type Perk, USE_LIMITS, WHENS } from "../rules/kid/kid";
import { LIMITS } from "../rules/limits";
import type { Debt } from "../rules/place/place";
import { choice, count, type Field, type FieldsOf, list, record, text } from "./fields";

/** What an ability or a piece of gear does, on its item and on a kid's copy alike. */
export type Knack = Omit<Perk, "id" | "source" | "kind" | "name" | "img" | "usedOn">;

export function knackFields(): FieldsOf<Knack> {
  return {
    description: text(),
    bonus: choice(BONUSES),
    actions: list(choice(ACTIONS)),
    gain: choice(GAINS),
    amount: count(1, { max: LIMITS.score }),
    hours: count(0, { max: LIMITS.hours }),
    cares: count(0, { max: 1 }),
    limit: choice(USE_LIMITS),
    when: choice(WHENS),
  };
}

export function dotsField(): Field {
  return record<Dots>(recordOf(ACTIONS, () => count(0, { max: MOST_DOTS })));
}

export function debtsField(): Field {
  return list(record<Debt>({ id: text(), lender: text(), name: text(), owed: count() }));
}

/** For each part that commands change, the id of the last command that did. */
export function stampsField(parts: readonly string[]): Field {
  return record(recordOf(parts, text));
}
