import { getProperty, type Data } from "../../common/objects.ts";
import { hasPermission } from "../../common/permissions.ts";
import { ROLES } from "../../common/protocol.ts";
import { WorldCollection } from "../collections.ts";
import type { Schema } from "../data-model.ts";
import { number, recordFields, ReferenceField, text } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { ObjectField } from "../fields.ts";
import { ask, queries } from "../link.ts";
import { _del } from "../operators.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";

export class User extends BaseDocument {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare readonly character: Actor | null;
  active = false;
  /** With no canvas, nothing is ever targeted. */
  readonly targets = new Set<never>();

  static override defineSchema(): Schema {
    return {
      ...recordFields(),
      name: text(),
      role: number(ROLES.PLAYER),
      color: text("#666666"),
      character: new ReferenceField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  hasRole(role: keyof typeof ROLES | number, { exact = false } = {}): boolean {
    const wanted = typeof role === "number" ? role : ROLES[role];
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission, game.settings.get("core", "permissions"));
  }

  /** Takes a permission, or the name of a role. */
  can(action: string): boolean {
    const role = getProperty(ROLES, action);
    return typeof role === "number" ? this.hasRole(role) : this.hasPermission(action);
  }

  /** Runs a handler from `CONFIG.queries` in this user's client. Without a timeout, it waits for as long as it takes. */
  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!queries[name]) throw new Error(`User query "${name}" is not registered.`);
    if (!this.active) throw new Error(`User [${this.id}] is not active.`);
    return new Promise((resolve, reject) => {
      const timer = timeout && setTimeout(() => reject(new Error("operation has timed out")), timeout);
      void ask({ kind: "query", userId: String(this.id), name, data, timeout })
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  assignHotbarMacro(
    macro: BaseDocument | null,
    slot: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const hotbar: Data = macro ? { [slot]: macro.id } : { [slot]: _del };
    if (fromSlot && fromSlot !== Number(slot)) hotbar[fromSlot] = _del;
    return this.update({ hotbar });
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** Every client picks the same one: the highest role, then the lowest id. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id)))[0] ?? null;
  }
}
