// Dialogs that start, change and end the running adventure.

import { Commands } from "../../commands/builders";
import { allTowns, chooseTown, homeTown, townAt, TownModel } from "../../data/day-stack/town";
import { actorAt, isNpc } from "../../data/shared/lookup";
import type { Deadline } from "../../i18n/day-stack";
import { counted, t } from "../../i18n/translate";
import { storage } from "../../installed";
import { knownFromStart } from "../../play/starting";
import { sceneAt, SLOTS } from "../../rules/core/slots";
import { USUAL_RATES } from "../../rules/day-stack/rates";
import { weekdayToday } from "../../rules/day-stack/summer";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import { weekdayOptions } from "../place/entries";
import { type DialogSpec, type Form, peopleOptions, specFor } from "../shared/form";
import { noteTheHour, usualFirstSlot } from "./beginning";
import { askMoment, askSlot, likelyParty, mayAskForCurfew } from "./choices";
import { clockOptions } from "./clocks";
import { askUsualDay } from "./day-editor";
import { candidates } from "./member-views";
import { askLiving, hasPayers } from "./rates";
import { askWhatStays } from "./staying";
import { readyMade } from "./usual-day";

const NO_DEADLINE: Deadline = { deadline: null, deadlineName: "", deadlineHidden: false };

/** `usual` is the deadline as it stands, and `suggested` is offered if there is none. */
export function askDeadline(
  form: Form,
  usual: Deadline & Partial<NamedDay>,
  suggested: number,
): Deadline & { fault?: string | undefined } {
  form.section();
  if (!form.check("hasDeadline", usual.deadline !== null, { tip: t("IDLE.Term.deadline.hint") }))
    return { ...NO_DEADLINE, deadlineName: usual.deadlineName };
  const deadlineHidden = form.check("hidden", usual.deadlineHidden);
  const deadlineName = form.text("deadlineName", usual.deadlineName);
  const { at, fault } = askMoment(form, usual.deadline ?? suggested, usual);
  return { deadline: at, deadlineName, deadlineHidden, fault };
}

/** With world time on, waiting for a weekday moves the clock, so the usual answer is to take the day as it comes. */
function askWeekday(form: Form): { weekday?: number } {
  const today = weekdayToday(form.state);
  const any = form.state.worldClock && today !== null ? [{ value: "", label: t("IDLE.WorldTime.anyDay") }] : [];
  const chosen = form.pick("select", "weekday", [...any, ...weekdayOptions()], any[0]?.value ?? String(today ?? 0));
  return chosen ? { weekday: Number(chosen) } : {};
}

/** The id of the folder that holds the adventure's places. Blank is every place in the world. */
function askFolder(form: Form): string {
  const folders = game.folders.filter(({ type }) => type === storage().contentKind);
  if (folders.length === 0) return "";
  const everywhere = { value: "", label: t("IDLE.Stack.allPlaces") };
  const among = folders.map(({ id, name }) => ({ value: id, label: name }));
  return form.pick("select", "folder", [everywhere, ...among], "", { wide: true });
}

/** It opens on the town that the table is in. */
function askTown(form: Form): TownModel | undefined {
  const towns = allTowns().map(({ parent }) => ({ value: parent.uuid, label: parent.name }));
  if (towns.length === 0) return undefined;
  const among = [...towns, { value: "", label: t("IDLE.Stack.noTown") }];
  return townAt(form.pick("select", "town", among, homeTown()?.parent.uuid ?? "", { wide: true }));
}

export function start(form: Form, about: { deadline?: number }): DialogSpec {
  const name = form.text("name", t("IDLE.Stack.untitled"));
  const goal = form.text("goal");
  const offered = candidates(form.state).filter((who) => !isNpc(actorAt(who)));
  const members = form.checks("members", peopleOptions(offered), likelyParty(offered));
  if (offered.length === 0) form.note(t("IDLE.Stack.nobodyYet"));
  const own = form.check("ownDay", false, { wide: true }) ? askUsualDay(form, readyMade("optimal")) : undefined;
  const layout: Partial<NamedDay> = own?.layout ?? {};
  noteTheHour(form);
  const weekday = askWeekday(form);
  const at = askSlot(form, "firstSlot", usualFirstSlot(form.state, layout.day), layout);
  const town = askTown(form);
  const where = town ? { town: town.parent.uuid, known: knownFromStart({ town }) } : { folder: askFolder(form) };
  const curfew =
    mayAskForCurfew(form.state) &&
    form.check("curfew", false, { wide: true, price: t("IDLE.Prepared.FIELDS.curfew.hint") });
  const living = hasPayers(form.state, members) ? askLiving(form, { rates: USUAL_RATES, findBeds: true }) : {};
  const { fault, ...due } = askDeadline(form, { ...NO_DEADLINE, ...about, ...layout }, sceneAt(2, SLOTS));
  const command = Commands.start({
    name,
    goal,
    members,
    ...weekday,
    at,
    ...layout,
    ...where,
    ...living,
    curfew,
    ...due,
  });
  const after = async (): Promise<unknown> => town && chooseTown({ town: town.parent.uuid });
  return { ...specFor("", command, t("IDLE.Command.start")), ...own?.handlers, width: 480, fault, after };
}

export function moveDeadline(form: Form): DialogSpec {
  const stack = form.state.adventure?.stack;
  const next = stack?.next ?? 1;
  const goal = form.text("goal", stack?.goal);
  const { fault, deadlineHidden: hidden, ...chosen } = askDeadline(form, stack ?? NO_DEADLINE, next + SLOTS - 1);
  const scenes = Math.max(0, (chosen.deadline ?? 0) - next + 1);
  const forecast = chosen.deadline ? [{ label: t("IDLE.Stack.timeLeft"), value: counted("scenes", scenes) }] : [];
  return {
    ...specFor("", Commands.moveDeadline({ ...chosen, hidden, goal }), t("IDLE.Do.save")),
    width: 480,
    fault,
    forecast,
  };
}

export function end(form: Form): DialogSpec {
  form.note(t("IDLE.Stack.endHint"));
  const stays = askWhatStays(form);
  const spec = specFor("", Commands.end({ stays }), t("IDLE.Command.end"));
  return stays ? { ...spec, width: 860, beside: true } : spec;
}

export function tickClock(form: Form, { by, once }: { by: number; once: string }): DialogSpec {
  const clocks = form.state.adventure?.clocks ?? [];
  const command = Commands.tickClock({
    clock: form.pick("cards", "clock", clockOptions(form.state), ""),
    by: form.number("by", by),
  });
  return {
    ...specFor("", command, t("IDLE.Do.tick")),
    once,
    fault: clocks.length > 0 ? undefined : t("IDLE.Stack.noClocks"),
  };
}

export function note(form: Form): DialogSpec {
  form.note(t("IDLE.Story.noteHint"));
  return specFor("", Commands.note({ text: form.text("text", "", { kind: "area" }) }), t("IDLE.Do.add"));
}
