// The rules on one page, for everyone. The module has no rule book, so this is all that a table must read.
import { rulesInForce, sceneHint, sceneName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { SCENE_KINDS } from "../../rules/core/slots";
import { usualPeriods } from "../day-stack/usual-day";
import { button } from "../shared/buttons";
import { type DialogSpec, Form } from "../shared/form";
import { Actions } from "../shared/ui-actions";

export function stackRules({ state }: Form): DialogSpec {
  const view = {
    periods: usualPeriods(state.adventure?.stack ?? {}),
    kinds: SCENE_KINDS.map((kind) => ({ kind, name: sceneName(kind), hint: sceneHint(state, kind) })),
    rules: rulesInForce(state),
    sheets: t(state.options.timeOnly ? "IDLE.Host.Rules.timeOnly" : "IDLE.Host.Rules.sheets"),
    tools: [button(t("IDLE.Paper.stack"), Actions.printStack())],
  };
  return { title: t("IDLE.Paper.rules"), width: 560, view: { partial: "idle-rules", ...view } };
}
