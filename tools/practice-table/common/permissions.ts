import { asData, type Data } from "./objects.ts";
import { OWNERSHIP, ROLES, type Write } from "./protocol.ts";

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function levelOf(user: Data, record: Data): number {
  const ownership = asData(record.ownership);
  return Number(ownership[String(user._id)] ?? ownership.default ?? OWNERSHIP.NONE);
}

export interface Attempt {
  action: Write["action"];
  type: string;
  /** The stored record, or the new one. */
  record: Data;
  changes: Data;
  parent?: Data;
}

/** What Foundry's default permissions let a user write. */
export function mayWrite(user: Data, { action, type, record, changes, parent }: Attempt): boolean {
  if (isGM(user)) return true;
  if (parent) return levelOf(user, parent) === OWNERSHIP.OWNER;
  const changed = Object.keys(changes).filter((key) => key !== "_id");
  const owns = levelOf(user, record) === OWNERSHIP.OWNER;
  switch (type) {
    case "ChatMessage":
      return record.author === user._id && (action !== "update" || !changed.includes("author"));
    case "Macro":
      return action === "create" || owns;
    case "User":
      return action === "update" && record._id === user._id && !changed.includes("role");
    case "Combat":
      return action === "update" && changed.every((key) => key === "round" || key === "turn");
    default:
      return action === "update" && owns && !changed.includes("ownership");
  }
}
