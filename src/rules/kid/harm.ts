import { type Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { id, integer, requiredText, rule } from "../core/rule";
import { getHome, sendHomeIfDue } from "./hours";
import { editKid, HEALING, type Kid, ownKid } from "./kid";

/** How many slots each level has, lightest first. */
export const HARM_SLOTS = [2, 2, 1];

/** The lightest level, from this one up, that has a free slot. */
function levelWithRoom(kid: Kid, from: number): number | undefined {
  for (const [row, slots] of HARM_SLOTS.entries()) {
    const level = row + 1;
    const taken = kid.harm.filter((harm) => harm.level === level).length;
    if (level >= from && taken < slots) return level;
  }
  return undefined;
}

/** Marks harm, or sends the kid home if there is no room for it. */
export function markHarm(draft: Draft, who: string, from: number, name: string): void {
  const kid = editKid(draft, who);
  const level = levelWithRoom(kid, from);
  if (level) {
    kid.harm.push({ id: draft.id, level, name });
    draft.tell({ type: "harmed", who, level, name });
    return;
  }
  draft.tell({ type: "hurtHome", who, name });
  sendHomeIfDue(draft, who);
  if (kid.where !== "home") getHome(draft, who);
}

/** Marks harm at `level`, or at the next level up that has room. Anything past level 3 sends the kid home. */
const harm = rule({ kid: id, level: integer(1, 4), name: requiredText(LIMITS.name) }, (draft, { kid, level, name }) => {
  ownKid(draft, kid);
  markHarm(draft, kid, level, name);
});

/** Removes one of a kid's harms. */
const clearHarm = rule({ kid: id, harm: id }, (draft, command) => {
  const kid = ownKid(draft, command.kid);
  kid.harm = without(kid.harm, command.harm);
});

/** Ticks the healing clock. Each time that it fills, all harm drops a level. */
export function heal(draft: Draft, who: string, count: number): void {
  const kid = editKid(draft, who);
  kid.healing += count;
  draft.tell({ type: "healing", who, count });
  while (kid.healing >= HEALING) {
    kid.healing -= HEALING;
    kid.harm = kid.harm.map((each) => ({ ...each, level: each.level - 1 })).filter(({ level }) => level > 0);
    draft.tell({ type: "healed", who });
  }
}

export const HARM_RULES = { harm, clearHarm };
