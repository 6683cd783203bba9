import { append, byId, type Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, integer, requiredText, rule } from "../core/rule";
import { downtimeRollFields, workOn } from "../kid/downtime";
import { editKid, ownKid } from "../kid/kid";
import { editGang, type Gang, gangsOf, ownGang } from "./gang";

// What a gang has in common.

/** The gang, which this kid must be in. The sender must own both. */
function gangWith(draft: Draft, which: string, who: string): Gang {
  const gang = ownGang(draft, which);
  ownKid(draft, who);
  return gang.members.includes(who) ? gang : refuse("notInGang", { who });
}

/** Puts `by` of a member's Bucks in the gang's tin, or takes some out if it is negative. */
const useTin = rule(
  { gang: id, kid: id, by: integer(-LIMITS.money, LIMITS.money) },
  (draft, { gang: which, kid: who, by }) => {
    const gang = gangWith(draft, which, who);
    const kid = editKid(draft, who);
    if (kid.bucks < by) refuse("cannotPay", { who, least: by });
    if (gang.tin < -by) refuse("cannotPay", { who: which, least: -by });
    kid.bucks -= by;
    gang.tin += by;
    draft.tell({ type: "tin", who, gang: which, by, left: gang.tin });
  },
);

/** Makes up what a kid is short of, from the tin of a gang that they are in and that the sender may use. */
export function payFromTin(draft: Draft, who: string, money: number): boolean {
  const canPay = (gang: string): boolean => draft.sender.owns(gang) && (draft.state.gangs[gang]?.tin ?? 0) >= money;
  const gang = gangsOf(draft.state, who).find(canPay);
  if (gang) editGang(draft, gang).tin -= money;
  return !!gang;
}

/** Gives a gang a new project, with a clock of `size` segments. */
const addGangProject = rule(
  { gang: id, name: requiredText(LIMITS.line), size: integer(1, LIMITS.clock) },
  (draft, { gang, name, size }) => append(ownGang(draft, gang).projects, { id: draft.id, name, size, ticks: 0 }),
);

/** Removes one of a gang's projects. */
const removeGangProject = rule({ gang: id, project: id }, (draft, command) => {
  const gang = ownGang(draft, command.gang);
  gang.projects = without(gang.projects, command.project);
});

/** Downtime: a member rolls an action to tick one of the gang's projects. */
const gangProject = rule({ ...downtimeRollFields, gang: id, project: id }, (draft, command) => {
  const { projects } = gangWith(draft, command.gang, command.kid);
  workOn(draft, byId(projects, command.project), command);
});

export const SHARING_RULES = { useTin, addGangProject, removeGangProject, gangProject };
