import { partsOfFeatures } from "../../installed";
import type { State } from "../../rules/core/state";
import type { Badge } from "../shared/badges";
import type { Button } from "../shared/buttons";
import type { Prompt } from "../shared/prompts";
import type { UiAction } from "../shared/ui-actions";

// All that the Day Stack's windows know of a kind of member, and what other features add to the tracker.

export interface MemberView {
  /** Those of this kind who could go on an adventure. */
  candidates(state: State): string[];
  includes(state: State, who: string): boolean;
  badges(state: State, who: string): Badge[];
  /** Between adventures: their downtime, and what they still owe. */
  between?(state: State, who: string): Badge[];
  /** The buttons on their row. */
  tools?(state: State, who: string): Button[];
  /** What this user is asked on their row. */
  prompts?(state: State, who: string): Prompt[];
  /** An adventure that has no ready characters asks before it starts with any of these. */
  unusual?: true;
  /** Whether the world's settings give this kind a curfew. Left out by a kind that never keeps one. */
  hasCurfew?: (state: State) => boolean;
  /** The actors that stand for a group which they are in, such as a gang. */
  groupsOf?(state: State, who: string): string[];
  /** Starts a place's test. */
  test(who: string, about: { test: string; modifier: number }): UiAction;
}

export function candidates(state: State): string[] {
  return partsOfFeatures("memberView").flatMap((view) => view.candidates(state));
}

export function memberViewOf(state: State, who: string): MemberView | undefined {
  return partsOfFeatures("memberView").find((view) => view.includes(state, who));
}

export interface TrackerTools {
  /** For everyone, at any time. */
  always?(): Button[];
  /** For the GM, during an adventure. */
  running?(): Button[];
  /** For the GM, between adventures: ways to start one, and anything else. */
  starts?(): Button[];
  between?(): Button[];
  /** A row of buttons for each adventure that is ready to start. */
  prepared?(): Button[][];
}

export function addedTools(when: "always" | "running" | "starts" | "between"): Button[] {
  return partsOfFeatures("trackerTools").flatMap((tools) => tools[when]?.() ?? []);
}
