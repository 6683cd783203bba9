import { FACES } from "../../data/kid/faces";
import { actorAt } from "../../data/shared/lookup";
import { titled } from "../../i18n/names";
import { t, textAt } from "../../i18n/translate";
import type { DialogSpec, Form } from "../shared/form";

/** Gives the face that is chosen, or the kid's own picture if none is. */
export function askFace(form: Form, who: string): string {
  const faces = FACES.map((img, index) => ({ value: img, img, label: textAt(`IDLE.Face.${index + 1}`) ?? "" }));
  return form.pick("faces", "img", faces, actorAt(who)?.img ?? "", { optional: true });
}

export function face(form: Form, { kid }: { kid: string }): DialogSpec {
  const img = askFace(form, kid);
  const title = titled(kid, t("IDLE.Do.chooseFace"));
  return { title, width: 560, submit: t("IDLE.Do.save"), after: async () => actorAt(kid)?.update({ img }) };
}
