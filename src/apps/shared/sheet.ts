import { isNewer } from "../../data/shared/format";
import { type ContentDocument, modelOf, sourceOf } from "../../data/shared/storage";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { editorsOf } from "./rich";
import { Actions, type UiAction } from "./ui-actions";

/** What every sheet's templates are given: the schema's fields, what is saved in them, and why any of it will not work. */
export function sheetContext(document: Actor.Implementation | ContentDocument): object {
  const noPicker: UiAction = Actions.say({ text: t("IDLE.Notice.noPicker") });
  const system = modelOf(document);
  return {
    systemFields: system instanceof foundry.abstract.DataModel ? system.schema.fields : {},
    saved: sourceOf(document).system,
    picture: sourceOf(document).img,
    editors: editorsOf(document),
    limits: LIMITS,
    newer: isNewer(system),
    packed: document instanceof Actor && !!document.pack,
    portrait: !game.user.can("FILES_BROWSE") && JSON.stringify(noPicker),
  };
}
