// Gear that is bought, by a kid or a hero.
import * as v from "valibot";
import { append, type Draft } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { find } from "../core/state";
import type { Purchase } from "../day-stack/member";
import { type NewPerk, type Perk, PERK_TERMS } from "./perk";

declare module "../core/state" {
  interface State {
    /** The world's gear items, each as a buyer gets it. A macro's own state may lack it. */
    gear?: Record<string, NewPerk>;
  }
}

function gearFor(draft: Draft, { name, item }: Purchase): NewPerk {
  const copy = item ? find(draft.state.gear ?? {}, item) : undefined;
  if (copy) return { ...copy, name: name.slice(0, LIMITS.name) || copy.name };
  if (item || !name) refuse("notOnOffer");
  return { ...v.parse(v.object(PERK_TERMS), {}), source: "", kind: "gear", name: name.slice(0, LIMITS.name), img: "" };
}

export function addBoughtGear(draft: Draft, perks: Perk[], purchase: Purchase): void {
  const gear = gearFor(draft, purchase);
  for (let copy = 0; copy < purchase.count; copy++) append(perks, { ...gear, id: `${draft.id}-${copy}`, usedOn: 0 });
}
