import type { Data } from "../../common/objects.ts";
import { ROLES } from "../../common/protocol.ts";
import { WorldCollection } from "../collections.ts";
import type { Schema } from "../data-model.ts";
import { number, recordFields, ReferenceField, text } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { ObjectField } from "../fields.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";

const PLAYERS_MAY = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER", "SHOW_CURSOR", "SHOW_RULER", "PING_CANVAS"];

export class User extends BaseDocument {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare readonly character: Actor | null;
  active = false;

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

  can(permission: string): boolean {
    return this.isGM || PLAYERS_MAY.includes(permission);
  }

  assignHotbarMacro(
    macro: BaseDocument | null,
    slot: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const hotbar: Data = macro ? { [slot]: macro.id } : { [`-=${slot}`]: null };
    if (fromSlot && fromSlot !== Number(slot)) hotbar[`-=${fromSlot}`] = null;
    return this.update({ hotbar });
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** Every client picks the same one: the highest role, then the lowest id. */
  get activeGM(): User | null {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id)))[0] ?? null;
  }
}
