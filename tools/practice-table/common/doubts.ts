/** Where public sources disagree or are silent, each switch takes the reading that the table does not take by itself. */
export const DOUBTS = [
  /** A socket listener is not told who sent a message. */
  "no-sender",
  /** A world setting cannot be read during `init` or `i18nInit`. */
  "late-settings",
  /** An invalid stored value falls back to its initial value, where the document would have been set aside. */
  "mend-invalid",
  /** A field with `choices` refuses null, whatever its `nullable` says. */
  "strict-choices",
  /** An owner may change a document's ownership. */
  "owners-share",
  /** Import Data skips the `preUpdate` hook. */
  "import-no-hook",
  /** An open tab hears of a new user only when they connect, and with no `createUser` hook. */
  "quiet-users",
  /** An Active Effect cannot take a number past its field's `min` or `max`. */
  "clamp-effects",
] as const;

export type Doubt = (typeof DOUBTS)[number];

/** Reads "all", or names with commas between. */
export function readDoubts(text = ""): Doubt[] {
  if (text === "all") return [...DOUBTS];
  return text
    .split(",")
    .filter(Boolean)
    .map((name) => {
      const doubt = DOUBTS.find((known) => known === name.trim());
      if (!doubt) throw new Error(`There is no doubt "${name}". Use all, or some of ${DOUBTS.join(", ")}.`);
      return doubt;
    });
}
