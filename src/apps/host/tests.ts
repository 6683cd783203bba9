// A place's test, which the host rolls.
import { hostAdapter } from "../../data/host/adapter";
import { actorAt } from "../../data/shared/lookup";
import { titled } from "../../i18n/names";
import { inform, t } from "../../i18n/translate";
import { settleAskedTest } from "../day-stack/asking";
import type { AboutTest } from "../day-stack/member-views";
import { testName } from "../place/entries";
import type { DialogSpec, Form, Option } from "../shared/form";
import { openSheet } from "../shared/library";
import { Actions, type UiAction } from "../shared/ui-actions";

type Rolled = AboutTest & { actor: string };

function skillOptions({ actor: who, test }: Rolled): Option[] {
  const actor = actorAt(who);
  const skills = actor && hostAdapter().skills?.(actor, test);
  return Object.entries(skills ?? {}).map(([value, label]) => ({ value, label }));
}

/** Where the host cannot take the modifier, the roller is told it. */
export async function hostTest(about: Rolled & { skill?: string | undefined }): Promise<void> {
  const { actor: who, asked, ...test } = about;
  const actor = actorAt(who);
  const adapter = hostAdapter();
  if (!actor) return;
  if (!adapter.test) await openSheet({ uuid: who });
  const isApplied = adapter.test?.(actor, test);
  if (!isApplied && test.modifier) inform(t("IDLE.Host.applyByHand", { test: testName(test) }));
  await settleAskedTest(who, asked);
}

export function pickSkill(form: Form, about: Rolled): DialogSpec {
  const label = t("IDLE.Host.rollWith");
  const skill = form.pick("pills", "skill", skillOptions(about), "", { label, optional: true });
  return {
    title: titled(about.actor, testName(about) || t("IDLE.Title.test")),
    submit: t("IDLE.Do.roll"),
    fault: skill ? undefined : t("IDLE.Host.noSkill"),
    isIncomplete: true,
    after: () => hostTest({ ...about, skill }),
  };
}

/** It rolls at once, unless there is a skill to choose. */
export function rollAction(about: Rolled): UiAction {
  const [only, another] = skillOptions(about);
  return another ? Actions.pickSkill(about) : Actions.hostTest({ ...about, skill: only?.value });
}
