import type { Adventure } from "./day/stack";
import type { Hero } from "./hero/hero";
import type { Kid } from "./kid/kid";
import type { Options } from "./options";
import type { Place } from "./place/place";

/** All that the rules know. Kids, heroes and places are named by an id that the rules never look into. */
export interface State {
  options: Options;
  kids: Record<string, Kid>;
  /** Heroes and NPCs, who play by the same rules. */
  heroes: Record<string, Hero>;
  places: Record<string, Place>;
  adventure: Adventure | null;
}

export interface Sender {
  gm: boolean;
  owns: (actor: string) => boolean;
}

export const GM: Sender = { gm: true, owns: () => true };

/** An id may come from anywhere, and "constructor" is nobody. */
export function find<Thing>(things: Record<string, Thing>, id: string): Thing | undefined {
  return Object.hasOwn(things, id) ? things[id] : undefined;
}
