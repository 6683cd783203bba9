// The questions that write an event: when it comes, then what that needs, then its effects, one to a row.
import { type Layers, placeAt } from "../../data/day-stack/layers";
import { timedEventSchema } from "../../data/day-stack/model";
import { blankOf, record } from "../../data/shared/fields";
import { gistOf, handoutName, placeEntryName } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { type EventSetting, eventSummary } from "../../i18n/timed-events";
import { t } from "../../i18n/translate";
import { partsOfFeatures } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { keysOf } from "../../rules/core/records";
import { switchId } from "../../rules/day-stack/opening";
import type { Switch } from "../../rules/day-stack/stack";
import { ticksOf, type TimedEvent, WHENS } from "../../rules/day-stack/timed-event";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import { type DialogSpec, type Form, type Option, optionsOf, withSaved } from "../shared/form";
import { askMoment } from "./choices";

export type TimedEventFields = Omit<TimedEvent, "id">;

/** All that an event may name. */
export interface EventChoices extends EventSetting {
  places: readonly string[];
  handouts: readonly string[];
  /** What the places are read through, if not the running adventure. */
  layers?: Layers;
  /** The usual day, if not the running adventure's. */
  layout?: NamedDay;
}

/** One row of the form. Its `target` is an id, a uuid, a `switchId`, or the words of an offer. */
interface Effect {
  kind: "tick" | "fill" | "show" | "switch" | "handout" | "known" | "callOff" | "care";
  target: string;
  by?: number;
  on?: boolean;
}

type Targets = Record<Effect["kind"], Option[]>;

function keyOf({ place, entry }: Switch): string {
  return switchId(place, entry);
}

function effectsOf(event: TimedEventFields): Effect[] {
  const each = (kind: Effect["kind"], targets: string[]): Effect[] =>
    targets.filter(Boolean).map((target) => ({ kind, target }));
  return [
    ...ticksOf(event).map(({ clock: target, by }): Effect => ({
      kind: by === LIMITS.clock ? "fill" : "tick",
      target,
      by,
    })),
    ...each("show", event.shows),
    ...event.switches.map((thrown): Effect => ({ kind: "switch", target: keyOf(thrown), on: thrown.on })),
    ...each("handout", [event.handout]),
    ...each("known", event.known),
    ...each("callOff", event.callsOff),
    ...each("care", [event.care]),
  ];
}

function withEffects(
  event: TimedEventFields,
  effects: readonly Effect[],
  switches: readonly Switch[],
): TimedEventFields {
  const targetsOf = (wanted: Effect["kind"]): string[] =>
    effects.filter(({ kind }) => kind === wanted).map(({ target }) => target);
  const [first = { clock: "", by: 1 }, ...ticks] = effects
    .filter(({ kind }) => kind === "tick" || kind === "fill")
    .map(({ target: clock, by = LIMITS.clock }) => ({ clock, by }));
  return {
    ...event,
    ...first,
    ticks,
    shows: targetsOf("show"),
    switches: effects.flatMap(({ kind, target, on = true }) => {
      const found = kind === "switch" && switches.find((each) => keyOf(each) === target);
      return found ? { ...found, on } : [];
    }),
    handout: targetsOf("handout")[0] ?? "",
    known: targetsOf("known"),
    callsOff: targetsOf("callOff"),
    care: targetsOf("care")[0] ?? "",
  };
}

function eventOptions(choices: EventChoices): Option[] {
  return choices.pins.map((event) => ({ value: event.id, label: gistOf(eventSummary(event, choices)) }));
}

function clockOptions({ clocks }: EventChoices): Option[] {
  return clocks.map(({ id, name }) => ({ value: id, label: name }));
}

function leadOptions({ leads = [] }: EventChoices): Option[] {
  return leads.map(({ id, text }) => ({ value: id, label: gistOf(text) }));
}

/** Those that are saved, and for each other entry the one that would change it. */
function switchesAmong(layers: Layers | undefined, places: readonly string[], saved: readonly Switch[]): Switch[] {
  const all = places.flatMap((place) =>
    (placeAt(place, layers)?.entries ?? []).map(({ id, off }) => ({ place, entry: id, on: off })),
  );
  return [...new Map([...saved, ...all].map((each) => [keyOf(each), each])).values()];
}

function targetsAmong(choices: EventChoices, switches: readonly Switch[]): Targets {
  const clocks = clockOptions(choices);
  return {
    tick: clocks,
    fill: clocks,
    show: clocks,
    switch: switches.map((each) => ({
      value: keyOf(each),
      label: placeEntryName(each.place, each.entry, choices.layers),
    })),
    handout: optionsOf(choices.handouts, (uuid) => handoutName({ uuid })),
    known: optionsOf(choices.places, (place) => nameOf(place)),
    callOff: eventOptions(choices),
    care: [],
  };
}

/** The rest of a row, once its kind is chosen. */
function askEffect(form: Form, name: string, usual: Effect, targets: Targets, switches: readonly Switch[]): Effect {
  const { kind } = usual;
  if (kind === "care") {
    return { kind, target: form.text(`${name}.careWords`, usual.target, { wide: false, aside: true }).trim() };
  }
  const target = form.pick("select", `${name}.target`, withSaved(targets[kind], usual.target), usual.target);
  if (kind === "tick") return { kind, target, by: form.number(`${name}.by`, usual.by ?? 1) };
  if (kind !== "switch") return { kind, target };
  const usuallyOn = target === usual.target ? usual.on : switches.find((each) => keyOf(each) === target)?.on;
  const ways = optionsOf(["on", "off"] as const, (way) => t(`IDLE.Pin.way.${way}`));
  return {
    kind,
    target,
    on: form.pick("pills", `${name}.way`, ways, usuallyOn ? "on" : "off", { wide: false }) === "on",
  };
}

/** One row for each effect, and a blank one for the next. */
function askEffects(form: Form, event: TimedEventFields, choices: EventChoices): TimedEventFields {
  const switches = switchesAmong(choices.layers, choices.places, event.switches);
  const targets = targetsAmong(choices, switches);
  const saved = effectsOf(event);
  const effects: Effect[] = [];
  const isPossible = (kind: Effect["kind"]): boolean => {
    const isTaken = (kind === "handout" || kind === "care") && effects.some((each) => each.kind === kind);
    const hasTarget =
      kind === "care" ? partsOfFeatures("memberView").some((view) => view.hasCares) : targets[kind].length > 0;
    return !isTaken && (hasTarget || saved.some((each) => each.kind === kind));
  };
  for (let row = 0; row < saved.length + LIMITS.list; row++) {
    const usual = saved[row];
    const kinds = optionsOf(keysOf(targets).filter(isPossible), (kind) => t(`IDLE.Pin.does.${kind}`));
    if (kinds.length === 0 && !usual) break;
    form.section("", { columns: 3 });
    const among = [{ value: "", label: t("IDLE.None") } as const, ...kinds];
    const kind = form.pick("select", `${row}.does`, among, usual?.kind ?? "");
    if (kind) {
      effects.push(
        askEffect(form, `${row}.${kind}`, usual?.kind === kind ? usual : { kind, target: "" }, targets, switches),
      );
    } else if (!usual && !form.answers.get(`${row + 1}.does`)) {
      // This blank row is the last. One that has been emptied stays while there are more below it.
      break;
    }
  }
  return withEffects(event, effects, switches);
}

function askWhen(
  form: Form,
  usual: TimedEventFields,
  choices: EventChoices,
): Partial<TimedEventFields> & { fault?: string | undefined } {
  const clocks = withSaved(clockOptions(choices), usual.onClock);
  const leads = withSaved(leadOptions(choices), usual.onLead);
  const possible = WHENS.filter(
    (when) => (when !== "clock" || clocks.length > 0) && (when !== "lead" || leads.length > 0),
  );
  const when = form.pick(
    "pills",
    "comes",
    optionsOf(possible, (each) => t(`IDLE.Pin.when.${each}`)),
    usual.when,
  );
  if (when === "time") return { when, ...askMoment(form, usual.at, choices.layout) };
  if (when === "lead") return { when, onLead: form.pick("select", "onLead", leads, usual.onLead, { wide: true }) };
  if (when === "press") return { when };
  const onClock = form.pick("select", "onClock", clocks, usual.onClock);
  const size = choices.clocks.find(({ id }) => id === onClock)?.size ?? 1;
  const belowFull = Array.from({ length: size - 1 }, (_, index) => String(index + 1));
  const marks = [{ value: "0", label: t("IDLE.Pin.full") }, ...optionsOf(belowFull, String)];
  return { when, onClock, mark: Number(form.pick("select", "mark", marks, String(usual.mark))) };
}

export function askTimedEvent(
  form: Form,
  { id, ...given }: Partial<TimedEvent>,
  choices: EventChoices,
): { event: TimedEventFields } & Pick<DialogSpec, "fault" | "isIncomplete"> {
  const usual = { ...blankOf(record(timedEventSchema())), ...given };
  const { fault, ...trigger } = askWhen(form, usual, choices);
  form.section();
  const text = form.text("text", usual.text, { kind: "area" }).trim();
  const label = t(trigger.when === "press" ? "IDLE.Pin.buttonWords" : "IDLE.Pin.ownName");
  const name = form.text("name", usual.name, { label, wide: false, aside: true }).trim();
  const others = withSaved(
    eventOptions(choices).filter(({ value }) => value !== id),
    usual.after,
  );
  const after =
    others.length > 0
      ? form.pick("select", "waitsFor", [{ value: "", label: t("IDLE.None") }, ...others], usual.after)
      : "";
  form.section();
  const secret = form.check("gmAlone", usual.secret);
  const daily = form.check("daily", usual.daily);
  const event = askEffects(form, { ...usual, ...trigger, name, text, after, secret, daily }, choices);
  // The rules would ask for a "name", which this form does not call it.
  if (trigger.when === "press" && !name)
    return { event, fault: t("IDLE.Refusal.blank", { field: label }), isIncomplete: true };
  return { event, fault };
}
