import type { Data } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import type { Collection } from "../collection.ts";
import type { Schema } from "../data-model.ts";
import { number, optionalText, recordFields, ReferenceField, text, typedFields } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { EmbeddedField } from "../embedded.ts";
import { BooleanField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { game, screen } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { User } from "./user.ts";

export class Combatant extends BaseDocument {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    const ids = { actorId: optionalText(), tokenId: optionalText(), sceneId: optionalText() };
    return {
      ...recordFields(),
      ...typedFields("Combatant", "base"),
      ...ids,
      name: text(),
      initiative: number(null),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): BaseDocument | null {
    return this.parent;
  }

  /** Players see every turn but a hidden one: Carousel draws their dock by this. */
  override get visible(): boolean {
    return game.user.isGM || !this.hidden;
  }

  get actor(): Actor | null {
    return game.actors.get(this.actorId ?? "") ?? null;
  }
}

export class Combat extends BaseDocument {
  static override documentName = "Combat";
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...recordFields(),
      ...typedFields("Combat", "base"),
      scene: new ReferenceField("Scene"),
      combatants: new EmbeddedField("Combatant"),
      active: new BooleanField(),
      round: number(0),
      turn: number(null),
      sort: number(0),
    };
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort((a, b) => this._sortCombatants(a, b));
  }

  get settings(): unknown {
    return game.settings.get("core", "combatTrackerConfig");
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0;
  }

  /** A tracker that shows nothing shows the new Combat, by the time of the hook: Carousel counts on it. */
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    const { directory } = game.combats;
    if (directory) directory.viewed ??= this;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  override canUserModify(user: User, action: Write["action"], changes: Data = {}): boolean {
    if (!super.canUserModify(user, action, changes)) return false;
    return (
      user.isGM ||
      (!("round" in changes && !this._canChangeRound(user)) && !("turn" in changes && !this._canChangeTurn(user)))
    );
  }

  _canChangeRound(user: User): boolean {
    return this._canChangeTurn(user);
  }

  _canChangeTurn(user: User): boolean {
    return user.isGM || (this.combatant?.actor?.testUserPermission(user, "OWNER") ?? false);
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  startCombat(): Promise<this> {
    return move(this, "combatStart", { round: 1, turn: 0 });
  }

  nextRound(): Promise<this> {
    return move(this, "combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
  }

  previousRound(): Promise<this> {
    return move(this, "combatRound", { round: Math.max(0, this.round - 1) });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? move(this, "combatTurn", { turn }) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? move(this, "combatTurn", { turn: this.turn - 1 }) : this.previousRound();
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    if ([ids].flat().length) throw new Error("The system declares no initiative formula.");
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative([...this.combatants.keys()]);
  }

  rollNPC(): Promise<this> {
    return this.rollInitiative(this.turns.filter(({ actor }) => !actor?.hasPlayerOwner).map(({ id }) => String(id)));
  }

  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants });
    return this;
  }

  /** Asks, then deletes the document. It resolves either way. */
  async endCombat(): Promise<this> {
    if (await screen().confirm("End encounter?", "<p>End this encounter and empty the tracker?</p>"))
      await this.delete();
    return this;
  }
}

async function move<T extends Combat>(combat: T, hook: string, changes: Data): Promise<T> {
  Hooks.callAll(hook, combat, changes, {});
  await combat.update(changes);
  return combat;
}
