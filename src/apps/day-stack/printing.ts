import { readState } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { packagePath } from "../../data/shared/package";
import { momentName, sceneName, weekdayName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { installed } from "../../installed";
import { dayOf, OPTIMAL_DAY, PERIODS, SCENE_KINDS, sceneAt } from "../../rules/core/slots";
import { printOut } from "../shared/paper";
import { richView } from "../shared/rich";
import { mayAskForCurfew, worldHasCurfew } from "./choices";
import { clockRows } from "./clocks";

const USUAL_DAYS = 3;
/** Any more, and shrinking them to one page would make the chips too small to cross off. */
const DAYS_TO_A_PAGE = 14;

/** The curfew's rule, if the world has one or the adventure `asks` for it. */
export function curfewRule(asks: boolean = false): string | undefined {
  const state = readState();
  const applies = worldHasCurfew(state) || (asks && mayAskForCurfew(state));
  return applies ? headline(t("IDLE.Prepared.FIELDS.curfew.label"), t("IDLE.Prepared.FIELDS.curfew.hint")) : undefined;
}

/** It is for the middle of the table, so it holds nothing hidden, whoever prints it. */
export async function printStack(): Promise<void> {
  const { stack, clocks = [] } = runningStack() ?? {};
  const deadline = stack && !stack.deadlineHidden ? stack.deadline : null;
  const first = dayOf(stack?.next ?? 1);
  const length = deadline ? Math.max(1, dayOf(deadline) - first + 1) : USUAL_DAYS;
  const days = Array.from({ length }, (_, index) => first + index).map((day) => ({
    name: t("IDLE.Planner.day", { day }),
    weekday: stack && weekdayName(stack, sceneAt(day, 1)),
    chips: OPTIMAL_DAY.map((kind, slot) => {
      const at = sceneAt(day, slot + 1);
      return {
        icon: packagePath(`assets/ui/${kind}.svg`),
        gone: at < (stack?.next ?? 1) || at > (deadline ?? at),
        name: sceneName(kind),
      };
    }),
  }));
  const { rulesPage } = installed().sole;
  const page: unknown = rulesPage && (await fromUuid(rulesPage));
  await printOut("stack", stack?.name ?? t("IDLE.Stack.name"), {
    days,
    curfew: curfewRule(stack?.curfew),
    onePage: length <= DAYS_TO_A_PAGE,
    periods: PERIODS.map((period) => t(`IDLE.Period.${period}`)),
    kinds: SCENE_KINDS.map((kind) => ({
      icon: packagePath(`assets/ui/${kind}.svg`),
      name: sceneName(kind),
      hint: t(`IDLE.Scene.${kind}.hint`),
    })),
    deadline: deadline && t("IDLE.Prep.deadline", { moment: momentName(deadline) }),
    clocks: clockRows(clocks.filter(({ hidden }) => !hidden)),
    rules: (["1", "2", "3", "4", "5"] as const).map((rule) => t(`IDLE.Paper.Rule.${rule}`)),
    reference: page instanceof JournalEntryPage && { name: page.name, rich: richView(page.text.content ?? "") },
  });
}
