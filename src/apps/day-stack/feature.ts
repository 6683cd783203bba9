import { beforeCommand } from "../../commands/perform";
import { guardUndo } from "../../commands/undo";
import { STACK_KEEPER } from "../../data/shared/keeping";
import { STACK_WORDING } from "../../i18n/day-stack";
import { useWording } from "../../i18n/wording";
import { STACK_EVENTS } from "../../rules/day-stack/events";
import { useDialogs } from "../shared/dialogs";
import { useEventView } from "../shared/event-views";
import { useKey } from "../shared/keys";
import { usePrompts } from "../shared/prompts";
import { usePartials } from "../shared/templates";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { addMember, end, moveDeadline, note, start, tickClock } from "./adventure";
import { STACK_VIEW } from "./cards";
import { jot, oldStory, story } from "./casebook";
import { endIfDeleted } from "./deleting";
import { lookAt, rollChances } from "./looking";
import { borrow, repay, tradePrompts } from "./money";
import { chooseDestination, playUsual } from "./places";
import { plan } from "./plan";
import { planner } from "./planner";
import { printStack } from "./printing";
import { reveal } from "./reveal";
import { scene } from "./scene";
import { moveCalendar } from "./summer";
import { addClock, editClock, pin } from "./timed-events";
import { timetable } from "./timetable";
import { outlivedBy } from "./undo";
import { visit } from "./visit";

const GM_DIALOGS = {
  moveCalendar,
  start,
  moveDeadline,
  addMember,
  end,
  pin,
  addClock,
  editClock,
  tickClock,
  note,
  scene,
  visit,
  reveal,
  timetable,
};
const DIALOGS = { borrow, repay, planner, plan, story, oldStory, jot };
const JOBS = { chooseDestination, lookAt, printStack };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof GM_DIALOGS & typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

export function registerDayStack(): void {
  useDialogs(GM_DIALOGS, { gmOnly: true });
  useDialogs(DIALOGS);
  useJobs(JOBS);
  useWording(STACK_EVENTS, STACK_WORDING);
  useEventView(STACK_EVENTS, STACK_VIEW);
  usePrompts(tradePrompts);
  usePartials("day-stack", [
    "board",
    "calendar",
    "chapters",
    "clocks",
    "now",
    "choice",
    "debts",
    "member",
    "plan",
    "reveal",
    "schedule",
    "story",
    "timetable",
    "visit",
  ]);
  useKey("scene", "KeyN", playUsual, { gmOnly: true });
  guardUndo(outlivedBy);
  beforeCommand(rollChances);
  Hooks.on(`delete${STACK_KEEPER}`, endIfDeleted);
}
