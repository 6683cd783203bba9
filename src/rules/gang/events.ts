import type { EventTable } from "../core/events";

export type GangLine = { who: string } & (
  | { type: "joinedGang" | "leftGang"; gang: string }
  | { type: "tin"; gang: string; by: number; left: number }
  | { type: "strained" | "grownApart"; friend: string }
);

export const GANG_EVENTS: EventTable<never, GangLine> = {
  joinedGang: { look: "good" },
  leftGang: { look: "plain" },
  tin: { look: "plain" },
  strained: { look: "warning", told: true },
  grownApart: { look: "news", told: true },
};

declare module "../core/rulebook" {
  interface Features {
    gang: { headers: never; lines: GangLine; refusals: "notInGang" | "alreadyInGang" };
  }
}
