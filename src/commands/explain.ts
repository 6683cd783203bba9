import type { HistoryEntry } from "../data/chat/history";
import { actorAt } from "../data/shared/lookup";
import { contentAt, modelOf, sourceOf } from "../data/shared/storage";
import { nameOf, titled } from "../i18n/names";
import { t, textAt, withAside } from "../i18n/translate";
import { entryWith } from "./history";
import { documentAt } from "./read";
import type { Failure } from "./request";

export function entryName({ type, subject }: HistoryEntry): string {
  return titled(subject, t(`IDLE.Command.${type}`));
}

/** The label of a stored field, if it has one that a player would know. */
function labelAt(model: unknown, path: string): string | undefined {
  const [first = "", second = ""] = path.split(".");
  const key = path.split(".").at(-1);
  const field =
    first === "system" && model instanceof foundry.abstract.DataModel ? model.schema.getField(second) : undefined;
  return textAt(`IDLE.Edited.${key}`) ?? textAt(`IDLE.Term.${key}.name`) ?? (field?.label || undefined);
}

/** Names a document that has been edited, and where. */
function editName(uuid: string, path: string): string {
  const document = documentAt(uuid);
  const model = modelOf(document);
  const isGuarded = !!(actorAt(uuid) ?? contentAt(uuid));
  const own = model?.ownName() ?? (document && sourceOf(document).name);
  const name = isGuarded || !own ? nameOf(uuid) : own;
  const label = labelAt(model, path);
  return label ? withAside(name, label) : name;
}

/** A refusal as a sentence. */
export function explain({ code, who, field, blocker, least, most, scenes }: Failure): string {
  if (code === "changedByHand") return t("IDLE.Refusal.changedByHand", { name: editName(who ?? "", field ?? "") });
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
