import { Commands } from "../../commands/builders";
import { t } from "../../i18n/translate";
import type { TermName } from "../shared/badges";
import { type Button, iconButton } from "../shared/buttons";
import type { Setter } from "../shared/tracks";

export function correction(actor: string, name: string, key: string = ""): Setter {
  const command = Commands.correct({ actor, track: name, key });
  return { set: command, step: command };
}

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
