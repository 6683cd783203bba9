import { Draft } from "../core/draft";
import type { RuleSet } from "../core/rulebook";
import type { State } from "../core/state";
import { ADVENTURE_RULES } from "./adventure";
import { ASKING_RULES } from "./asking";
import { BOARD_RULES } from "./board";
import { EVENT_RULES } from "./event-commands";
import { STACK_EVENTS } from "./events";
import { LEAD_RULES } from "./leads";
import { LENDING_RULES } from "./lending";
import { MAKING_RULES } from "./making";
import { NOTE_RULES } from "./notes";
import { PASTING_RULES } from "./pasting";
import { PEOPLE_RULES } from "./people";
import { PLAN_RULES } from "./plan";
import { SHOWING_RULES } from "./showing";
import { STRETCH_RULES } from "./stretch";
import { SUMMER_RULES } from "./summer";
import { keepTime, TIMEKEEPING_RULES } from "./timekeeping";
import { setOffEvents } from "./timetable";
import { VISITS_RULES } from "./visits";
import { WARE_RULES } from "./wares";
import { WORK_RULES } from "./work";

const COMMANDS = {
  ...ADVENTURE_RULES,
  ...ASKING_RULES,
  ...BOARD_RULES,
  ...LEAD_RULES,
  ...NOTE_RULES,
  ...LENDING_RULES,
  ...WORK_RULES,
  ...WARE_RULES,
  ...PLAN_RULES,
  ...STRETCH_RULES,
  ...EVENT_RULES,
  ...VISITS_RULES,
  ...SHOWING_RULES,
  ...PASTING_RULES,
  ...SUMMER_RULES,
  ...TIMEKEEPING_RULES,
  ...PEOPLE_RULES,
  ...MAKING_RULES,
};

type StackRules = typeof COMMANDS;

declare module "../core/rulebook" {
  interface Rules extends StackRules {}
}

export const STACK_RULES: RuleSet = {
  commands: COMMANDS,
  events: STACK_EVENTS,
  afterCommand(draft: Draft, before: State): void {
    if (draft.state.adventure !== before.adventure) setOffEvents(draft);
    keepTime(draft, before);
  },
};
