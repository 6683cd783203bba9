import type { KidModel } from "../../data/kid";
import { readState } from "../../play/read";
import { t } from "../../play/words";
import { isGrownUp } from "../../rules/kid/kid";

import { Form } from "../forms/form";
import { button } from "../kit/buttons";
import { statusContext, tracksOf } from "./status";
import { downtimeContext, playContext, pocketsContext, recordContext } from "./tabs";
import { askText } from "./texts";

export function kidContext(system: KidModel, editable: boolean): object {
  const who = system.parent.uuid;
  const state = readState([who]);
  // A kid in a compendium is in no world, and is shown as it is.
  const kid = state.kids[who] ?? system.state;
  const tracks = tracksOf(who, editable);
  const form = new Form(state);
  for (const field of ["caregiver", "gang", "curiosity", "look", "family", "notes", "epilogue"] as const) {
    if (field !== "epilogue" || isGrownUp(kid) || system.epilogue)
      askText(form, who, field, `system.${field}`, system[field]);
  }
  return {
    status: statusContext(state, who, kid, tracks),
    play: playContext(state, who, kid, tracks),
    pockets: pocketsContext(state, who, kid, tracks),
    downtime: downtimeContext(state, who, kid, tracks),
    sections: form.sections,
    record: recordContext(who, kid),
    storyButtons: [
      button(t("IDLE.Command.build"), { errand: "create", about: { kid: who } }, { look: "quiet", icon: "pencil" }),
      ...(kid.retired
        ? [button(t("IDLE.Do.unretire"), { request: { type: "retire", kid: who, retired: false } })]
        : []),
    ],
  };
}
