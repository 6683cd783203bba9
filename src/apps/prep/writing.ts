// The dialogs that write a prepared adventure. What they write is checked by the rule that will start it.
import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { readState } from "../../commands/read";
import { layersNow, layersOf, listedIn } from "../../data/day-stack/layers";
import { preparedAt, type PreparedModel } from "../../data/day-stack/prepared";
import { PACKAGE } from "../../data/shared/package";
import { inOrder } from "../../data/shared/rows";
import { contentAt, createOne, savedAt, type SavedSource, saveTo } from "../../data/shared/storage";
import type { EventSetting } from "../../i18n/timed-events";
import { t } from "../../i18n/translate";
import { rulebook, storage } from "../../installed";
import { decide } from "../../rules/core/decide";
import type { FieldsOf } from "../../rules/core/rulebook";
import { sceneAt, SLOTS } from "../../rules/core/slots";
import { find } from "../../rules/core/state";
import { wakingSlot } from "../../rules/day-stack/counters";
import { labelOf, loopIn, type TimedEvent } from "../../rules/day-stack/timed-event";
import { askDeadline } from "../day-stack/adventure";
import { askSlot } from "../day-stack/choices";
import { askUsualDay } from "../day-stack/day-editor";
import { askTimedEvent } from "../day-stack/event-form";
import { askLiving } from "../day-stack/rates";
import { askClock } from "../day-stack/timed-events";
import { weekdayOptions } from "../place/entries";
import type { DialogSpec, Form } from "../shared/form";
import { openSheet } from "../shared/library";
import { faultOf } from "../shared/preview";
import { addRow } from "../shared/rows";
import { verdictOn } from "./verdict";

export const EVENTS = "system.events";
export const CLOCKS = "system.clocks";

interface AboutRow {
  adventure: string;
  key?: string;
}

/** Why Start would refuse an adventure with these fields, if it would. */
export function faultIn(fields: Partial<FieldsOf<"start">>): Pick<DialogSpec, "fault" | "isIncomplete"> {
  const trial = decide(rulebook(), { ...readState(), adventure: null }, Commands.start({ name: PACKAGE, ...fields }));
  return trial.ok ? {} : faultOf(trial.refusal);
}

/** Checks one event among the others. A fault that is only in the others must not stop it from being saved. */
function eventFault(written: TimedEvent, pins: readonly TimedEvent[]): Pick<DialogSpec, "fault" | "isIncomplete"> {
  const all = [written, ...pins.filter(({ id }) => id !== written.id)];
  const loop = loopIn(all);
  if (loop.includes(written)) return faultOf({ code: "eventLoop", events: loop.map(labelOf) });
  const isStranded = written.after !== "" && !all.some(({ id }) => id === written.after);
  return faultIn({ pins: [{ ...written, after: isStranded ? written.after : "" }] });
}

export async function saveRow({ adventure, key }: AboutRow, path: string, row: object): Promise<void> {
  const document = contentAt(adventure);
  if (!document) return;
  // Another GM may have removed the row while this dialog was open.
  if (key && savedAt(document, `${path}.${key}`)) await saveTo(document, { [`${path}.${key}`]: row });
  else await addRow(document, path, row);
}

/** What its events can refer to. */
export function eventSettingOf({ events, clocks, leads }: PreparedModel): EventSetting {
  return { pins: inOrder(events), clocks: inOrder(clocks), leads: inOrder(leads) };
}

export function writeEvent(form: Form, about: AboutRow & Partial<Pick<TimedEvent, "at" | "when">>): DialogSpec {
  const prepared = preparedAt(about.adventure);
  const title = t(about.key ? "IDLE.Command.editPin" : "IDLE.Command.pin");
  if (!prepared) return { title, fault: explain({ code: "gone" }) };
  const layers = layersOf(prepared);
  const places = listedIn(layers, "places");
  const handouts = listedIn(layers, "handouts");
  const setting = eventSettingOf(prepared);
  const edited = setting.pins.find(({ id }) => id === about.key);
  const usual = edited ?? { at: about.at ?? 1, when: about.when ?? "time" };
  const { event, ...flaw } = askTimedEvent(form, usual, { ...setting, places, handouts, layers, layout: prepared });
  const written = { id: edited?.id ?? PACKAGE, ...event };
  return {
    title,
    submit: t(about.key ? "IDLE.Do.save" : "IDLE.Do.add"),
    width: 520,
    ...(flaw.fault ? flaw : eventFault(written, setting.pins)),
    after: () => saveRow(about, EVENTS, event),
  };
}

export function writeClock(form: Form, about: AboutRow): DialogSpec {
  const clock = askClock(form, find(preparedAt(about.adventure)?.clocks ?? {}, about.key ?? ""));
  return {
    title: t(about.key ? "IDLE.Command.editClock" : "IDLE.Command.addClock"),
    submit: t(about.key ? "IDLE.Do.save" : "IDLE.Do.add"),
    ...faultIn({ clocks: [{ id: PACKAGE, ...clock }] }),
    after: () => saveRow(about, CLOCKS, clock),
  };
}

export function writeTimes(form: Form, { adventure }: AboutRow): DialogSpec {
  const prepared = preparedAt(adventure);
  const title = t("IDLE.Prep.times");
  if (!prepared) return { title, fault: explain({ code: "gone" }) };
  const weekday = Number(form.pick("select", "weekday", weekdayOptions(), String(prepared.weekday)));
  const first = askSlot(form, "firstSlot", prepared.first, prepared);
  const { fault, ...due } = askDeadline(form, prepared, sceneAt(2, SLOTS));
  form.section();
  const earliest = form.state.options.noSummer ? prepared.earliest : form.number("earliest", prepared.earliest);
  const system = { earliest, weekday, first, ...due };
  const { text, isTooShort } = fault ? { text: "", isTooShort: false } : verdictOn(prepared, system);
  return {
    title,
    width: 480,
    submit: t("IDLE.Do.save"),
    ...(fault ? { fault } : faultIn({ at: first, earliest, ...due })),
    forecast: [{ label: text, value: "", warning: isTooShort }],
    after: () => saveTo(prepared.parent, { system }),
  };
}

export function writeRates(form: Form, { adventure }: AboutRow): DialogSpec {
  const prepared = preparedAt(adventure);
  const title = t("IDLE.Field.living");
  if (!prepared) return { title, fault: explain({ code: "gone" }) };
  const system = askLiving(form, prepared);
  form.note(t("IDLE.Rates.hint"));
  const after = (): Promise<unknown> => saveTo(prepared.parent, { system });
  return { title, width: 480, submit: t("IDLE.Do.save"), ...faultIn(system), after };
}

export function writeDay(form: Form, { adventure }: AboutRow): DialogSpec {
  const prepared = preparedAt(adventure);
  const title = t("IDLE.Day.name");
  if (!prepared) return { title, fault: explain({ code: "gone" }) };
  const { layout, handlers } = askUsualDay(form, prepared);
  // An adventure that begins as everyone gets up still does so.
  const beginsAtWaking = prepared.first === wakingSlot(prepared.day);
  const first = askSlot(form, "firstSlot", beginsAtWaking ? wakingSlot(layout.day) : prepared.first, layout);
  const flaw = faultIn(layout);
  const verdict = flaw.fault ? undefined : verdictOn(prepared, { ...layout, first });
  return {
    title,
    width: 520,
    submit: t("IDLE.Do.save"),
    ...handlers,
    ...flaw,
    forecast: verdict ? [{ label: verdict.text, value: "", warning: verdict.isTooShort }] : [],
    after: () => saveTo(prepared.parent, { system: { ...layout, first } }),
  };
}

export async function setDeadline({ adventure, deadline }: { adventure: string; deadline: number }): Promise<void> {
  const document = contentAt(adventure);
  if (document) await saveTo(document, { system: { deadline } });
}

/** Makes a blank adventure in this `town`, or else in the one where the table is. */
export function prepare(about: { town?: string } | undefined, opener?: Element): Promise<void> {
  const town = about?.town ?? layersNow().town?.parent.uuid ?? "";
  return openBlank({ name: t("IDLE.Prep.untitled"), type: "adventure", system: { town } }, opener);
}

export function foundTown(_about: unknown, opener?: Element): Promise<void> {
  return openBlank({ name: t("IDLE.Town.untitled"), type: "town" }, opener);
}

/** Makes a document and opens it, ready for its name. */
async function openBlank(data: SavedSource, opener: Element | undefined): Promise<void> {
  const made = await createOne(storage().contentKind, data);
  if (!made) return;
  await openSheet(made, opener);
  const sheet = contentAt(made.uuid)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2)
    sheet.element.querySelector<HTMLInputElement>("[name=name]")?.select();
}
