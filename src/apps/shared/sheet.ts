import { isNewer } from "../../data/shared/format";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { editorsOf } from "./rich";
import type { UiAction } from "./ui-actions";

/** What every sheet's templates are given: the schema's fields, what is saved in them, and why any of it will not work. */
export function sheetContext(document: Actor.Implementation | Item.Implementation): object {
  const noPicker: UiAction = { ui: "say", about: { text: t("IDLE.Notice.noPicker") } };
  const { system }: { system: unknown } = document;
  return {
    systemFields: system instanceof foundry.abstract.DataModel ? system.schema.fields : {},
    saved: document._source.system,
    editors: editorsOf(document),
    limits: LIMITS,
    newer: isNewer(system),
    packed: document instanceof Actor && !!document.pack,
    portrait: !game.user.can("FILES_BROWSE") && JSON.stringify(noPicker),
  };
}
