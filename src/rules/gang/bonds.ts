import { append, byId, type Draft } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, optionalText, rule } from "../core/rule";
import { isKid, ownKid } from "../kid/kid";
import { editGang, gangsOf, MOST_STRAIN, ownGang } from "./gang";

/** In each of a drifting kid's gangs, the least strained of their bonds takes 1 strain. */
export function strainBond(draft: Draft, who: string): void {
  for (const gang of gangsOf(draft.state, who)) {
    const theirs = editGang(draft, gang).bonds.filter(({ between }) => between.includes(who));
    const [bond] = theirs.toSorted((a, b) => a.strain - b.strain);
    if (!bond || bond.strain >= MOST_STRAIN) continue;
    bond.strain += 1;
    const friend = bond.between.find((each) => each !== who) ?? "";
    draft.tell({ type: bond.strain === MOST_STRAIN ? "grownApart" : "strained", who, friend });
  }
}

/** Adds a kid to a gang, with a blank bond to each other member. */
const joinGang = rule({ gang: id, kid: id }, (draft, { gang: which, kid: who }) => {
  const gang = ownGang(draft, which);
  ownKid(draft, who);
  if (gang.members.includes(who)) refuse("alreadyInGang", { who });
  for (const [index, friend] of gang.members.entries()) {
    append(gang.bonds, { id: `${draft.id}${index}`, between: [friend, who], words: "", strain: 0 });
  }
  gang.members.push(who);
  draft.tell({ type: "joinedGang", who, gang: which });
});

/** Takes a kid and their bonds out of a gang. Any owner of the gang may do so for a deleted kid. */
const leaveGang = rule({ gang: id, kid: id }, (draft, { gang: which, kid: who }) => {
  const gang = ownGang(draft, which);
  if (isKid(draft.state, who)) draft.mustOwn(who);
  if (!gang.members.includes(who)) refuse("notInGang", { who });
  gang.members = gang.members.filter((each) => each !== who);
  gang.bonds = gang.bonds.filter(({ between }) => !between.includes(who));
  draft.tell({ type: "leftGang", who, gang: which });
});

/** Sets the words of a bond. */
const writeBond = rule({ gang: id, bond: id, words: optionalText(LIMITS.line) }, (draft, { gang, bond, words }) => {
  byId(ownGang(draft, gang).bonds, bond).words = words;
});

export const BOND_RULES = { joinGang, leaveGang, writeBond };
