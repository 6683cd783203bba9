import * as v from "valibot";
import { LIMITS } from "../core/limits";
import { type Checked, integer, listOf, maybeId, oneOf, optionalText, requiredText, textUpTo } from "../core/rule";
import { PERIODS } from "../core/slots";
import { ACTIONS } from "./actions";

export const PERK_KINDS = ["ability", "gear"] as const;
// prettier-ignore
const GAINS = ["none", "idle", "midnight", "cares", "clues", "snacks", "bucks", "fatigue", "meal", "sleep"] as const;

/** The rules that an ability can bend. Each does so unasked, as often as its limit allows. */
const BENDS = ["none", "flashback", "stayOut", "rest", "lead", "homecoming", "help"] as const;
export type Bend = (typeof BENDS)[number];

/** What an ability or a piece of gear does. Its type, its commands, its item's schema and its sheet all follow this. */
export const PERK_TERMS = {
  description: optionalText(LIMITS.text),
  bonus: oneOf(["none", "die", "effect"], "none"),
  /** The actions that the bonus applies to. An empty list means all. */
  actions: listOf(v.picklist(ACTIONS)),
  /** What using it clears or gives. */
  gain: oneOf(GAINS, "none"),
  /** The rule that it bends, by its `amount`. */
  bends: oneOf(BENDS, "none"),
  amount: v.optional(integer(0, LIMITS.score), 1),
  /** Its cost in Hours. */
  hours: v.optional(integer(0, LIMITS.hours), 0),
  /** Its cost in Cares. */
  cares: v.optional(integer(0, 1), 0),
  /** It can be used once in this time. */
  limit: oneOf(["none", "day", "adventure"], "none"),
  when: oneOf(["always", "late", "tired", ...PERIODS], "always"),
};

export const perkShape = v.strictObject({
  /** The item that it is a copy of. Blank if it was written on the sheet. */
  source: maybeId,
  kind: v.picklist(PERK_KINDS),
  name: requiredText(LIMITS.name),
  img: optionalText(LIMITS.text),
  /** The description as it is drawn, if it has any links, pictures or emphasis. */
  html: v.optional(textUpTo(LIMITS.html)),
  /** The Active Effects of the item that it is copied from. They go onto the new item, and no rule reads them. */
  effects: v.optional(
    v.pipe(v.array(v.custom<object>((given) => v.is(v.object({ name: v.string() }), given))), v.maxLength(LIMITS.list)),
  ),
  ...PERK_TERMS,
});

export type PerkTerms = Checked<typeof PERK_TERMS>;
export type NewPerk = v.InferOutput<typeof perkShape>;

/** An ability or a piece of gear that someone has. */
export interface Perk extends NewPerk {
  id: string;
  /** The day of this adventure on which it was last used, or 0. */
  usedOn: number;
}

type PerkIdentity = Pick<Perk, "source" | "kind" | "name">;

/** Copies of one item are the same whatever they are called. Only one that came from no item goes by its name. */
export function isSamePerk(a: PerkIdentity, b: PerkIdentity): boolean {
  if (a.source && b.source) return a.source === b.source;
  return a.kind === b.kind && a.name === b.name;
}

export function hasPerk({ perks }: { perks: readonly Perk[] }, wanted: PerkIdentity): boolean {
  return perks.some((each) => isSamePerk(each, wanted));
}
