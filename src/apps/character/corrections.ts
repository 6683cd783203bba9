// The small controls with which a sheet's owner corrects it by hand: tracks, counters and crosses.
import { Commands } from "../../commands/builders";
import { t } from "../../i18n/translate";
import type { Command } from "../../rules/core/rulebook";
import type { TermName } from "../shared/badges";
import { type Button, iconButton } from "../shared/buttons";
import { type Track, track } from "../shared/tracks";

/** `name` and `key` say which number it is, as the `correct` command's `track` and `key` do. */
export type TrackMaker = (
  look: string,
  label: string,
  marks: number,
  size: number,
  name: string,
  key?: string,
) => Track;

/** Makes the tracks of one actor's sheet. If it is `editable`, a click on one corrects that number. */
export function trackMakerFor(actor: string, editable: boolean): TrackMaker {
  return (look, label, marks, size, name, key = "") => {
    const command = Commands.correct({ actor, track: name, key });
    return track(look, label, marks, size, editable ? { set: command, step: command } : null);
  };
}

/** The context of the `idle-counter` partial. */
export interface Counter {
  term: TermName;
  value: number;
  set: string;
  less: Button;
  more: Button;
}

/** A number with a step each way. It is labelled by the term of the same name as its track. */
export function counter(actor: string, term: TermName, value: number): Counter {
  const command = Commands.correct({ actor, track: term });
  const name = t(`IDLE.Term.${term}.name`);
  const step = (icon: string, label: string, by: number): Button =>
    iconButton(icon, label, { command: { ...command, by } }, { refused: value + by < 0, repeats: true });
  return {
    term,
    value,
    set: JSON.stringify({ command }),
    less: step("minus", t("IDLE.Do.less", { name }), -1),
    more: step("plus", t("IDLE.Do.more", { name }), 1),
  };
}

/** The cross beside a row. */
export function removeButton(name: string, command: Command): Button {
  return iconButton("cross", t("IDLE.Do.remove", { name }), { command });
}
