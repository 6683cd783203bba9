import { count, type Schema } from "./fields";
import { FORMAT } from "./system";

type Parent = Actor.Implementation | Item.Implementation | Combat.Implementation | ChatMessage.Implementation;

export function isNewer(data: unknown): boolean {
  return typeof data === "object" && data !== null && "format" in data && Number(data.format) > FORMAT;
}

/** The base of every model: it carries the format that it was saved in. */
export abstract class StoredModel<Document extends Parent> extends foundry.abstract.TypeDataModel<Schema, Document> {
  declare format: number;

  static override defineSchema(): Schema {
    return { format: count(FORMAT) };
  }
}
