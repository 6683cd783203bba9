// What the page's address asks for.
import { readDoubts, type Doubt } from "../common/doubts.ts";
import { isSeat, SEATS, type Seat } from "../common/seats.ts";

/** The one system and world that are seeded with the sample adventure. Any other starts empty. */
export const SAMPLE_SYSTEM = "idle-hours";
export const SAMPLE_WORLD = "sample";

export interface Address {
  seat: Seat;
  generation: 13 | 14;
  world: string;
  lang: string;
  /** Milliseconds that each message to or from the server takes. */
  lag: number;
  doubts: Doubt[];
  /** Set on the hidden frame that seeds a new world. */
  seeding: boolean;
}

export function readAddress(): Address {
  const query = new URLSearchParams(location.search);
  const seat = query.get("seat") ?? "gm";
  const generation = Number(query.get("version") ?? 13);
  if (!isSeat(seat)) throw new Error(`There is no seat "${seat}". The seats are ${Object.keys(SEATS).join(", ")}.`);
  if (generation !== 13 && generation !== 14)
    throw new Error(`There is no version "${query.get("version")}". Use 13 or 14.`);
  const lag = Number(query.get("lag"));
  if (!(lag >= 0 && lag <= 60_000)) throw new Error(`A lag is 0 to 60000 milliseconds, not "${query.get("lag")}".`);
  return {
    seat,
    lag,
    doubts: readDoubts(query.get("doubts") ?? ""),
    generation,
    world: query.get("world") ?? SAMPLE_WORLD,
    lang: query.get("lang") ?? "en",
    seeding: query.has("seeding"),
  };
}

export function addressWith(changes: Record<string, string>): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) url.searchParams.set(name, value);
  return url.href;
}
