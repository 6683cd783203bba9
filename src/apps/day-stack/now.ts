// The top of the tracker and of the stage: what is happening, and when.

import { chipName, deadlineHeadline, momentName, periodName, wayName, weekdayName } from "../../i18n/day-stack";
import { nameOf, timeName } from "../../i18n/names";
import { joined, t, withAside } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { hoursName } from "../../i18n/world-clock";
import { membersOut } from "../../play/party";
import {
  ALL_SLOTS,
  dayOf,
  type Period,
  periodOf,
  PERIODS,
  type SceneKind,
  slotOf,
  SLOTS,
  slotsIn,
  usualAt,
} from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { currentScene, hasFallen, type Seat, type Stack, timeLeft } from "../../rules/day-stack/stack";
import { isAfield, scenesLeft, wayOf } from "../../rules/day-stack/travel";

/** A deadline with no more scenes left than this is shown as close. */
const CLOSE_SCENES = 3;

interface Chip {
  kind: SceneKind;
  played: boolean;
  /** It is the next to be played. */
  top: boolean;
  label: string;
}

interface DeadlineView {
  /** "The Regatta, Sunday afternoon". */
  headline: string;
  moment: string;
  left: string;
  close: boolean;
  hidden: boolean;
}

/** The context of the `idle-now` partial, with the name and deadline that are shown beside it. */
export interface NowContext {
  name: string;
  goal: string;
  sky: Period;
  /** Nothing before the first scene. */
  kind: SceneKind | undefined;
  scene: string;
  period: string;
  day: string;
  company: string[];
  deadline: DeadlineView | null;
}

/** What is left of today. */
export interface DayContext {
  next: number;
  periods: { name: string; chips: Chip[] }[];
  /** The chips that are left, the bottom one first. */
  pile: SceneKind[];
  pileLabel: string;
}

/** Today's chips, one for each slot. Those played show what was played in them. */
function chipsOf(stack: Stack): Chip[] {
  const { next, chips, day } = stack;
  return ALL_SLOTS.map((slot) => {
    const usual = usualAt(slot, day);
    const scenesAgo = slotOf(next) - slot;
    const played = scenesAgo > 0;
    const kind = played ? (chips.at(-scenesAgo) ?? usual) : usual;
    const label = t(played ? "IDLE.Stack.chipPlayed" : "IDLE.Stack.chipLeft", {
      time: timeName(slot),
      scene: chipName(stack, slot, kind),
    });
    return { kind, played, top: scenesAgo === 0, label };
  });
}

function deadlineOf(stack: Stack): DeadlineView | null {
  const left = timeLeft(stack);
  if (!left || !stack.deadline || (stack.deadlineHidden && !game.user.isGM)) return null;
  const counts = { count: left.scenes, encounters: t("IDLE.Stack.leftWith", { count: left.encounters }) };
  const noneLeft = t(hasFallen(stack) ? "IDLE.Stack.fallen" : "IDLE.Stack.lastScene");
  return {
    headline: deadlineHeadline(stack, stack.deadline, currentScene(stack)),
    moment: momentName(stack.deadline),
    left: left.scenes > 0 ? t("IDLE.Stack.left", counts) : noneLeft,
    close: left.scenes <= CLOSE_SCENES,
    hidden: stack.deadlineHidden,
  };
}

/** Who is where, a line for each party. */
function companyLines(state: State): string[] {
  const parties = new Map<string, { seat: Seat; members: string[] }>();
  for (const seat of membersOut(state)) {
    const key = seat.place || JSON.stringify(wayOf(state, seat));
    parties.set(key, { seat, members: [...(parties.get(key)?.members ?? []), seat.id] });
  }
  return [...parties.values()].map(({ seat, members }) => {
    const isEveryone = members.length === state.adventure?.stack.members.length;
    const who = isEveryone && members.length > 1 ? t("IDLE.Now.everyone") : joined(members.map(nameOf));
    // The place comes first, since a long line loses its end.
    if (seat.place) return isEveryone ? nameOf(seat.place) : headline(nameOf(seat.place), who);
    if (!isAfield(state, seat)) return who;
    const count = scenesLeft(state, seat);
    const left = count > 0 ? t("IDLE.Way.left", { count }) : t("IDLE.Way.nearly");
    return headline(who, withAside(wayName(wayOf(state, seat).to), left));
  });
}

export function nowContext(state: State, stack: Stack): NowContext {
  const at = currentScene(stack);
  const kind = stack.chips.at(-1);
  const day = t("IDLE.Story.day", { day: dayOf(at), weekday: weekdayName(stack, at) });
  return {
    name: stack.name,
    goal: stack.goal,
    sky: periodOf(at),
    kind,
    scene: kind ? chipName(stack, at, kind) : t("IDLE.Now.ready"),
    period: periodName(at),
    day: state.worldClock ? t("IDLE.WorldTime.day", { day, hours: hoursName(at) }) : day,
    company: kind ? companyLines(state) : [],
    deadline: deadlineOf(stack),
  };
}

export function dayContext(stack: Stack): DayContext {
  const { next } = stack;
  const chips = chipsOf(stack);
  return {
    next,
    periods: PERIODS.map((period) => ({
      name: t(`IDLE.Period.${period}`),
      chips: slotsIn(period).flatMap((slot) => chips[slot - 1] ?? []),
    })),
    pile: chips.flatMap(({ kind, played }) => (played ? [] : kind)).toReversed(),
    pileLabel: t("IDLE.Stack.pile", { count: SLOTS - slotOf(next) + 1 }),
  };
}
