import { asData, getProperty, type Data } from "./objects.ts";
import { OWNERSHIP, ROLES, type Write } from "./protocol.ts";

/** The least role that has each permission, until the `core.permissions` setting lists the roles that do. */
export const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

/** `granted` is the `core.permissions` setting. It can take nothing from a full Gamemaster. */
export function hasPermission(user: Data, permission: string, granted: unknown): boolean {
  const least = getProperty(PERMISSIONS, permission);
  if (least === undefined) throw new Error(`The practice table does not offer the permission ${permission}.`);
  const roles = asData(granted)[permission];
  if (user.role === ROLES.GAMEMASTER) return true;
  return Array.isArray(roles) ? roles.includes(user.role) : Number(user.role) >= Number(least);
}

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
  /** The user's level on whatever decides for this document: its pack, its parent, a token's actor, or itself. */
  level: number;
  /** True inside a pack or a parent. */
  enclosed: boolean;
  /** The `core.permissions` setting. */
  granted: unknown;
  ownersShare: boolean;
}

export function mayWrite(user: Data, attempt: Attempt): boolean {
  const { action, type, record, changes } = attempt;
  const can = (permission: string): boolean => hasPermission(user, permission, attempt.granted);
  const changed = Object.keys(changes).flatMap((key) => (key === "_id" ? [] : key.replace(/^[-=]=/, "")));
  const owns = isGM(user) || attempt.level === OWNERSHIP.OWNER;
  const mayUpdate = isGM(user) || (owns && (attempt.ownersShare || !changed.includes("ownership")));
  if (type === "Token" && action !== "update") return can(action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE");
  if (attempt.enclosed) return owns;
  switch (type) {
    case "Setting":
      if (record.user) return isGM(user) || record.user === user._id;
      return record.key === "core.permissions" ? user.role === ROLES.GAMEMASTER : can("SETTINGS_MODIFY");
    case "User":
      if (isGM(user)) return Math.max(Number(record.role), Number(changes.role ?? 0)) <= Number(user.role);
      return action === "update" && record._id === user._id && !changed.includes("role");
    case "ChatMessage":
      return isGM(user) || (record.author === user._id && (action !== "update" || !changed.includes("author")));
    case "Macro":
      if (action !== "delete" && (changes.type ?? record.type) === "script" && !can("MACRO_SCRIPT")) return false;
      return action === "create" || owns;
    case "Combat":
      return isGM(user) || (action === "update" && changed.every((key) => key === "round" || key === "turn"));
    case "Actor":
      return { create: can("ACTOR_CREATE"), update: mayUpdate, delete: isGM(user) }[action];
    case "Item":
      return { create: can("ITEM_CREATE"), update: mayUpdate, delete: owns }[action];
    case "JournalEntry":
      return { create: can("JOURNAL_CREATE"), update: mayUpdate, delete: isGM(user) }[action];
    default:
      return action === "update" ? mayUpdate : isGM(user);
  }
}
