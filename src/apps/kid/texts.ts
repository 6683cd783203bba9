import { actorAt, kidAt } from "../../data/lookup";
import { t } from "../../play/words";
import { KID_TEXTS, type KidText } from "../../rules/kid/texts";
import { LIMITS } from "../../rules/limits";
import type { Form } from "../forms/form";

export function savedText(who: string, field: KidText | "name"): string {
  return (field === "name" ? actorAt(who)?.name : kidAt(who)?.[field]) ?? "";
}

/** One of a kid's texts, with the same shape and limit on the sheet and in every window. */
export function askText(
  form: Form,
  who: string,
  field: KidText | "name",
  name: string,
  saved: string = savedText(who, field),
): string {
  const label = t(`IDLE.Field.${field}`);
  if (field === "name") return form.text(name, saved, { label, wide: false, most: LIMITS.name });
  const details = {
    label,
    tip: t(`IDLE.Hint.${field}`),
    most: KID_TEXTS[field],
    wide: ["family", "notes", "epilogue"].includes(field),
  };
  if (KID_TEXTS[field] > LIMITS.line) return form.text(name, saved, { ...details, kind: "area" });
  // A field of one line would run a saved text's lines together.
  return form.text(name, saved.replaceAll(/\s*\n\s*/g, " "), details);
}
