import * as v from "valibot";
import { append, type Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { id, integer, listOf, maybeId, optionalText, rule, textUpTo } from "../core/rule";
import { ACTIONS, type Dots, MOST_DOTS } from "./actions";
import { type Kid, ownKid } from "./kid";
import { hasPerk, type NewPerk, perkShape } from "./perk";
import { guideTexts } from "./texts";

const playbook = v.strictObject({
  source: maybeId,
  name: optionalText(LIMITS.name),
  img: optionalText(LIMITS.text),
  question: optionalText(LIMITS.line),
  abilities: listOf(id),
  questions: listOf(textUpTo(LIMITS.line)),
});
const dots = v.optional(v.record(v.picklist(ACTIONS), integer(0, MOST_DOTS)), {});

/** Gives whatever the kid does not have yet, so that choosing a playbook twice doubles nothing. */
function equip(draft: Draft, kid: Kid, perks: NewPerk[]): void {
  for (const [index, each] of perks.entries()) {
    if (!hasPerk(kid, each)) append(kid.perks, { ...each, id: `${draft.id}${index}`, usedOn: 0 });
  }
}

function raiseDots(kid: Kid, to: Partial<Dots>): void {
  for (const action of ACTIONS) kid.dots[action] = Math.max(kid.dots[action], to[action] ?? 0);
}

/** Gives a kid a playbook with its starting dots and gear, and takes nothing away. */
const takePlaybook = rule({ kid: id, playbook, dots, perks: listOf(perkShape) }, (draft, command) => {
  const kid = ownKid(draft, command.kid);
  kid.playbook = command.playbook;
  raiseDots(kid, command.dots);
  equip(draft, kid, command.perks);
  draft.tell({ type: "playbook", who: command.kid, name: kid.playbook.name });
});

/** Finishes guided creation: sets the playbook, exactly these `dots`, the perks and the texts in one step. */
const build = rule(
  {
    kid: id,
    playbook,
    dots,
    perks: listOf(perkShape),
    /** The perks to remove first. */
    drop: listOf(id),
    texts: v.optional(guideTexts, {}),
  },
  (draft, command) => {
    const kid = ownKid(draft, command.kid);
    kid.playbook = command.playbook;
    Object.assign(kid.dots, command.dots);
    for (const dropped of command.drop) kid.perks = without(kid.perks, dropped);
    equip(draft, kid, command.perks);
    draft.texts[command.kid] = command.texts;
  },
);

export const PLAYBOOKS_RULES = { takePlaybook, build };
