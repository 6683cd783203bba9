import { actionSet } from "../../data/kid/action-set";
import { PerkModel, PlaybookModel } from "../../data/kid/items";
import { modelOf } from "../../data/shared/storage";
import { actionName, maturityName } from "../../i18n/kid";
import { type LangKey, t } from "../../i18n/translate";
import { type Action, actionsOf } from "../../rules/kid/actions";
import { MATURITY_KINDS } from "../../rules/kid/kid";
import { type Option, optionsOf } from "../shared/form";
import { droppedUuid } from "../shared/inputs";
import { BaseItemSheet } from "../shared/item-sheet";
import { isTemplate } from "../shared/library";
import { appendLink, linksView, type LinksView } from "../shared/links";

/** The context of `kid/playbook-sheet`. */
interface PlaybookContext {
  lists: LinksView[];
  /** Lists that are typed one to a line, for the `idle-field` partial. */
  lines: { kind: "area"; lines: true; name: string; label: string; price: string; value: string }[];
  dots: { title: string; actions: { action: Action; label: string }[] };
}

export class PlaybookSheet extends BaseItemSheet {
  static override PARTS = this.partsWith("kid/playbook-sheet");

  protected override bodyContext(): Partial<PlaybookContext> {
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

/** The context of `kid/maturity-sheet`. */
interface MaturityContext {
  kinds: Option[];
}

export class MaturitySheet extends BaseItemSheet {
  static override PARTS = this.partsWith("kid/maturity-sheet");

  protected override bodyContext(): MaturityContext {
    return { kinds: optionsOf(MATURITY_KINDS, (kind) => maturityName(kind, "")) };
  }
}
