import { SYSTEM } from "../data/system";

/** What one of our writes tells every client's hooks, through its options. */
export interface Mark {
  /** The same command has another document to write. */
  more?: boolean;
  /** The card that is about to show this command's dice. */
  dice?: string;
  /** The receipt that has just joined a card. */
  receipt?: string;
}

export function marked(mark: Mark): object {
  return { [SYSTEM]: mark };
}

export function markOn(options: object): Mark | undefined {
  return Reflect.get(options, SYSTEM);
}
