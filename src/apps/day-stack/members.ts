import { Commands } from "../../commands/builders";
import { actorAt } from "../../data/shared/lookup";
import { nameOf, pictureOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { isAway } from "../../rules/day-stack/member";
import { fatigueOn, placeOf, type Seat } from "../../rules/day-stack/stack";
import type { Badge } from "../shared/badges";
import { button, iconButton } from "../shared/buttons";
import { Actions } from "../shared/ui-actions";
import { memberViewOf } from "./member-views";

export function fatigueBadges(state: State, who: string): Badge[] {
  const count = isAway(rulebook(), state, who) ? 0 : fatigueOn(state, who);
  return count > 0
    ? [{ look: "warning", text: t("IDLE.Event.fatigue", { count }), tip: t("IDLE.Term.fatigue.hint") }]
    : [];
}

export function memberRow(state: State, { id: who }: Seat): object {
  const actor = actorAt(who);
  const view = memberViewOf(state, who);
  const name = nameOf(who);
  const place = placeOf(rulebook(), state, who);
  const remove = iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.removeMember({ actor: who }) });
  return {
    name,
    img: pictureOf(who),
    open: actor?.visible && button(name, Actions.openSheet({ uuid: who })).click,
    away: !actor || isAway(rulebook(), state, who),
    badges: [...(view?.badges(state, who) ?? []), ...fatigueBadges(state, who)],
    place: place && nameOf(place),
    tools: [...(view?.tools?.(state, who) ?? []), ...(game.user.isGM ? [remove] : [])],
    prompts: view?.prompts?.(state, who),
  };
}
