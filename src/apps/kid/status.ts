import { Commands } from "../../commands/builders";
import { t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { seatOf } from "../../rules/day-stack/stack";
import { capacity, caresClock, GROWING_UP, IDLE_HOURS, idleLeft, type Kid, midnightLeft } from "../../rules/kid/kid";
import { correction } from "../character/corrections";
import { fatigueBadges } from "../day-stack/members";
import { termBadge, type TermName } from "../shared/badges";
import { type Button, button, commandButton, iconButton } from "../shared/buttons";
import { promptsOf } from "../shared/prompts";
import { type Track, track } from "../shared/tracks";
import { Actions } from "../shared/ui-actions";
import { undoArrow } from "../shared/undo";
import { whereBadges } from "./member";
import { choreButton, homecomingPrice, hoursKept, unlessNoMidnight } from "./prompts";

/** Makes a track for one actor, which only its owner can change. */
export type Tracks = (look: string, label: string, marks: number, size: number, name: string, key?: string) => Track;

export function tracksOf(who: string, editable: boolean): Tracks {
  return (look, label, marks, size, name, key) =>
    track(look, label, marks, size, editable ? correction(who, name, key) : null);
}

export function choreOrAsk(state: State, kid: string): Button {
  if (game.user.isGM || !seatOf(state, kid)) return choreButton(state, kid, t("IDLE.Command.chore"));
  const tip = t("IDLE.Term.chore.hint");
  return unlessNoMidnight(
    state,
    kid,
    commandButton(state, t("IDLE.Command.askChore"), Commands.askChore({ kid }), { tip }),
  );
}

function homeButtons(state: State, who: string, kid: Kid): Button[] {
  // While a question is open, its own answers are the only way on.
  if (kid.question || kid.retired) return [];
  if (kid.where === "home") {
    const back = game.user.isGM
      ? [commandButton(state, t("IDLE.Command.bringBack"), Commands.bringBack({ kid: who }))]
      : [];
    return [choreOrAsk(state, who), ...back];
  }
  const price = homecomingPrice(state, who) || hoursKept(state, Commands.goHome({ kid: who })) || undefined;
  return [
    commandButton(state, t("IDLE.Command.goHome"), Commands.goHome({ kid: who }), {
      icon: "home",
      price,
      tip: t("IDLE.Term.home.hint"),
    }),
  ];
}

/** The top of the sheet: Hours, Cares, where the kid is, and what waits on them. */
export function statusContext(state: State, who: string, kid: Kid, tracks: Tracks): object {
  const term = (name: TermName): string => t(`IDLE.Term.${name}.name`);
  const clock = caresClock(kid);
  const where = iconButton("pencil", t("IDLE.Command.setWhere"), Actions.setWhere({ kid: who }));
  return {
    playbook: kid.playbook,
    badges: [
      ...whereBadges(kid),
      ...fatigueBadges(state, who),
      ...(kid.setUp ? [termBadge("setUp", "out")] : []),
      ...(kid.nextHours > 0 ? [termBadge("trouble", "warning")] : []),
    ],
    tools: [...(game.user.isGM ? [where] : []), undoArrow(who)],
    home: homeButtons(state, who, kid),
    idle: {
      ...tracks("sun", term("idle"), kid.idle, capacity(kid), "idle"),
      lost: Array.from({ length: IDLE_HOURS - capacity(kid) }, () => 0),
    },
    idleLeft: t("IDLE.Count.left", { count: idleLeft(kid) }),
    midnight: tracks("moon", term("midnight"), kid.midnight, state.options.midnight, "midnight"),
    midnightLeft: t("IDLE.Count.left", { count: midnightLeft(kid, state.options) }),
    cares: clock && tracks("clock", term("cares"), kid.cares, clock, "cares"),
    markCare: button(t("IDLE.Command.care"), { command: Commands.care({ kid: who }) }, { look: "quiet", icon: "plus" }),
    // Its last box is never marked: filling it empties the track.
    growing: state.options.growingUp !== "off" && {
      ...tracks("box", term("growing"), kid.growing, GROWING_UP - 1, "growing"),
      last: true,
    },
    prompts: promptsOf(state, who),
  };
}
