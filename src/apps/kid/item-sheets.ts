import { actionSet } from "../../data/kid/action-set";
import { PerkModel, PlaybookModel } from "../../data/kid/items";
import { modelOf } from "../../data/shared/storage";
import { actionName, maturityName } from "../../i18n/kid";
import { type LangKey, t } from "../../i18n/translate";
import { actionsOf } from "../../rules/kid/actions";
import { MATURITY_KINDS } from "../../rules/kid/kid";
import { options } from "../shared/form";
import { droppedUuid } from "../shared/inputs";
import { BaseItemSheet } from "../shared/item-sheet";
import { isTemplate } from "../shared/library";
import { appendLink, linksView } from "../shared/links";

export class PlaybookSheet extends BaseItemSheet {
  static override PARTS = this.partsWith("kid/playbook-sheet");

  protected override bodyContext(): object {
    const { uuid } = this.document;
    const system = modelOf(this.document);
    if (!(system instanceof PlaybookModel)) return {};
    return {
      lists: [
        linksView({ uuid, path: "system.abilities" }, "ability", system.abilities),
        linksView({ uuid, path: "system.gear" }, "gear", system.gear),
      ],
      lines: (["friends", "rivals", "questions"] as const).map((name) => ({
        kind: "area",
        lines: true,
        name: `system.${name}`,
        label: t(`IDLE.Playbook.FIELDS.${name}.label`),
        price: t("IDLE.Item.onePerLine"),
        value: system[name].join("\n"),
      })),
      dots: {
        title: t("IDLE.Item.dotsFor", { name: t(`IDLE.Setting.actionSet.${actionSet()}`) }),
        actions: actionsOf(actionSet()).map((action) => ({ action, label: actionName(action) })),
      },
    };
  }

  protected override async takeDrop(event: DragEvent): Promise<LangKey | undefined> {
    const dropped = await fromUuid(droppedUuid(event, "Item") ?? "");
    if (!isTemplate(dropped, PerkModel)) return "IDLE.Item.takes.playbook";
    const { type, uuid }: { type: string; uuid: string } = dropped;
    await appendLink({
      uuid: this.document.uuid,
      path: type === "gear" ? "system.gear" : "system.abilities",
      link: uuid,
    });
    return undefined;
  }
}

export class MaturitySheet extends BaseItemSheet {
  static override PARTS = this.partsWith("kid/maturity-sheet");

  protected override bodyContext(): object {
    return { kinds: options(MATURITY_KINDS, (kind) => maturityName(kind, "")) };
  }
}
