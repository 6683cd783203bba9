import { readState } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { packagePath } from "../../data/shared/package";
import { deadlineLine, rulesInForce, sceneHint, sceneName, weekdayName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { installed } from "../../installed";
import { ALL_SLOTS, dayOf, PERIODS, SCENE_KINDS, sceneAt, type SceneKind, usualAt } from "../../rules/core/slots";
import type { Stack } from "../../rules/day-stack/stack";
import { ownNameAt } from "../../rules/day-stack/usual-day";
import { printOut } from "../shared/paper";
import { type Rich, richView } from "../shared/rich";
import { mayAskForCurfew, worldHasCurfew } from "./choices";
import { type ClockRow, clockRows } from "./clocks";

const USUAL_DAYS = 3;
/** Any more, and shrinking them to one page would make the chips too small to cross off. */
const DAYS_TO_A_PAGE = 14;

interface PrintedDay {
  name: string;
  weekday: string | undefined;
  /** A chip is `gone` if it has been played, or comes after the deadline. */
  chips: { icon: string; name: string; ownName: string; gone: boolean }[];
}

/** The context of `paper/stack`. */
interface PrintedStack {
  days: PrintedDay[];
  curfew: string | undefined;
  onePage: boolean;
  periods: string[];
  kinds: { icon: string; name: string; hint: string }[];
  goal: string | undefined;
  deadline: string | undefined;
  clocks: ClockRow[];
  rules: string[];
  reference: { name: string; rich: Rich | undefined } | undefined;
}

/** The curfew's rule, if the world has one or the adventure `asks` for it. */
export function curfewRule(asks: boolean = false): string | undefined {
  const state = readState();
  const applies = worldHasCurfew(state) || (asks && mayAskForCurfew(state));
  return applies ? headline(t("IDLE.Prepared.FIELDS.curfew.label"), t("IDLE.Prepared.FIELDS.curfew.hint")) : undefined;
}

function chipOf(kind: SceneKind): { icon: string; name: string } {
  return { icon: packagePath(`assets/ui/${kind}.svg`), name: sceneName(kind) };
}

/** From today to the deadline, or a few days if there is none. */
function printedDays(stack: Stack | undefined, deadline: number | null): PrintedDay[] {
  const next = stack?.next ?? 1;
  const length = deadline ? Math.max(1, dayOf(deadline) - dayOf(next) + 1) : USUAL_DAYS;
  const isGone = (at: number): boolean => at < next || at > (deadline ?? Infinity);
  const days = Array.from({ length }, (_, index) => dayOf(next) + index);
  return days.map((day) => ({
    name: t("IDLE.Planner.day", { day }),
    weekday: stack && weekdayName(stack, sceneAt(day, 1)),
    chips: ALL_SLOTS.map((slot) => ({
      ...chipOf(usualAt(slot, stack?.day)),
      ownName: ownNameAt(stack ?? {}, slot),
      gone: isGone(sceneAt(day, slot)),
    })),
  }));
}

async function rulesReference(): Promise<PrintedStack["reference"]> {
  const { rulesPage } = installed().sole;
  const page: unknown = rulesPage && (await fromUuid(rulesPage));
  return page instanceof JournalEntryPage ? { name: page.name, rich: richView(page.text.content ?? "") } : undefined;
}

/** It is for the middle of the table, so it holds nothing hidden, whoever prints it. */
export async function printStack(): Promise<void> {
  const state = readState();
  const { stack, clocks = [] } = runningStack() ?? {};
  const deadline = stack && !stack.deadlineHidden ? stack.deadline : null;
  const days = printedDays(stack, deadline);
  const context: PrintedStack = {
    days,
    curfew: curfewRule(stack?.curfew),
    onePage: days.length <= DAYS_TO_A_PAGE,
    periods: PERIODS.map((period) => t(`IDLE.Period.${period}`)),
    kinds: SCENE_KINDS.map((kind) => ({ ...chipOf(kind), hint: sceneHint(state, kind) })),
    goal: stack?.goal,
    deadline: stack && deadline ? deadlineLine(stack) : undefined,
    clocks: clockRows(clocks.filter(({ hidden }) => !hidden)),
    rules: rulesInForce(state),
    reference: await rulesReference(),
  };
  await printOut("stack", stack?.name ?? t("IDLE.Stack.name"), context);
}
