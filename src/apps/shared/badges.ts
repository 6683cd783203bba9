import { t, type Under } from "../../i18n/translate";

export interface Badge {
  look: string;
  icon?: string;
  text: string;
  tip: string;
}

export type TermName = Under<"IDLE.Term", ".name"> & Under<"IDLE.Term", ".hint">;

export function termBadge(term: TermName, look: string): Badge {
  return { look, text: t(`IDLE.Term.${term}.name`), tip: t(`IDLE.Term.${term}.hint`) };
}
