import { Actions, runUiAction } from "../apps/shared/ui-actions";
import { Commands } from "../commands/builders";
import { perform } from "../commands/perform";
import { DayStackModel } from "../data/day-stack/model";
import { inform, t } from "../i18n/translate";
import { lastOnStack } from "../play/undo-guard";

/** Macros and modules call core's turn controls. On a Day Stack each goes through the rules, or says that it cannot. */
export class DayStackCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  async #instead(job: () => unknown, otherwise: () => Promise<this>): Promise<this> {
    if (!(this.system instanceof DayStackModel)) return otherwise();
    await job();
    return this;
  }

  #never(otherwise: () => Promise<this>): Promise<this> {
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
      () => perform({ type: "undo", id: lastOnStack()?.id ?? "" }),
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
    return this.#never(() => super.startCombat());
  }

  override nextRound(): Promise<this> {
    return this.#never(() => super.nextRound());
  }

  override previousRound(): Promise<this> {
    return this.#never(() => super.previousRound());
  }

  override rollInitiative(...given: Parameters<Combat["rollInitiative"]>): Promise<this> {
    return this.#never(() => super.rollInitiative(...given));
  }
}

/** A Day Stack stays at round 0, and on no scene: deleting a scene deletes its combats. */
export function keepStill(combat: Combat.Implementation, changes: Combat.UpdateData): boolean {
  return (
    !(combat.system instanceof DayStackModel) || !(changes.round || changes.scene || typeof changes.turn === "number")
  );
}

/** A token put "in combat" joins the adventure. */
export function joinInstead(combatant: Combatant.Implementation): boolean {
  if (!(combatant.parent?.system instanceof DayStackModel)) return true;
  if (combatant.actor) void perform(Commands.addMember({ actor: combatant.actor.uuid }));
  return false;
}
