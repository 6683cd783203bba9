// Plays a schedule by the real `scene` and `work` commands, to check what the planner says of money.
import { decide } from "../../../src/rules/core/decide";
import { eventsOf } from "../../../src/rules/core/events";
import type { SceneKind } from "../../../src/rules/core/slots";
import type { State } from "../../../src/rules/core/state";
import { memberAt } from "../../../src/rules/day-stack/member";
import { type Finances, purseOf, wagesAmong } from "../../../src/rules/day-stack/budget";
import { jobsAt } from "../../../src/rules/day-stack/work";
import { RULEBOOK } from "../../../src/rules/idle-hours";

const membersOf = (state: State) => state.adventure!.stack.members.map(({ id }) => id);

export function financesOf(state: State, goal = 0): Finances {
  return {
    purses: membersOf(state).map((who) => ({ ...purseOf(state, who, memberAt(RULEBOOK, state, who)!), goal })),
    wageAt: wagesAmong(state, Object.keys(state.places)) ?? (() => 0),
  };
}

export interface Life {
  state: State;
  worked: number[];
  /** Who went without a Meal or a bed, and when. */
  wants: string[];
}

function played(state: State, command) {
  const decision = decide(RULEBOOK, state, command);
  if (!decision.ok) throw new Error(`${command.type} was refused: ${decision.refusal.code}`);
  return decision;
}

/** Each way to play the next scene: with no work, and then at every job that is to be had. */
function waysOn({ state, worked, wants }: Life, kind: SceneKind): Life[] {
  const at = state.adventure!.stack.next;
  const idle = played(state, { type: "scene", kind });
  const missed = eventsOf(idle.events, "noMeans", "noLodging").map(({ who }) => `${who} ${at}`);
  const jobs = Object.keys(kind === "encounter" ? state.places : {}).flatMap((place) =>
    jobsAt(state, place, at).map(({ entry }) => {
      const there = played(state, { type: "scene", kind, place }).state;
      return { state: played(there, { type: "work", place, entry: entry.id }).state, worked: [...worked, at], wants };
    }),
  );
  return [{ state: idle.state, worked, wants: [...wants, ...missed] }, ...jobs];
}

export const moneyOf = ({ state }: Life) => membersOf(state).map((who) => memberAt(RULEBOOK, state, who)!.money);

/** Every way through these scenes. */
export function everyLife(state: State, scenes: SceneKind[]): Life[] {
  return scenes.reduce(
    (lives, kind) => lives.flatMap((life) => waysOn(life, kind)),
    [{ state, worked: [], wants: [] }],
  );
}

/** The one way that takes the best paid job in these scenes, and works in no other. */
export function lifeWith(state: State, scenes: SceneKind[], isWork: (at: number) => boolean): Life {
  const start: Life = { state, worked: [], wants: [] };
  return scenes.reduce((life, kind) => {
    const ways = waysOn(life, kind);
    if (!isWork(life.state.adventure!.stack.next)) return ways[0]!;
    return ways.toSorted((a, b) => moneyOf(b)[0]! - moneyOf(a)[0]!)[0]!;
  }, start);
}
