import { Commands } from "../../commands/builders";
import { harmName, memoryOf, trackName } from "../../i18n/kid";
import { nameOf, titled } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { Command } from "../../rules/core/rulebook";
import { XP_TRACKS, xpSize } from "../../rules/kid/actions";
import { WHERES } from "../../rules/kid/kid";
import { memoryDue } from "../../rules/kid/memories";
import { type DialogSpec, type Form, options, people, specFor } from "../shared/form";
import { askAction, askCare, askTerms, kidIn } from "./choices";
import { drawChore } from "./drawing";
import { friendsOf } from "./friends";

export interface AboutKid {
  kid: string;
}

function startGroup(form: Form, { kid }: AboutKid): DialogSpec {
  form.note(t("IDLE.Term.group.hint"));
  const action = askAction(form, kid);
  const out = friendsOf(form.state, kid).filter((friend) => kidIn(form, friend).where !== "home");
  const command = Commands.startGroup({
    kid,
    action,
    ...askTerms(form),
    friends: form.checks("friends", people(out), out),
  });
  return specFor(kid, command, t("IDLE.Do.lead"));
}

function ask(form: Form, { kid }: AboutKid): DialogSpec {
  const action = askAction(form, kid);
  return specFor(kid, Commands.ask({ kid, action, ...askTerms(form), text: form.text("why") }), t("IDLE.Do.ask"));
}

function flashback(form: Form, { kid }: AboutKid): DialogSpec {
  form.note(t("IDLE.Term.flashback.hint"));
  const command = Commands.flashback({
    kid,
    text: form.text("earlier"),
    hours: form.number("hours", 1),
    care: askCare(form, kid),
  });
  return specFor(kid, command, t("IDLE.Do.pay"));
}

/** Any other cost. The GM may make it a charge, which the kid did not choose. */
function spend(form: Form, { kid }: AboutKid): DialogSpec {
  const hours = form.number("hours", 1);
  const forced = game.user.isGM && form.check("charge", false, { wide: true, price: t("IDLE.Hint.charge") });
  const command: Command = forced
    ? Commands.charge({ kid, hours })
    : Commands.spend({ kid, hours, care: askCare(form, kid) });
  return specFor(kid, command, t("IDLE.Do.pay"));
}

function fortune(form: Form, { kid = "" }: Partial<AboutKid>): DialogSpec {
  const kinds = kid ? (["gather", "fortune", "engagement"] as const) : (["fortune", "engagement"] as const);
  const type = form.pick(
    "pills",
    "roll",
    options(kinds, (kind) => t(`IDLE.Command.${kind}`)),
    kinds[0],
  );
  form.note(t(`IDLE.Term.${type}.hint`));
  const commands = {
    gather: (): Command => Commands.gather({ kid, action: askAction(form, kid), bonus: form.number("bonus", 0) }),
    fortune: (): Command => Commands.fortune({ kid, dice: form.number("dice", 1) }),
    engagement: (): Command => Commands.engagement({ kid, bonus: form.number("bonus", 0) }),
  };
  const title = titled(kid, t("IDLE.Do.otherRolls"));
  return { title, width: 680, beside: true, submit: t("IDLE.Do.roll"), command: commands[type]() };
}

function harm(form: Form, { kid }: AboutKid): DialogSpec {
  const name = form.text("name", "", { label: t("IDLE.Field.hurt") });
  const levels = ["1", "2", "3", "4"].map((value) => ({ value, label: value, price: harmName(value) }));
  return specFor(
    kid,
    Commands.harm({ kid, name, level: Number(form.pick("pills", "level", levels, "1")) }),
    t("IDLE.Do.mark"),
  );
}

function setWhere(form: Form, { kid }: AboutKid): DialogSpec {
  form.note(t("IDLE.Sheet.whereHint", { who: nameOf(kid) }));
  const where = form.pick(
    "pills",
    "where",
    options(WHERES, (each) => t(`IDLE.Term.${each}.name`)),
    kidIn(form, kid).where,
  );
  return specFor(
    kid,
    Commands.setWhere({ kid, where, grounded: form.check("grounded", kidIn(form, kid).grounded) }),
    t("IDLE.Do.save"),
  );
}

function usePerk(form: Form, { kid, perk }: AboutKid & { perk: string }): DialogSpec {
  const used = kidIn(form, kid).perks.find(({ id }) => id === perk);
  form.note(used?.description ?? "");
  const care = !!used?.hours && askCare(form, kid);
  return {
    title: titled(kid, used?.name ?? ""),
    submit: t("IDLE.Do.use"),
    command: Commands.usePerk({ kid, perk, care }),
  };
}

async function chore(form: Form, { kid }: AboutKid): Promise<DialogSpec> {
  form.note(t("IDLE.Term.chore.hint"));
  if (!form.answers.has("chore")) form.answers.set("chore", await drawChore());
  return specFor(kid, Commands.chore({ kid, text: String(form.answers.get("chore")) }), t("IDLE.Do.roll"));
}

function effort(form: Form, { kid, project }: AboutKid & { project?: string }): DialogSpec {
  form.note(t("IDLE.Roll.ticks"));
  const choice = { kid, action: askAction(form, kid), bonus: form.number("bonus", 0) };
  const command: Command = project ? Commands.project({ project, ...choice }) : Commands.recover(choice);
  return { ...specFor(kid, command, t("IDLE.Do.roll")), width: 600, beside: true };
}

function train(form: Form, { kid }: AboutKid): DialogSpec {
  const { xp } = kidIn(form, kid);
  const tracks = XP_TRACKS.map((value) => ({
    value,
    label: trackName(value),
    price: t("IDLE.Count.of", { count: xp[value], size: xpSize(value) }),
  }));
  return specFor(
    kid,
    Commands.train({ kid, track: form.pick("pills", "track", tracks, "playbook") }),
    t("IDLE.Do.train"),
  );
}

function remember(form: Form, { kid }: AboutKid): DialogSpec {
  const memory = memoryDue(kidIn(form, kid));
  if (memory) form.section(memoryOf(form.state, memory));
  form.note(t("IDLE.Memory.hint"));
  const words = form.text("words", "", { kind: "area", label: t("IDLE.Memory.question") });
  const spec = specFor(kid, Commands.remember({ kid, words }), t("IDLE.Do.save"));
  // The rule would name the field as a Maturity's dialog does.
  return words.trim()
    ? spec
    : { ...spec, gentle: true, fault: t("IDLE.Refusal.blank", { field: t("IDLE.Memory.question") }) };
}

function addProject(form: Form, { kid }: AboutKid): DialogSpec {
  return specFor(
    kid,
    Commands.addProject({ kid, name: form.text("name"), size: form.number("size", 6) }),
    t("IDLE.Do.add"),
  );
}

export const PLAY_DIALOGS = {
  startGroup,
  ask,
  flashback,
  spend,
  fortune,
  harm,
  setWhere,
  usePerk,
  chore,
  effort,
  train,
  remember,
  addProject,
};
