import * as v from "valibot";
import { LIMITS } from "../core/limits";
import { someWords, words } from "../core/rule";

/** The plain texts that a player writes about a kid, and how long each may be. No rule reads them. */
export const KID_TEXTS = {
  caregiver: LIMITS.line,
  gang: LIMITS.line,
  friend: LIMITS.line,
  rival: LIMITS.line,
  curiosity: LIMITS.text,
  look: LIMITS.text,
  family: LIMITS.text,
  epilogue: LIMITS.text,
} as const;
export type KidText = keyof typeof KID_TEXTS;

/** Those that guided creation asks for. They travel with its command, so that one undo takes it all back. */
export const guideTexts = v.partial(
  v.strictObject({
    name: someWords(LIMITS.name),
    caregiver: words(KID_TEXTS.caregiver),
    curiosity: words(KID_TEXTS.curiosity),
    look: words(KID_TEXTS.look),
    family: words(KID_TEXTS.family),
    friend: words(KID_TEXTS.friend),
    rival: words(KID_TEXTS.rival),
    img: v.pipe(words(LIMITS.line), v.endsWith(".svg")),
  }),
);
