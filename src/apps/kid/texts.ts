import { kidAt } from "../../data/kid/model";
import { actorAt } from "../../data/shared/lookup";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { KID_TEXTS, type KidText } from "../../rules/kid/texts";
import type { Form } from "../shared/form";

export function savedText(who: string, field: KidText | "name"): string {
  return (field === "name" ? actorAt(who)?.name : kidAt(who)?.[field]) ?? "";
}

/** Each of a kid's texts has the same shape on the sheet and in every dialog. */
export function layoutOf(field: KidText): { area: boolean; wide: boolean } {
  return { area: KID_TEXTS[field] > LIMITS.line, wide: ["family", "epilogue"].includes(field) };
}

/** A field of one line would run a saved text's lines together. */
export function asShown(field: KidText, saved: string): string {
  return layoutOf(field).area ? saved : saved.replaceAll(/\s*\n\s*/g, " ");
}

export function askText(form: Form, who: string, field: KidText | "name"): string {
  const saved = savedText(who, field);
  if (field === "name") return form.text(field, saved, { wide: false });
  const { area, wide } = layoutOf(field);
  const details = { label: t(`IDLE.Kid.FIELDS.${field}.label`), tip: t(`IDLE.Kid.FIELDS.${field}.hint`), wide };
  return form.text(field, asShown(field, saved), { ...details, ...(area && { kind: "area" }) });
}
