import { Actions, runUiAction } from "../apps/shared/ui-actions";
import { Commands } from "../commands/builders";
import { perform } from "../commands/perform";
import { undoCommand } from "../commands/undo";
import { DayStackModel } from "../data/day-stack/model";
import { inform, t } from "../i18n/translate";
import { lastOnStack } from "../play/undo-guard";

/** Macros and modules call core's turn controls. On a Day Stack each goes through the rules, or says that it cannot. */
export class DayStackCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Runs `job` on a Day Stack, and core's own method on any other combat. */
  async #instead(job: () => unknown, otherwise: () => Promise<this>): Promise<this> {
    if (!(this.system instanceof DayStackModel)) return otherwise();
    await job();
    return this;
  }

  #refuse(otherwise: () => Promise<this>): Promise<this> {
    return this.#instead(() => inform(t("IDLE.Notice.noRounds")), otherwise);
  }

  override nextTurn(): Promise<this> {
    return this.#instead(
      () => perform(Commands.scene()),
      () => super.nextTurn(),
    );
  }

  override previousTurn(): Promise<this> {
    return this.#instead(
      () => perform(undoCommand(lastOnStack()?.id ?? "")),
      () => super.previousTurn(),
    );
  }

  override endCombat(): Promise<this> {
    return this.#instead(
      () => runUiAction(Actions.end()),
      () => super.endCombat(),
    );
  }

  override startCombat(): Promise<this> {
    return this.#refuse(() => super.startCombat());
  }

  override nextRound(): Promise<this> {
    return this.#refuse(() => super.nextRound());
  }

  override previousRound(): Promise<this> {
    return this.#refuse(() => super.previousRound());
  }

  override rollInitiative(...given: Parameters<Combat["rollInitiative"]>): Promise<this> {
    return this.#refuse(() => super.rollInitiative(...given));
  }
}

/** A Day Stack stays at round 0, and on no scene: deleting a scene deletes its combats. */
export function allowCombatUpdate(combat: Combat.Implementation, changes: Combat.UpdateData): boolean {
  if (!(combat.system instanceof DayStackModel)) return true;
  return !changes.round && !changes.scene && typeof changes.turn !== "number";
}

/** A token put "in combat" joins the adventure, and no combatant is made. */
export function joinAdventureInstead(combatant: Combatant.Implementation): boolean {
  if (!(combatant.parent?.system instanceof DayStackModel)) return true;
  if (combatant.actor) void perform(Commands.addMember({ actor: combatant.actor.uuid }));
  return false;
}
