import * as v from "valibot";
import { LIMITS } from "../core/limits";
import { requiredText, textUpTo } from "../core/rule";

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
    name: requiredText(LIMITS.name),
    caregiver: textUpTo(KID_TEXTS.caregiver),
    curiosity: textUpTo(KID_TEXTS.curiosity),
    look: textUpTo(KID_TEXTS.look),
    family: textUpTo(KID_TEXTS.family),
    friend: textUpTo(KID_TEXTS.friend),
    rival: textUpTo(KID_TEXTS.rival),
    img: v.pipe(textUpTo(LIMITS.line), v.endsWith(".svg")),
  }),
);
