import { perkFieldsOf, playbookOf } from "../../data/copies";
import { MaturityModel, PerkModel, PlaybookModel } from "../../data/items";
import { kidAt } from "../../data/lookup";
import { nameOf } from "../../play/names";
import { inform, perform, warn } from "../../play/perform";
import { t } from "../../play/words";
import { xpSize } from "../../rules/kid/actions";
import { runErrand } from "../errands";
import { isTemplate, templatesAt } from "../items/library";

/** Gives a kid their own copy of an item, asking first wherever there is a price or a choice. */
export async function dropOnKid(
  { kid, item }: { kid: string; item: Item.Implementation },
  opener?: Element,
): Promise<void> {
  if (kid.startsWith("Compendium.")) return warn(t("IDLE.Refusal.inCompendium"));
  const state = kidAt(kid)?.state;
  const { name, uuid } = item;
  if (state && isTemplate(item, MaturityModel)) {
    const { kind } = item.system;
    await runErrand({ errand: "mature", about: { kid, kind, tag: kind === "tag" ? name : "" } }, opener);
  } else if (state?.playbook.name && isTemplate(item, PlaybookModel)) {
    await runErrand({ errand: "create", about: { kid, playbook: uuid } }, opener);
  } else if (state && isTemplate(item, PlaybookModel)) {
    const perks = (await templatesAt(item.system.gear, PerkModel)).map(perkFieldsOf);
    await perform({ type: "takePlaybook", kid, playbook: playbookOf(item), dots: item.system.dots, perks });
  } else if (state && isTemplate(item, PerkModel)) {
    const perk = perkFieldsOf(item);
    if (perk.kind === "ability" && item.id && state.xp.playbook >= xpSize("playbook")) {
      await runErrand({ errand: "takePerk", about: { kid, kind: "ability", uuid, withXp: true } }, opener);
    } else if ((await perform({ type: "takePerk", kid, perk })).ok) {
      inform(t("IDLE.Notice.pocketed", { who: nameOf(kid), name }));
    }
  } else {
    warn(t("IDLE.Notice.cannotTake", { who: nameOf(kid), name }));
  }
}
