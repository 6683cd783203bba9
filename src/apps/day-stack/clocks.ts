import { Commands } from "../../commands/builders";
import { series, t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { isShared } from "../../rules/day-stack/board";
import type { Clock } from "../../rules/day-stack/stack";
import { button, iconButton } from "../shared/buttons";
import type { Option } from "../shared/form";
import { type Setter, track } from "../shared/tracks";
import { Actions } from "../shared/ui-actions";

/** The context of the `idle-clocks` partial. Hidden ones are left out of a player's, so they cannot reach the markup. */
export function clockRows(clocks: readonly Clock[]): object[] {
  const { isGM } = game.user;
  const rowOf = (each: Clock): object => {
    const { id: clock, name, size, ticks, hidden, lasting } = each;
    const mayTick = isGM || isShared(each);
    const tick = iconButton(
      "plus",
      t("IDLE.Do.tickOf", { name }),
      { command: Commands.tickClock({ clock }) },
      { refused: ticks >= size, repeats: true },
    );
    const secrecy = t(hidden ? "IDLE.Do.show" : "IDLE.Do.hide", { name });
    const gmTools = [
      iconButton(
        hidden ? "hidden" : "eye",
        secrecy,
        { command: Commands.hideClock({ clock, hidden: !hidden }) },
        { key: `hide ${clock}` },
      ),
      iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.removeClock({ clock }) }),
    ];
    const setter: Setter = { set: Commands.setClock({ clock, value: 0 }), step: Commands.tickClock({ clock }) };
    return {
      name,
      notes: series([
        t("IDLE.Count.of", { count: ticks, size }),
        hidden && t("IDLE.Field.hidden"),
        lasting && t("IDLE.Field.lasting"),
      ]),
      edit: isGM && button(t("IDLE.Do.edit", { name }), Actions.editClock({ clock })),
      track: track("clock", name, ticks, size, mayTick ? setter : null),
      tools: [...(mayTick ? [tick] : []), ...(isGM ? gmTools : [])],
    };
  };
  return clocks.filter(({ hidden }) => isGM || !hidden).map(rowOf);
}

export function clockOptions({ adventure }: State): Option[] {
  const clocks = adventure?.clocks ?? [];
  return clocks.map(({ id, name, ticks, size }) => ({
    value: id,
    label: name,
    price: t("IDLE.Count.of", { count: ticks, size }),
  }));
}
