import * as v from "valibot";
import { append, byId, type Draft, without } from "../draft";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { type Checked, flag, id, listOf, maybeId, maybeWords, oneOf, rule, someWords, whole } from "../rule";
import { ACTIONS, type Dots, MOST_DOTS } from "./actions";
import { spendXp } from "./advancement";
import { BONUSES, GAINS, type Kid, type Perk, PERK_KINDS, USE_LIMITS, WHENS } from "./kid";
import { guideTexts } from "./texts";

const perkFields = {
  source: maybeId,
  kind: v.picklist(PERK_KINDS),
  name: someWords(LIMITS.name),
  img: maybeWords(LIMITS.text),
  description: maybeWords(LIMITS.text),
  bonus: oneOf(BONUSES, "none"),
  actions: listOf(v.picklist(ACTIONS)),
  gain: oneOf(GAINS, "none"),
  amount: v.optional(whole(0, LIMITS.score), 1),
  hours: v.optional(whole(0, LIMITS.hours), 0),
  cares: v.optional(whole(0, 1), 0),
  limit: oneOf(USE_LIMITS, "none"),
  when: oneOf(WHENS, "always"),
};
const perk = v.strictObject(perkFields);
const playbook = v.strictObject({
  source: maybeId,
  name: maybeWords(LIMITS.name),
  img: maybeWords(LIMITS.text),
  question: maybeWords(LIMITS.line),
  abilities: listOf(id),
});
const dots = v.optional(v.record(v.picklist(ACTIONS), whole(0, MOST_DOTS)), {});

type Known = Pick<Perk, "source" | "kind" | "name">;

/** Copies of one item are the same whatever they are called. Only one that came from no item goes by its name. */
export function isSamePerk(a: Known, b: Known): boolean {
  return a.source && b.source ? a.source === b.source : a.kind === b.kind && a.name === b.name;
}

function owns(kid: Kid, wanted: Known): boolean {
  return kid.perks.some((each) => isSamePerk(each, wanted));
}

/** Gives whatever the kid does not have yet, so that choosing a playbook twice doubles nothing. */
function equip(draft: Draft, kid: Kid, perks: Checked<typeof perkFields>[]): void {
  for (const [index, each] of perks.entries()) {
    if (!owns(kid, each)) append(kid.perks, { ...each, id: `${draft.id}${index}`, usedOn: 0 });
  }
}

function raiseDots(kid: Kid, to: Partial<Dots>): void {
  for (const action of ACTIONS) kid.dots[action] = Math.max(kid.dots[action], to[action] ?? 0);
}

/** A playbook adds its starting dots and gear, and takes nothing away. */
export const takePlaybook = rule({ kid: id, playbook, dots, perks: listOf(perk) }, (draft, command) => {
  const kid = draft.ownKid(command.kid);
  kid.playbook = command.playbook;
  raiseDots(kid, command.dots);
  equip(draft, kid, command.perks);
  draft.tell({ type: "playbook", who: command.kid, name: kid.playbook.name });
});

/** The end of guided creation: the dots are exactly those chosen, however many. */
export const build = rule(
  { kid: id, playbook, dots, perks: listOf(perk), drop: listOf(id), texts: v.optional(guideTexts, {}) },
  (draft, command) => {
    const kid = draft.ownKid(command.kid);
    kid.playbook = command.playbook;
    Object.assign(kid.dots, command.dots);
    for (const dropped of command.drop) kid.perks = without(kid.perks, dropped);
    equip(draft, kid, command.perks);
    draft.texts[command.kid] = command.texts;
  },
);

export const takePerk = rule({ kid: id, perk, withXp: flag }, (draft, { kid: who, perk: taken, withXp }) => {
  const kid = draft.ownKid(who);
  if (taken.kind === "ability" && owns(kid, taken)) refuse("alreadyTaken", { who });
  append(kid.perks, { ...taken, id: draft.id, usedOn: 0 });
  if (taken.kind === "ability") draft.tell({ type: "took", who, name: taken.name });
  if (withXp) spendXp(draft, who, "playbook");
});

export const editPerk = rule({ kid: id, id, perk }, (draft, command) => {
  const copy = byId(draft.ownKid(command.kid).perks, command.id);
  Object.assign(copy, command.perk, { source: copy.source });
});

export const dropPerk = rule({ kid: id, perk: id }, (draft, command) => {
  const kid = draft.ownKid(command.kid);
  kid.perks = without(kid.perks, command.perk);
});
