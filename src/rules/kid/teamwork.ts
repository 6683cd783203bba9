import * as v from "valibot";

import { append, type Draft, without } from "../draft";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { flag, id, maybeId, maybeWords, oneOf, rule } from "../rule";
import { ACTIONS, EFFECTS, POSITIONS } from "./actions";
import { mustBeInSet } from "./advancement";
import { mustBeFree, mustNotBeRetired } from "./hours";
import { mayPayWithCare } from "./kid";

export const terms = {
  action: v.picklist(ACTIONS),
  position: oneOf(POSITIONS, "risky"),
  effect: oneOf(EFFECTS, "standard"),
};

export function mustBeFriend(draft: Draft, who: string, friend: string): void {
  if (!draft.isKid(friend)) refuse("missing");
  if (friend === who) refuse("notAFriend");
}

/** Consent to be charged when the friend next rolls with this help. No friend withdraws it. */
export const offerHelp = rule({ kid: id, friend: maybeId, care: flag }, (draft, { kid: who, friend, care }) => {
  const kid = draft.ownKid(who);
  if (friend) {
    mustBeFree(kid, who);
    mustBeFriend(draft, who, friend);
  }
  if (care && !mayPayWithCare(kid)) refuse("noCarePayment", { who });
  kid.helping = friend;
  kid.helpsWithCare = care;
});

export const protect = rule({ kid: id, friend: id }, (draft, { kid: who, friend }) => {
  mustBeFree(draft.ownKid(who), who);
  mustBeFriend(draft, who, friend);
  draft.tell({ type: "protects", who, friend });
});

export const ask = rule({ kid: id, ...terms, text: maybeWords(LIMITS.line) }, (draft, { kid: who, ...asked }) => {
  draft.gmOnly();
  mustBeInSet(draft, asked.action);
  mustNotBeRetired(draft.kid(who), who);
  const request = { id: draft.id, ...asked };
  append(draft.kid(who).asks, request);
  draft.tell({ type: "asked", who, ask: request });
});

export const dismissAsk = rule({ kid: id, ask: id }, (draft, command) => {
  const kid = draft.ownKid(command.kid);
  kid.asks = without(kid.asks, command.ask);
});
