import { nameOf, pictureOf, titled } from "../../i18n/names";
import { t, textAt } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import type { Button } from "./buttons";
import { type Answer, doubtAbout, readNumber } from "./inputs";
import { wantsMore } from "./more";
import type { PartialId } from "./template-names";

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  tip?: string | undefined;
  /** Shown under the label. */
  price?: string | undefined;
  /** Shown under the price. */
  description?: string;
  img?: string | null | undefined;
}

interface Details {
  /** The default is the language's name for the field. */
  label?: string;
  tip?: string | undefined;
  price?: string | undefined;
  /** A mistake in what was typed. */
  fault?: string | undefined;
  wide?: boolean;
  /** A text field that does not take the focus as its window opens. */
  aside?: boolean;
  /** Nothing is chosen until someone chooses. */
  optional?: boolean;
}

/** The context of the `idle-field` partial. */
export interface Field extends Details {
  kind: "pills" | "cards" | "faces" | "select" | "checks" | "check" | "number" | "text" | "area" | "note";
  name?: string;
  value?: Answer;
  least?: number;
  most?: number;
  options?: ShownOption[];
}

/** An option, as a template is given it. */
export type ShownOption = Option & { chosen: boolean };

export interface Section {
  title: string;
  buttons?: Button[];
  boxed?: boolean;
  /** Fields to a row, where there are usually two. */
  columns?: 1 | 3 | 4;
  /** It is folded under More, which names the choices in it that are not the usual ones. */
  more?: { open: boolean; chosen: string[] };
  /** Drawn above its fields. */
  view?: View;
  fields: Field[];
}

/** A partial, with its context. */
interface View {
  partial: PartialId;
  [key: string]: unknown;
}

export interface Row {
  label: string;
  value: string;
  /** The exact figure, where the value is a round one. */
  tip?: string;
  warning?: boolean;
  heading?: boolean;
}

/** What a window shows around its fields, and what its button does. */
export interface DialogSpec {
  title: string;
  width?: number;
  /** The preview stands beside the fields. */
  beside?: boolean;
  /** The price is one line. What it would leave shows only while More is open. */
  brief?: boolean;
  submit?: string;
  command?: Command;
  once?: string | undefined;
  /** Runs after the command, or in its place. */
  after?: () => Promise<unknown>;
  /** What its own buttons do to its answers, by the name that an `ownButton` with the action "act" carries. */
  acts?: Record<string, () => unknown>;
  /** Takes what is dropped on its window. */
  onDrop?: (event: DragEvent) => unknown;
  /** Hears what is pasted in its window. */
  onPaste?: (event: ClipboardEvent) => void;
  /** Hears each key that is pressed in its window. */
  onKey?: (event: KeyboardEvent) => void;
  /** Runs after each render, for a view that must measure itself. */
  onDrawn?: (element: HTMLElement) => void;
  /** A long form: Enter in a line goes on to the next field, and only the button finishes. */
  long?: boolean;
  /** It shows the history, and not the state. */
  followsHistory?: boolean;
  fault?: string | undefined;
  /** The fault is only that something is not filled in yet. */
  isIncomplete?: boolean;
  forecast?: Row[];
  /** Drawn under the fields. */
  view?: View;
}

export function optionsOf<Value extends string>(
  values: readonly Value[],
  label: (value: Value) => string,
): Option<Value>[] {
  return values.map((value) => ({ value, label: label(value) }));
}

export function byLabel(options: readonly Option[]): Option[] {
  return options.toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}

/** A saved choice that is no longer on offer stays in its list, so that saving the form does not lose it. */
export function withSaved(offered: readonly Option[], value: string, label?: string | null): Option[] {
  if (!value || offered.some((option) => option.value === value)) return [...offered];
  return [...offered, { value, label: label ?? t("IDLE.Gone") }];
}

/**
 * Builds a form by being asked questions. Each call adds a field and returns its answer so far,
 * so a window's function reads top to bottom, and is simply run again whenever anything changes.
 */
export class Form {
  readonly state: State;
  readonly answers: Map<string, Answer>;
  readonly sections: Section[] = [];

  constructor(state: State, answers: Map<string, Answer> = new Map()) {
    this.state = state;
    this.answers = answers;
  }

  section(title: string = "", extras: Partial<Section> = {}): void {
    this.sections.push({ title, fields: [], ...extras });
  }

  /** Starts a section that is folded under More. Its fields count whether it is open or shut. */
  more(buttons: Button[] = []): void {
    this.section("", { buttons, more: { open: wantsMore(), chosen: [] } });
  }

  /** The value as it was when the window opened. */
  fixed(name: string, value: number): number {
    if (!this.answers.has(name)) this.answers.set(name, String(value));
    return Number(this.answers.get(name));
  }

  note(label: string): void {
    this.#add({ kind: "note", label, wide: true });
  }

  pick<Value extends string>(
    kind: "pills" | "cards" | "faces" | "select",
    name: string,
    among: readonly Option<Value>[],
    usual: NoInfer<Value>,
    details: Details = {},
  ): Value {
    const ifOffered = (wanted: Answer | undefined): Value | undefined =>
      among.find((each) => each.value === wanted)?.value;
    const fallback = details.optional ? usual : (among[0]?.value ?? usual);
    const value = ifOffered(this.answers.get(name)) ?? ifOffered(usual) ?? fallback;
    const all = among.map((option) => ({ ...option, chosen: option.value === value }));
    this.#add({ kind, name, options: all, wide: kind !== "select", ...details });
    if (value !== usual) this.#noteChoice(among.find((each) => each.value === value)?.label);
    return value;
  }

  /** Adds nothing when there is nothing to choose from. */
  checks<Value extends string>(
    name: string,
    among: readonly Option<Value>[],
    usual: readonly string[] = [],
    details: Details = {},
  ): Value[] {
    const answer = this.answers.get(name);
    const ticked: readonly string[] = Array.isArray(answer) ? answer : usual;
    const all = among.map((option) => ({ ...option, chosen: ticked.includes(option.value) }));
    if (all.length > 0) this.#add({ kind: "checks", name, options: all, wide: true, ...details });
    const chosen = all.filter((option) => option.chosen);
    for (const { value, label } of chosen) if (!usual.includes(value)) this.#noteChoice(label);
    return chosen.map(({ value }) => value);
  }

  check(name: string, usual: boolean = false, details: Details = {}): boolean {
    const value = (this.answers.get(name) ?? usual) === true;
    this.#add({ kind: "check", name, value, ...details });
    if (value !== usual) this.#noteChoice(value ? undefined : t("IDLE.Do.leftOut"));
    return value;
  }

  /** NaN for nonsense. The rules refuse it by name; a sheet checks `least` and `most` before it saves. */
  number(name: string, usual: number, details: Details & { least?: number; most?: number } = {}): number {
    const value = String(this.answers.get(name) ?? usual);
    this.#add({ kind: "number", name, value, fault: doubtAbout(value), ...details });
    if (readNumber(value) !== usual) this.#noteChoice(value);
    return readNumber(value);
  }

  text(name: string, usual: string = "", details: Details & { most?: number; kind?: "area" } = {}): string {
    const value = String(this.answers.get(name) ?? usual);
    this.#add({ kind: "text", name, value, wide: true, ...details });
    return value;
  }

  /** Under More, has the fold name the field just added, with its answer. A list of ticks needs only the answer. */
  #noteChoice(answer: string | undefined): void {
    const section = this.sections.at(-1);
    const { kind, label = "" } = section?.fields.at(-1) ?? {};
    section?.more?.chosen.push(answer && kind !== "checks" ? headline(label, answer) : (answer ?? label));
  }

  #add(field: Field): void {
    if (this.sections.length === 0) this.section();
    const label = field.label ?? textAt(`IDLE.Field.${field.name?.split(".").at(-1)}`);
    this.sections.at(-1)?.fields.push({ ...field, label });
  }
}

export function peopleOptions(uuids: readonly string[]): Option[] {
  return uuids.map((value) => ({ value, label: nameOf(value), img: pictureOf(value) }));
}

/** A dialog named after its command. */
export function specFor(who: string, command: Command, submit: string): DialogSpec {
  return { title: titled(who, t(`IDLE.Command.${command.type}`)), submit, command };
}
