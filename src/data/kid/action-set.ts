import type { ActionSet } from "../../rules/kid/actions";
import { KID_CHOICES } from "../../rules/kid/options";
import { PACKAGE } from "../shared/package";

export function actionSet(): ActionSet {
  const chosen = game.settings.get(PACKAGE, "actionSet");
  return KID_CHOICES.actionSet.find((each) => each === chosen) ?? KID_CHOICES.actionSet[0];
}
