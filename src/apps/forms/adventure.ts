import { actorAt } from "../../data/lookup";
import { counted, t } from "../../play/words";
import { sceneAt, SLOTS } from "../../rules/day/slots";
import { memberOf } from "../../rules/day/stack";
import { askMoment, askSlot, people, planFor, weekdayOptions } from "./choices";
import type { Form, Plan } from "./form";

function available(form: Form): string[] {
  const { kids, heroes } = form.state;
  return [...Object.keys(kids).filter((who) => !kids[who]?.retired), ...Object.keys(heroes)];
}

/** Those whom players play, or in a world with none of those yet, everyone offered. */
function likely(among: string[]): string[] {
  const played = among.filter((who) => actorAt(who)?.hasPlayerOwner);
  return played.length > 0 ? played : among;
}

function askDeadline(
  form: Form,
  usual: number | null,
  suggested: number,
  hidden: boolean,
): { deadline: number | null; hidden: boolean; fault?: string | undefined } {
  form.section();
  if (!form.check("hasDeadline", usual !== null, { tip: t("IDLE.Term.deadline.hint") }))
    return { deadline: null, hidden: false };
  const secret = form.check("hidden", hidden);
  const { at, fault } = askMoment(form, usual ?? suggested);
  return { deadline: at, hidden: secret, fault };
}

export function start(form: Form, about: { deadline?: number }): Plan {
  const name = form.text("name", t("IDLE.Stack.untitled"));
  const offered = available(form).filter((who) => actorAt(who)?.type !== "npc");
  const members = form.checks("members", people(offered), likely(offered));
  if (offered.length === 0) form.note(t("IDLE.Stack.nobodyYet"));
  const weekday = Number(form.pick("select", "weekday", weekdayOptions(), "0"));
  const at = askSlot(form, "firstSlot", 1);
  const folders = game.folders
    .filter(({ type }) => type === "Item")
    .map(({ id, name: label }) => ({ value: id, label }));
  const everywhere = { value: "", label: t("IDLE.Stack.allPlaces") };
  const folder = folders.length > 0 ? form.pick("select", "folder", [everywhere, ...folders], "", { wide: true }) : "";
  const { deadline, hidden, fault } = askDeadline(form, about.deadline ?? null, sceneAt(2, SLOTS), false);
  form.note(t("IDLE.Stack.noUndo"));
  const command = { type: "start" as const, name, members, weekday, at, folder, deadline, deadlineHidden: hidden };
  return { ...planFor("", command, t("IDLE.Command.start")), width: 480, fault };
}

export function moveDeadline(form: Form): Plan {
  const stack = form.state.adventure?.stack;
  const { fault, ...chosen } = askDeadline(
    form,
    stack?.deadline ?? null,
    (stack?.next ?? 1) + SLOTS - 1,
    !!stack?.deadlineHidden,
  );
  const scenes = Math.max(0, (chosen.deadline ?? 0) - (stack?.next ?? 1) + 1);
  const forecast = chosen.deadline ? [{ label: t("IDLE.Stack.timeLeft"), value: counted("scenes", scenes) }] : [];
  return { ...planFor("", { type: "moveDeadline", ...chosen }, t("IDLE.Do.save")), width: 480, fault, forecast };
}

export function addMember(form: Form): Plan {
  const outside = people(available(form).filter((who) => !memberOf(form.state, who)));
  const plan = planFor(
    "",
    { type: "addMember", actor: form.pick("select", "actor", outside, "", { wide: true }) },
    t("IDLE.Do.add"),
  );
  return outside.length > 0 ? plan : { ...plan, fault: t("IDLE.Stack.nobodyYet") };
}

export function endNight(form: Form): Plan {
  form.note(t("IDLE.Stack.endNightHint"));
  const all = available(form).filter((who) => who in form.state.kids);
  const kids = form.checks(
    "members",
    people(all),
    form.state.adventure ? all.filter((who) => memberOf(form.state, who)) : likely(all),
  );
  const plan = planFor("", { type: "endNight", kids }, t("IDLE.Do.ask"));
  return kids.length > 0 ? plan : { ...plan, fault: t("IDLE.Refusal.blank", { field: t("IDLE.Field.members") }) };
}

export function end(form: Form): Plan {
  form.note(t("IDLE.Stack.endHint"));
  form.note(t("IDLE.Stack.noUndo"));
  return planFor("", { type: "end" }, t("IDLE.Command.end"));
}

export function pin(form: Form): Plan {
  form.note(t("IDLE.Term.pins.hint"));
  const text = form.text("text", "", { kind: "area" });
  const { at, fault } = askMoment(form, form.state.adventure?.stack.next ?? 1);
  return { ...planFor("", { type: "pin", at, text }, t("IDLE.Do.add")), width: 480, fault };
}

export function addClock(form: Form): Plan {
  const command = {
    type: "addClock" as const,
    name: form.text("name"),
    size: form.number("size", 6),
    hidden: form.check("hidden"),
  };
  return planFor("", command, t("IDLE.Do.add"));
}

export function tickClock(form: Form, { by, once }: { by: number; once: string }): Plan {
  const clocks = form.state.adventure?.clocks ?? [];
  const among = clocks.map(({ id, name, ticks, size }) => ({
    value: id,
    label: name,
    price: t("IDLE.Count.of", { count: ticks, size }),
  }));
  const command = {
    type: "tickClock" as const,
    clock: form.pick("cards", "clock", among, ""),
    by: form.number("by", by),
  };
  return {
    ...planFor("", command, t("IDLE.Do.tick")),
    once,
    fault: clocks.length > 0 ? undefined : t("IDLE.Stack.noClocks"),
  };
}

export function note(form: Form): Plan {
  form.note(t("IDLE.Story.noteHint"));
  return planFor("", { type: "note", text: form.text("text", "", { kind: "area" }) }, t("IDLE.Do.add"));
}
