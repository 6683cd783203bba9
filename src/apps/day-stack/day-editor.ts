// Laying out a usual day. One chip at a time is chosen, to be changed, named or moved. All of it is held in the form's
// answers. A chip's fields are named after where it began, so they go with it as it moves, and after the `round`, so that
// taking a ready-made day starts them afresh.

import { sceneName } from "../../i18n/day-stack";
import { timeName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { recordOf } from "../../rules/core/records";
import { ALL_SLOTS, SCENE_KINDS, slotOf, SLOTS, usualAt } from "../../rules/core/slots";
import { flawIn, type NamedDay, ownNameAt, PRESET_NAMES, type PresetName } from "../../rules/day-stack/usual-day";
import { type Button, ownButton } from "../shared/buttons";
import { type DialogSpec, type Form, optionsOf } from "../shared/form";
import { closest } from "../shared/inputs";
import { presetOf, readyMade, type UsualChip, type UsualPeriod, usualPeriods } from "./usual-day";

const DRAGGED = "chip ";

/** The context of the `idle-day-editor` partial. */
interface EditorView {
  presets: Button[];
  periods: UsualPeriod<UsualChip & { id: string; caption: string; drag: string; chosen: boolean; flawed: boolean }>[];
}

/** A day as it has been laid out so far. A chip's id is the slot that it began in. */
class Layout {
  readonly #answers: Form["answers"];
  readonly #round: number;
  readonly #base: NamedDay;
  /** The chips' ids, from dawn on. */
  readonly order: string[];
  readonly chosenSlot: number;

  constructor({ answers }: Form, saved: NamedDay) {
    this.#answers = answers;
    this.#round = Number(answers.get("round") ?? 0);
    const preset = PRESET_NAMES.find((each) => each === answers.get("preset"));
    this.#base = preset ? readyMade(preset) : saved;
    const order = answers.get("order");
    this.order = Array.isArray(order) ? order : ALL_SLOTS.map(String);
    this.chosenSlot = Math.max(1, this.slotOf(String(answers.get("chip"))));
  }

  /** 0 if there is no such chip. */
  slotOf(id: string): number {
    return this.order.indexOf(id) + 1;
  }

  prefixOf(slot: number): string {
    return `${this.#round}.${this.order[slot - 1]}`;
  }

  get day(): NamedDay {
    const chips = ALL_SLOTS.map((slot) => {
      const began = Number(this.order[slot - 1]);
      const kind = SCENE_KINDS.find((each) => each === this.#answers.get(`${this.prefixOf(slot)}.chipKind`));
      const name = this.#answers.get(`${this.prefixOf(slot)}.chipName`) ?? ownNameAt(this.#base, began);
      return { kind: kind ?? usualAt(began, this.#base.day), name: String(name).trim() };
    });
    return { day: chips.map(({ kind }) => kind), dayNames: chips.map(({ name }) => name) };
  }

  take(preset: PresetName): void {
    this.#answers.set("preset", preset).set("round", String(this.#round + 1));
    this.#answers.delete("order");
  }

  /** The chip that was in slot `from` is the chosen one afterwards. */
  swap(from: number, to: number): void {
    const moved = this.order[from - 1];
    const displaced = this.order[to - 1];
    if (!moved || !displaced) return;
    this.#answers.set("order", this.order.with(to - 1, moved).with(from - 1, displaced)).set("chip", moved);
  }
}

function viewOf(layout: Layout): EditorView {
  const { day, order, chosenSlot } = layout;
  const flawed = flawIn(day.day)?.slots ?? [];
  const current = presetOf(day);
  return {
    presets: PRESET_NAMES.map((preset) =>
      ownButton(t(`IDLE.Day.preset.${preset}`), "act", preset, { pressed: String(preset === current) }),
    ),
    periods: usualPeriods(day).map((period) => ({
      ...period,
      chips: period.chips.map((chip) => ({
        ...chip,
        id: order[chip.slot - 1] ?? "",
        caption: chip.name || sceneName(chip.kind),
        drag: `${DRAGGED}${order[chip.slot - 1]}`,
        chosen: chip.slot === chosenSlot,
        flawed: flawed.includes(chip.slot),
      })),
    })),
  };
}

function askChip(form: Form, layout: Layout): void {
  const { day, chosenSlot: slot } = layout;
  const buttons = (["earlier", "later"] as const).map((way) =>
    ownButton(t(`IDLE.Day.${way}`), "act", way, { look: "quiet", repeats: true }),
  );
  form.section(timeName(slot), { boxed: true, buttons });
  const kinds = optionsOf(SCENE_KINDS, sceneName);
  form.pick("select", `${layout.prefixOf(slot)}.chipKind`, kinds, usualAt(slot, day.day));
  form.text(`${layout.prefixOf(slot)}.chipName`, ownNameAt(day, slot), { wide: false, aside: true });
}

/** What the editor needs of the dialog that it is in. */
export type EditorHandlers = Pick<DialogSpec, "acts" | "onDrop">;

function handlersOf(layout: Layout): EditorHandlers {
  const slot = layout.chosenSlot;
  return {
    acts: {
      ...recordOf(PRESET_NAMES, (preset) => () => layout.take(preset)),
      earlier: () => layout.swap(slot, slotOf(slot - 1 + SLOTS)),
      later: () => layout.swap(slot, slotOf(slot + 1)),
    },
    onDrop(event): void {
      const dragged = event.dataTransfer?.getData("text/plain") ?? "";
      if (!dragged.startsWith(DRAGGED)) return;
      // The browser would otherwise put the words into a text field.
      event.preventDefault();
      layout.swap(layout.slotOf(dragged.slice(DRAGGED.length)), Number(closest(event, "[data-slot]")?.dataset.slot));
    },
  };
}

export function askUsualDay(form: Form, saved: NamedDay): { layout: NamedDay; handlers: EditorHandlers } {
  const layout = new Layout(form, saved);
  form.section("", { view: { partial: "idle-day-editor", ...viewOf(layout) } });
  askChip(form, layout);
  form.section();
  return { layout: layout.day, handlers: handlersOf(layout) };
}
