import * as v from "valibot";

const ID_LENGTH = 16;

export const documentId = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

/** A document's id, made from some name. It is the same on every client, so one can finish what another began. */
export function idFrom(name: string): string {
  if (name.length === ID_LENGTH && /^[a-z\d]+$/i.test(name)) return name;
  let hash = 0n;
  for (const letter of name) hash = BigInt.asUintN(64, hash * 1_099_511_628_211n + BigInt(letter.codePointAt(0) ?? 0));
  return hash.toString(16).padStart(ID_LENGTH, "0");
}
