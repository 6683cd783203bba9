import { PACKAGE } from "../data/shared/package";

/** Who makes a write: the leader, a user who plays a command with no GM, or anyone else, by hand. */
export type Writer = "leader" | "alone" | "hand";

/** What one of our writes tells every client's hooks, through its options. */
export interface Mark {
  /** The cards that are about to show its dice. */
  dice?: string[];
  /** The receipts that have just joined a card. */
  receipts?: string[];
  /** Only a command's write has one. */
  writer?: Writer;
  /** The id of the batch that it carries out. */
  batch?: string;
}

/** The options that put this mark on a write. */
export function marked(mark: Mark): object {
  return { [PACKAGE]: structuredClone(mark) };
}

export function markOn(options: object): Mark | undefined {
  const marks: { [PACKAGE]?: Mark } = options;
  return marks[PACKAGE];
}
