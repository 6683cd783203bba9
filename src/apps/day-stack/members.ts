import { Commands } from "../../commands/builders";
import { actorAt } from "../../data/shared/lookup";
import { nameOf, pictureOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { isAway } from "../../rules/day-stack/member";
import { fatigueOn, placeOf, type Seat } from "../../rules/day-stack/stack";
import type { Badge } from "../shared/badges";
import { type Button, iconButton } from "../shared/buttons";
import type { Prompt } from "../shared/prompts";
import { Actions } from "../shared/ui-actions";
import { memberViewOf } from "./member-views";

/** The context of the `idle-member` partial. Between adventures it has only what is not optional. */
export interface MemberRow {
  name: string;
  img: string | undefined;
  /** The `Click` that opens their sheet, for a user who may see it. */
  open: string | undefined;
  badges: Badge[];
  away?: boolean;
  place?: string;
  tools?: Button[];
  prompts?: Prompt[] | undefined;
}

export function fatigueBadges(state: State, who: string): Badge[] {
  const count = isAway(rulebook(), state, who) ? 0 : fatigueOn(state, who);
  if (count <= 0) return [];
  return [{ look: "warning", text: t("IDLE.Event.fatigue", { count }), tip: t("IDLE.Term.fatigue.hint") }];
}

/** Who a row is about. */
export function memberHeading(who: string): Pick<MemberRow, "name" | "img" | "open"> {
  const open = actorAt(who)?.visible ? JSON.stringify(Actions.openSheet({ uuid: who })) : undefined;
  return { name: nameOf(who), img: pictureOf(who), open };
}

export function memberRow(state: State, { id: who }: Seat): MemberRow {
  const view = memberViewOf(state, who);
  const name = nameOf(who);
  const place = placeOf(rulebook(), state, who);
  const remove = iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.removeMember({ actor: who }) });
  return {
    ...memberHeading(who),
    away: !actorAt(who) || isAway(rulebook(), state, who),
    badges: [...(view?.badges(state, who) ?? []), ...fatigueBadges(state, who)],
    place: place && nameOf(place),
    tools: [...(view?.tools?.(state, who) ?? []), ...(game.user.isGM ? [remove] : [])],
    prompts: view?.prompts?.(state, who),
  };
}
