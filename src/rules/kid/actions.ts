import type { Outcome } from "../core/dice";
import type { Options } from "../core/state";

/** Named by their order, because each action set has its own words for them. */
export const ATTRIBUTES = ["first", "second", "third"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ACTION_SETS = {
  blades: {
    first: ["hunt", "study", "survey", "tinker"],
    second: ["finesse", "prowl", "skirmish", "wreck"],
    third: ["attune", "command", "consort", "sway"],
  },
  sunlight: {
    first: ["invent", "research", "talk"],
    second: ["scrap", "scramble", "sneak"],
    third: ["share", "dream", "tantrum"],
  },
} as const;

export type ActionSet = Options["actionSet"];
export type Action = (typeof ACTION_SETS)[ActionSet][Attribute][number];
export type Dots = Record<Action, number>;

export function actionsOf(set: ActionSet, attribute?: Attribute): Action[] {
  const attributes = attribute ? [attribute] : ATTRIBUTES;
  return attributes.flatMap((each): readonly Action[] => ACTION_SETS[set][each]);
}

export const ACTIONS: readonly Action[] = [...actionsOf("blades"), ...actionsOf("sunlight")];

export const MOST_DOTS = 4;
export const STARTING_DOTS = { total: 7, each: 2 } as const;

export function attributeOf(set: ActionSet, action: Action): Attribute | undefined {
  return ATTRIBUTES.find((attribute) => actionsOf(set, attribute).includes(action));
}

/** An attribute is rated by how many of its actions have any dot. */
export function rating(dots: Dots, set: ActionSet, attribute: Attribute): number {
  return actionsOf(set, attribute).filter((action) => dots[action] > 0).length;
}

/** From worst to best. */
export const POSITIONS = ["desperate", "risky", "controlled"] as const;
export type Position = (typeof POSITIONS)[number];

export const EFFECTS = ["zero", "limited", "standard", "great", "extreme"] as const;
export type Effect = (typeof EFFECTS)[number];

/** How far a roll ticks a clock: progress by its effect, or on a bad outcome trouble by its position. */
export function ticksFor(outcome: Outcome, position: Position, effect: Effect): number {
  return outcome === "bad" ? POSITIONS.length - POSITIONS.indexOf(position) : EFFECTS.indexOf(effect);
}

export const XP_TRACKS = [...ATTRIBUTES, "playbook"] as const;
export type XpTrack = (typeof XP_TRACKS)[number];

export function xpSize(track: XpTrack): number {
  return track === "playbook" ? 8 : 6;
}
