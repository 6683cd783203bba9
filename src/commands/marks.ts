import { PACKAGE } from "../data/shared/package";

/** What one of our writes tells every client's hooks, through its options. */
export interface Mark {
  /** The cards that are about to show its dice. */
  dice?: string[];
  /** The receipts that have just joined a card. */
  receipts?: string[];
}

export function marked(mark: Mark): object {
  return { [PACKAGE]: structuredClone(mark) };
}

export function markOn(options: object): Mark | undefined {
  return Reflect.get(options, PACKAGE);
}
