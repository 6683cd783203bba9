import { t, type Under } from "../../i18n/translate";

/** The context of one badge in the `idle-badges` partial. */
export interface Badge {
  /** Its style, as `data-look`. */
  look: string;
  icon?: string;
  text: string;
  tip: string;
}

export type TermName = Under<"IDLE.Term", ".name"> & Under<"IDLE.Term", ".hint">;

export function termBadge(term: TermName, look: string): Badge {
  return { look, text: t(`IDLE.Term.${term}.name`), tip: t(`IDLE.Term.${term}.hint`) };
}
