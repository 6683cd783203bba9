import type { HistoryEntry } from "../data/chat/history";
import { eventNames, myNames, nameOf, timeName } from "../i18n/names";
import { joined, t, textAt } from "../i18n/translate";
import { headline } from "../i18n/wording";
import { changeName } from "./change-names";
import { entryWith } from "./history";
import type { Failure } from "./request";

/** "Ada: Spend Hours". It names a character who has since been deleted, if the entry remembers them. */
export function entryName({ type, subject, names }: HistoryEntry): string {
  const command = t(`IDLE.Command.${type}`);
  return subject ? headline(myNames(names)(subject), command) : command;
}

/** A refusal as a sentence. */
export function explain({ code, who, field, blocker, least, most, scenes, slots = [], events = [] }: Failure): string {
  if (code === "changedByHand") return t("IDLE.Refusal.changedByHand", { name: changeName(who ?? "", field ?? "") });
  const inTheWay = blocker ? entryWith(blocker) : undefined;
  return t(`IDLE.Refusal.${code}`, {
    who: nameOf(who ?? ""),
    field: textAt(`IDLE.Field.${field}`) ?? field,
    least,
    most,
    count: scenes,
    times: joined(slots.map(timeName)),
    events: eventNames(events),
    command: inTheWay && entryName(inTheWay),
  });
}
