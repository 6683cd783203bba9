import { actorAt } from "../../data/shared/lookup";
import { nameOf, pictureOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { whoIsWhere } from "../../play/party";
import type { State } from "../../rules/core/state";
import { isAway } from "../../rules/day-stack/member";
import { fatigueOn, placeOf, type Seat } from "../../rules/day-stack/stack";
import type { Badge } from "../shared/badges";
import type { Button } from "../shared/buttons";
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
  /** The name of the menu that its prompts and tools are folded into, if they are. */
  folded?: string;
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
  // The top of the tracker says where a party is that has kept together.
  const place = whoIsWhere(state).size > 1 ? placeOf(rulebook(), state, who) : "";
  return {
    ...memberHeading(who),
    away: !actorAt(who) || isAway(rulebook(), state, who),
    badges: [...(view?.badges(state, who) ?? []), ...fatigueBadges(state, who)],
    place: place && nameOf(place),
    tools: view?.tools?.(state, who) ?? [],
    prompts: view?.prompts?.(state, who),
  };
}

function pressable(buttons: readonly Button[] = []): Button[] {
  return buttons.filter(({ refused }) => !refused);
}

/** The GM's tracker has no room for a prompt on every row. A player's shows only what can be pressed. */
export function trackerRow(state: State, seat: Seat): MemberRow {
  const row = memberRow(state, seat);

  if (game.user.isGM)
    return row.prompts?.length ? { ...row, folded: t("IDLE.Stack.waitsOn", { name: row.name }) } : row;
  const prompts = row.prompts
    ?.map((prompt) => ({ ...prompt, buttons: pressable(prompt.buttons) }))
    .filter(({ isOffer, buttons }) => !isOffer || buttons.length > 0);
  return { ...row, tools: pressable(row.tools), prompts };
}
