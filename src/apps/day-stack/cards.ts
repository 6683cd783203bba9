import { momentName, partyName } from "../../i18n/day-stack";
import { pictureOf } from "../../i18n/names";
import { joined, t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import type { StackHeader, StackLine } from "../../rules/day-stack/events";
import { type Button, button } from "../shared/buttons";
import type { CardHeader, EventView } from "../shared/event-views";
import { partyAt, testButtons, testName } from "./places";

/** For the GM, on the card of a roll. */
export function tickButtons(state: State, by: number, receipt: string): Button[] {
  if (!game.user.isGM || !state.adventure) return [];
  return [button(t("IDLE.Command.tickClock"), { ui: "tickClock", about: { by, once: `tick ${receipt}` } })];
}

export const STACK_VIEW: EventView<StackHeader, StackLine> = {
  header(event, names): Partial<CardHeader> {
    if (event.type === "revealed") {
      return { img: pictureOf(event.place), prose: [event.text, joined(event.names), testName(event)].filter(Boolean) };
    }
    const rows = event.parties.map((party) => ({
      who: joined(party.members.map(names)),
      text: partyName(party, names),
    }));
    const chip = rows.length === 1 ? event.parties[0]?.kind : undefined;
    return { subtitle: momentName(event.at), chip: chip ?? event.kind, rows: rows.length > 1 ? rows : [] };
  },

  offers(state, event): Button[] {
    const isTest = event.type === "revealed" && (event.test || event.modifier);
    return isTest ? testButtons(state, partyAt(state, event.place), event) : [];
  },
};
