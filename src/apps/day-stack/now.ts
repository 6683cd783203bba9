import { momentName, periodName, sceneName, timeName, weekdayName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { joined, t } from "../../i18n/translate";
import { whoIsWhere } from "../../play/party";
import { dayOf, OPTIMAL_DAY, periodOf, PERIODS, slotOf, SLOTS, slotsIn } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { currentScene, hasFallen, type Stack, timeLeft } from "../../rules/day-stack/stack";

// The top of the tracker and of the stage: what is happening, and when.

/** Today's twelve chips. Those played show what was played in them. */
function chipsOf({ next, chips }: Stack): object[] {
  const top = slotOf(next);
  return OPTIMAL_DAY.map((usual, index) => {
    const played = index + 1 < top;
    const kind = (played && chips[chips.length - top + index + 1]) || usual;
    const label = t(played ? "IDLE.Stack.chipPlayed" : "IDLE.Stack.chipLeft", {
      time: timeName(index + 1),
      scene: sceneName(kind),
    });
    return { kind, played, top: index + 1 === top, label };
  });
}

export function deadlineOf(stack: Stack): { moment: string; left: string; close: boolean; hidden: boolean } | null {
  const left = timeLeft(stack);
  if (!left || !stack.deadline || (stack.deadlineHidden && !game.user.isGM)) return null;
  const counts = { count: left.scenes, encounters: t("IDLE.Stack.leftWith", { count: left.encounters }) };
  return {
    moment: momentName(stack.deadline),
    left:
      left.scenes > 0
        ? t("IDLE.Stack.left", counts)
        : t(hasFallen(stack) ? "IDLE.Stack.fallen" : "IDLE.Stack.lastScene"),
    close: left.scenes <= 3,
    hidden: stack.deadlineHidden,
  };
}

function company(state: State): string[] {
  const parties = [...whoIsWhere(state)];
  const isEveryone = parties.length === 1 && parties[0]?.[1].length === state.adventure?.stack.members.length;
  return parties.map(([place, members]) => {
    const who = isEveryone && members.length > 2 ? t("IDLE.Now.everyone") : joined(members.map(nameOf));
    return place ? t("IDLE.Now.at", { who, place: nameOf(place) }) : who;
  });
}

/** The context of the `idle-now` partial. */
export function nowContext(state: State, stack: Stack): object {
  const at = currentScene(stack);
  const kind = stack.chips.at(-1);
  return {
    name: stack.name,
    sky: periodOf(at),
    kind,
    scene: kind ? sceneName(kind) : t("IDLE.Now.ready"),
    period: periodName(at),
    day: t("IDLE.Story.day", { day: dayOf(at), weekday: weekdayName(stack, at) }),
    company: kind ? company(state) : [],
    deadline: deadlineOf(stack),
  };
}

/** What is left of today. */
export function dayContext(stack: Stack): object {
  const { next } = stack;
  const chips = chipsOf(stack);
  return {
    next,
    periods: PERIODS.map((period) => ({
      name: t(`IDLE.Period.${period}`),
      chips: slotsIn(period).map((slot) => chips[slot - 1]),
    })),
    pile: OPTIMAL_DAY.slice(slotOf(next) - 1).toReversed(),
    pileLabel: t("IDLE.Stack.pile", { count: SLOTS - slotOf(next) + 1 }),
  };
}
