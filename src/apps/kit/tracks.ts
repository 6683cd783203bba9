import { signed, t } from "../../play/words";
import type { Command } from "../../rules/commands";
import { type Button, iconButton } from "./buttons";

/** A command with a `value`, and one with a `by`. The control fills those in. */
interface Setter {
  set: Command<"correct" | "setClock">;
  step: Command<"correct" | "tickClock">;
}

/** A row of pips or a clock. It is one slider: click a pip, or use the arrow keys. */
export interface Track {
  look: string;
  label: string;
  key: string;
  value: number;
  size: number;
  reading: string;
  /** Blank when it cannot be changed. */
  set: string;
  step: string;
  /** All the marks, and those of them that the track has no room for. */
  marks: number;
  surplus: string;
  pips: { at: number; marked: boolean; path: string }[];
  lost: unknown[];
}

function wedge(at: number, size: number): string {
  const point = (turns: number): string => {
    const angle = turns * 2 * Math.PI;
    return `${(46 * Math.sin(angle)).toFixed(1)} ${(-46 * Math.cos(angle)).toFixed(1)}`;
  };
  // Two arcs, because one cannot draw a clock of a single segment.
  return `M0 0L${point((at - 1) / size)}A46 46 0 0 1 ${point((at - 0.5) / size)}A46 46 0 0 1 ${point(at / size)}Z`;
}

export function correction(actor: string, name: string, key: string = ""): Setter {
  const command = { type: "correct" as const, actor, track: name, key };
  return { set: command, step: command };
}

export function track(look: string, label: string, marks: number, size: number, set: Setter | null): Track {
  const pips = Array.from({ length: size }, (_, index) => ({
    at: index + 1,
    marked: index < marks,
    path: look === "clock" ? wedge(index + 1, size) : "",
  }));
  return {
    look,
    label,
    key: JSON.stringify(set ?? label),
    value: Math.min(marks, size),
    size,
    reading: t("IDLE.Count.of", { count: marks, size }),
    set: set ? JSON.stringify({ request: set.set }) : "",
    step: set ? JSON.stringify({ request: set.step }) : "",
    marks,
    surplus: marks > size ? signed(marks - size) : "",
    pips,
    lost: [],
  };
}

export interface Counter {
  term: string;
  value: number;
  set: string;
  less: Button;
  more: Button;
}

/** A number with a step each way. It is labelled by the term of the same name as its track. */
export function counter(actor: string, term: string, value: number): Counter {
  const set = { type: "correct" as const, actor, track: term };
  const name = t(`IDLE.Term.${term}.name`);
  const step = (icon: string, label: string, by: number): Button =>
    iconButton(icon, label, { request: { ...set, by } }, { refused: value + by < 0, repeats: true });
  return {
    term,
    value,
    set: JSON.stringify({ request: set }),
    less: step("minus", t("IDLE.Do.less", { name }), -1),
    more: step("plus", t("IDLE.Do.more", { name }), 1),
  };
}
