import { Commands } from "../../commands/builders";
import { perform } from "../../commands/perform";
import { newPerkOf, playbookOf } from "../../data/kid/copies";
import { findPlaybookWith, MaturityModel, PerkModel, PlaybookModel } from "../../data/kid/items";
import { kidAt } from "../../data/kid/model";
import { xpSize } from "../../rules/kid/actions";
import { isTemplate, templatesAt } from "../shared/library";
import { Actions, runUiAction } from "../shared/ui-actions";

/** Takes an item that only a kid can, asking first wherever there is a price or a choice. Gives whether it was one. */
export async function offerToKid(kid: string, item: Item.Implementation, opener?: Element): Promise<boolean> {
  const state = kidAt(kid)?.state;
  if (!state) return false;
  const { name, uuid, type, parent } = item;
  if (isTemplate(item, MaturityModel)) {
    const { kind } = item.system;
    await runUiAction(Actions.mature({ kid, kind, tag: kind === "tag" ? name : "" }), opener);
  } else if (state.playbook.name && type === "playbook" && !parent) {
    await runUiAction(Actions.create({ kid, playbook: uuid }), opener);
  } else if (isTemplate(item, PlaybookModel)) {
    const perks = (await templatesAt(item.system.gear, PerkModel)).map(newPerkOf);
    // An item that a macro puts on the kid is never created, so it cannot be the source. The one that it copies can.
    const source = parent ? await findPlaybookWith(item.system.abilities) : uuid;
    const playbook = { ...playbookOf(item), source };
    await perform(Commands.takePlaybook({ kid, playbook, dots: item.system.dots, perks }));
  } else if (type === "ability" && !parent && state.xp.playbook >= xpSize("playbook")) {
    await runUiAction(Actions.takePerk({ kid, kind: "ability", uuid, withXp: true }), opener);
  } else {
    return false;
  }
  return true;
}
