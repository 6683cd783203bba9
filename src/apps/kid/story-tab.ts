// The Story tab of a kid's sheet: their texts, their caregiver, their memories and the record of their growing up.

import { Commands } from "../../commands/builders";
import { KidModel } from "../../data/kid/model";
import { maturityName, trackName } from "../../i18n/kid";
import { series, t } from "../../i18n/translate";
import { keysOf } from "../../rules/core/records";
import { isGrownUp, type Kid } from "../../rules/kid/kid";
import { KID_TEXTS, type KidText } from "../../rules/kid/texts";
import { removeButton } from "../character/corrections";
import { type Button, button } from "../shared/buttons";
import { Actions } from "../shared/ui-actions";
import { caregiverButtons } from "./caregiver";
import { asShown, layoutOf } from "./texts";

/** The arguments of core's `formGroup` helper for one text. */
interface TextField {
  name: KidText;
  value: string;
  elementType: "textarea" | "input";
  classes: string;
}

export interface MaturityRow {
  name: string;
  gives: string;
  words: string;
  remove: Button;
}

/** The context of `kid/story`. */
export interface StoryContext {
  texts: TextField[];
  caregiver: Button[];
  questions: string[];
  memories: { words: string; adventure: string }[];
  storyButtons: Button[];
  record: MaturityRow[];
}

function textFields(model: KidModel, kid: Kid): TextField[] {
  const shown = keysOf(KID_TEXTS).filter((name) => name !== "epilogue" || isGrownUp(kid) || model.epilogue);
  return shown.map((name) => {
    const { area, wide } = layoutOf(name);
    return {
      name,
      value: asShown(name, model[name]),
      elementType: area ? "textarea" : "input",
      classes: wide ? "idle-wide" : "",
    };
  });
}

export function maturityRows(who: string, kid: Kid): MaturityRow[] {
  return kid.maturities.map(({ kind, tag, attribute, adventure, words }, index) => {
    const name = maturityName(kind, tag);
    const gives = attribute
      ? t("IDLE.Sheet.tagIn", { attribute: trackName(attribute) })
      : t(`IDLE.Maturity.${kind}.hint`);
    const remove = removeButton(name, Commands.forgetMaturity({ kid: who, index }));
    return { name, gives: series([gives, adventure]), words, remove };
  });
}

export function faceButton(kid: string): Button {
  return button(t("IDLE.Do.chooseFace"), Actions.face({ kid }), { look: "quiet", icon: "eye" });
}

export function storyContext(model: KidModel, kid: Kid): StoryContext {
  const who = model.parent.uuid;
  const unretire = button(t("IDLE.Do.unretire"), { command: Commands.retire({ kid: who, retired: false }) });
  return {
    texts: textFields(model, kid),
    caregiver: [faceButton(who), ...caregiverButtons(model)],
    questions: kid.playbook.questions,
    memories: kid.memories.filter(({ words }) => words),
    storyButtons: [
      button(t("IDLE.Command.build"), Actions.create({ kid: who }), { look: "quiet", icon: "pencil" }),
      button(t("IDLE.Paper.print"), Actions.printKid({ kid: who }), { look: "quiet", reads: true }),
      button(t("IDLE.Paper.blank"), Actions.printKid(), { look: "quiet", reads: true }),
      ...(kid.retired ? [unretire] : []),
    ],
    record: maturityRows(who, kid),
  };
}
