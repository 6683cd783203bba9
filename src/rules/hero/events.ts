import type { EventTable } from "../core/events";
import type { Attempt, Verdict } from "./hero";

export type TestEvent =
  | { type: "test" | "luck"; who: string; attempt: Attempt; success: boolean; atWork?: true; job?: string }
  | { type: "challenge"; who: string; id: string; attempt: Attempt }
  | { type: "opposed"; who: string; attempt: Attempt; opponent: string; answer: Attempt; verdict: Verdict };

export type HeroLine = { who: string } & (
  { type: "drained" | "recovered" | "fullUp" | "luckSpent"; count: number } | { type: "collapsed" | "withdrawn" }
);

const TEST = { tone: "header", hook: "roll" } as const;

export const HERO_EVENTS: EventTable<TestEvent, HeroLine> = {
  test: TEST,
  luck: TEST,
  challenge: { ...TEST, waits: true },
  opposed: TEST,
  drained: { tone: "cost", quoted: true, priced: true, tally: "total" },
  recovered: { tone: "good", priced: true, tally: "total" },
  fullUp: { tone: "plain", priced: true },
  luckSpent: { tone: "cost" },
  collapsed: { tone: "warning", priced: true },
  withdrawn: { tone: "plain" },
};

declare module "../core/rulebook" {
  interface Features {
    hero: { headers: TestEvent; lines: HeroLine; refusals: never };
  }
}
