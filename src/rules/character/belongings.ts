import { append, byId, type Draft, without } from "../core/draft";
import { eventsOf } from "../core/events";
import { entriesWhere } from "../core/lazy-record";
import { refuse } from "../core/refusals";
import { flag, id, rule } from "../core/rule";
import { editGang, isGang } from "../gang/gang";
import { editHero } from "../hero/hero";
import { spendXp } from "../kid/advancement";
import { editKid, isKid } from "../kid/kid";
import { hasPerk, type Perk, perkShape } from "../kid/perk";

// Heroes carry abilities and gear too, and a gang has a stash, so here `kid` may name either.

function editHolder(draft: Draft, who: string): { perks: Perk[] } {
  if (isGang(draft.state, who)) return editGang(draft, who);
  return isKid(draft.state, who) ? editKid(draft, who) : editHero(draft, who);
}

function ownHolder(draft: Draft, who: string): { perks: Perk[] } {
  const holder = editHolder(draft, who);
  draft.mustOwn(who);
  return holder;
}

function receive(draft: Draft, who: string, perk: Omit<Perk, "id">): void {
  const taker = editHolder(draft, who);
  if (perk.kind === "ability" && hasPerk(taker, perk)) refuse("alreadyTaken", { who });
  append(taker.perks, { ...perk, id: draft.id });
}

function hasUsedPerk({ perks }: { perks: Perk[] }): boolean {
  return perks.some(({ usedOn }) => usedOn > 0);
}

/**
 * Runs after every command. When an adventure starts, every used perk is made ready, whoever holds it, since gear changes
 * hands. When one ends, only daily perks are: the downtime is a new day, but counts as part of the adventure before it.
 */
export function refreshPerks(draft: Draft): void {
  const [event] = eventsOf(draft.events, "started", "ended");
  if (!event) return;
  const isDue = ({ usedOn, limit }: Perk): boolean => usedOn > 0 && (event.type === "started" || limit === "day");
  const { kids, heroes, gangs } = draft.state;
  const holders = [kids, heroes, gangs].flatMap((table) => entriesWhere<{ perks: Perk[] }>(table, hasUsedPerk));
  for (const [who, { perks }] of holders) {
    // A holder who is not edited is not saved again.
    if (!perks.some(isDue)) continue;
    for (const perk of editHolder(draft, who).perks.filter(isDue)) perk.usedOn = 0;
  }
}

/** Gives a kid, hero or gang an ability or a piece of gear. `withXp` spends a full playbook track on it. */
const takePerk = rule({ kid: id, perk: perkShape, withXp: flag }, (draft, { kid: who, perk, withXp }) => {
  ownHolder(draft, who);
  receive(draft, who, { ...perk, usedOn: 0 });
  if (perk.kind === "ability") draft.tell({ type: "took", who, name: perk.name });
  if (withXp) spendXp(draft, who, "playbook");
});

/** Replaces the fields of the perk with this `id`. It keeps its `source`, and whether it has been used. */
const editPerk = rule({ kid: id, id, perk: perkShape }, (draft, command) => {
  const copy = byId(ownHolder(draft, command.kid).perks, command.id);
  Object.assign(copy, command.perk, { source: copy.source });
});

/** Removes an ability or a piece of gear. */
const dropPerk = rule({ kid: id, perk: id }, (draft, command) => {
  const owner = ownHolder(draft, command.kid);
  owner.perks = without(owner.perks, command.perk);
});

/** Hands a perk to `friend`. If it is used up it stays so, or passing it round would beat its limit. */
const givePerk = rule({ kid: id, perk: id, friend: id }, (draft, { kid: who, perk, friend }) => {
  const giver = ownHolder(draft, who);
  if (friend === who) refuse("notAFriend");
  const gift = byId(giver.perks, perk);
  giver.perks = without(giver.perks, perk);
  receive(draft, friend, gift);
  draft.tell({ type: "gave", who, friend, name: gift.name });
});

/** Posts an ability or a piece of gear to the chat. */
const showPerk = rule({ kid: id, perk: id }, (draft, { kid: who, perk }) => {
  draft.tell({ type: "shown", who, perk: byId(ownHolder(draft, who).perks, perk) });
});

export const BELONGINGS_RULES = { takePerk, editPerk, dropPerk, givePerk, showPerk };
