import { KNOWING_STORE } from "../../data/day-stack/knowing";
import { MADE_STORE } from "../../data/day-stack/made";
import { DayStackModel } from "../../data/day-stack/model";
import { PEOPLE_STORE } from "../../data/day-stack/people";
import { registerStackSettings } from "../../data/day-stack/settings";
import { DAY_STACK_STORE } from "../../data/day-stack/store";
import { WORLD_CLOCK_STORE } from "../../data/day-stack/world-clock";
import type { Feature } from "../../feature";
import { STACK_WORDING } from "../../i18n/day-stack";
import { storage } from "../../installed";
import { rollChances } from "../../play/chances";
import { endIfDeleted } from "../../play/deleting";
import { STORY_STORE } from "../../play/story-store";
import { guardStackUndo } from "../../play/undo-guard";
import { STACK_RULES } from "../../rules/day-stack/rules";
import { EVERYONE, invalidate } from "../shared/invalidation";
import type { AboutDialogs, AboutJobs } from "../shared/ui-actions";
import { end, moveDeadline, note, start, tickClock } from "./adventure";
import { askTest, testPrompts } from "./asking";
import { STACK_VIEW } from "./cards";
import { editNote, jot, oldStory, story } from "./casebook";
import { chooseDestination, clearDestination, playNext, setPickAside } from "./destination";
import { borrow, repay } from "./money";
import { plan } from "./plan";
import { planner } from "./planner";
import { printStack } from "./printing";
import { leaveOff } from "./recap";
import { addMember } from "./roll-call";
import { scene } from "./scene";
import { skipTo } from "./skipping";
import { registerStripSetting, toggleStrip, watchStrip } from "./strip";
import { moveCalendar } from "./summer";
import { addClock, editClock, pin } from "./timed-events";
import { timetable } from "./timetable";
import { tradePrompts } from "./trade";
import { catchUp, joinClockInUse, watchWorldTime } from "./world-time";

const GM_DIALOGS = {
  moveCalendar,
  catchUp,
  start,
  moveDeadline,
  addMember,
  end,
  pin,
  addClock,
  editClock,
  tickClock,
  askTest,
  leaveOff,
  note,
  scene,
  skipTo,
  timetable,
};
const DIALOGS = { borrow, repay, planner, plan, story, oldStory, jot, editNote };
const JOBS = { chooseDestination, setPickAside, clearDestination, printStack, toggleStrip };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof GM_DIALOGS & typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

export const DAY_STACK: Feature = {
  rules: STACK_RULES,
  subjectField: "actor",
  models: { Combat: { dayStack: DayStackModel } },
  stores: [DAY_STACK_STORE, STORY_STORE, KNOWING_STORE, PEOPLE_STORE, MADE_STORE, WORLD_CLOCK_STORE],
  onLead: joinClockInUse,
  beforeCommand: rollChances,
  undoGuard: guardStackUndo,
  wording: STACK_WORDING,
  eventView: STACK_VIEW,
  prompts: (state, who) => [...testPrompts(state, who), ...tradePrompts(state, who)],
  dialogs: DIALOGS,
  gmDialogs: GM_DIALOGS,
  jobs: JOBS,
  partials: [
    "day-stack/adventures",
    "day-stack/between",
    "day-stack/calendar",
    "day-stack/chapters",
    "day-stack/choice",
    "day-stack/clocks",
    "day-stack/day",
    "day-stack/day-editor",
    "day-stack/debts",
    "day-stack/event",
    "day-stack/member",
    "day-stack/next",
    "day-stack/now",
    "day-stack/plan",
    "day-stack/questions",
    "day-stack/recap",
    "day-stack/schedule",
    "day-stack/story",
    "day-stack/timetable",
    "day-stack/toolbar",
    "day-stack/unusual",
  ],
  shortcuts: [{ name: "scene", key: "KeyN", run: playNext, gmOnly: true }],
  init(): void {
    registerStackSettings(() => invalidate(EVERYONE));
    registerStripSetting();
    Hooks.on(`delete${storage().stackKind}`, endIfDeleted);
  },
  ready(): void {
    watchStrip();
    watchWorldTime();
  },
};
