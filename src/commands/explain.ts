import type { HistoryEntry } from "../data/chat/history";
import { nameOf, titled } from "../i18n/names";
import { t, textAt } from "../i18n/translate";
import { entryWith } from "./history";
import type { Failure } from "./request";

export function entryName({ type, subject }: HistoryEntry): string {
  return titled(subject, t(`IDLE.Command.${type}`));
}

/** A refusal as a sentence. */
export function explain({ code, who, field, blocker, least, most, scenes }: Failure): string {
  const inTheWay = blocker ? entryWith(blocker) : undefined;
  return t(`IDLE.Refusal.${code}`, {
    who: nameOf(who ?? ""),
    field: textAt(`IDLE.Field.${field}`) ?? field,
    least,
    most,
    count: scenes,
    command: inTheWay && entryName(inTheWay),
  });
}
