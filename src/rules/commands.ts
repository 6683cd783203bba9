import type { InferInput } from "valibot";
import { correct, setWhere } from "./corrections";
import { addMember, end, endNight, moveDeadline, removeMember, start } from "./day/adventure";
import { addClock, hideClock, note, pin, removeClock, setClock, tickClock, unpin } from "./day/board";
import { pencil, pencilIn, pencilPlace, rubOut } from "./day/plan";
import { scene } from "./day/scene";
import { answerTest, luck, oppose, removeSpecial, setSpecial, test, withdrawTest } from "./hero/tests";
import { action } from "./kid/action-roll";
import { advance, review } from "./kid/advancement";
import { addProject, askChore, chore, declineChore, project, recover, removeProject, train } from "./kid/downtime";
import { engagement, fortune, gather } from "./kid/fortune";
import { closeGroup, sitOut, startGroup } from "./kid/groups";
import { care, forgetMaturity, mature, retire } from "./kid/growing-up";
import { clearHarm, harm } from "./kid/harm";
import { answerCall, answerCritical, bringBack, goHome, homecoming, walkHome } from "./kid/home";
import { build, dropPerk, editPerk, takePerk, takePlaybook } from "./kid/perks";
import { usePerk } from "./kid/perk-use";
import { charge, flashback, resist, spend } from "./kid/spending";
import { ask, dismissAsk, offerHelp, protect } from "./kid/teamwork";
import { borrow, forgive, repay } from "./place/lending";
import { look, reveal } from "./place/visits";

// prettier-ignore
export const RULES = {
  action, resist, spend, flashback, charge, fortune, gather, engagement,
  offerHelp, protect, startGroup, sitOut, closeGroup, ask, dismissAsk,
  answerCall, homecoming, answerCritical, goHome, bringBack, walkHome,
  care, mature, forgetMaturity, retire,
  harm, clearHarm, review, advance,
  chore, askChore, declineChore, recover, project, addProject, removeProject, train,
  build, takePlaybook, takePerk, editPerk, dropPerk, usePerk,
  correct, setWhere,
  test, luck, oppose, answerTest, withdrawTest, setSpecial, removeSpecial,
  start, scene, addMember, removeMember, moveDeadline, endNight, end,
  pencil, pencilIn, pencilPlace, rubOut,
  pin, unpin, addClock, tickClock, setClock, hideClock, removeClock, note,
  look, reveal, borrow, repay, forgive,
};

export type CommandType = keyof typeof RULES;
export type FieldsOf<Type extends CommandType> = InferInput<(typeof RULES)[Type]["shape"]>;

/** Plain JSON that says what someone wants to do. */
export type Command<Type extends CommandType = CommandType> = { [Each in Type]: { type: Each } & FieldsOf<Each> }[Type];

export function isCommandType(type: unknown): type is CommandType {
  return typeof type === "string" && Object.hasOwn(RULES, type);
}
