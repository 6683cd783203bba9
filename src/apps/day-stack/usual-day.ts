// A usual day as it is drawn wherever it is not being played: on the timetable, on the rules' page and on paper.

import { chipName, sceneName } from "../../i18n/day-stack";
import { timeName } from "../../i18n/names";
import { joined, t, withAside } from "../../i18n/translate";
import { headline } from "../../i18n/wording";
import { ALL_SLOTS, type Period, PERIODS, type SceneKind, slotsIn, usualAt } from "../../rules/core/slots";
import { type NamedDay, ownNameAt, PRESET_NAMES, presetDay, type PresetName } from "../../rules/day-stack/usual-day";

export interface UsualChip {
  slot: number;
  kind: SceneKind;
  /** Its own name, or blank. */
  name: string;
  /** "Morning (late): School (Rest)". */
  label: string;
}

export interface UsualPeriod<Chip = UsualChip> {
  period: Period;
  name: string;
  chips: Chip[];
}

/** "School (Rest)", since a chip's own name does not say which rules it follows. */
function fullName(layout: Partial<NamedDay>, slot: number): string {
  const kind = sceneName(usualAt(slot, layout.day));
  return ownNameAt(layout, slot) ? withAside(chipName(layout, slot), kind) : kind;
}

export function usualPeriods(layout: Partial<NamedDay>): UsualPeriod[] {
  return PERIODS.map((period) => ({
    period,
    name: t(`IDLE.Period.${period}`),
    chips: slotsIn(period).map((slot) => ({
      slot,
      kind: usualAt(slot, layout.day),
      name: ownNameAt(layout, slot),
      label: t("IDLE.Stack.chipLeft", { time: timeName(slot), scene: fullName(layout, slot) }),
    })),
  }));
}

export function readyMade(preset: PresetName): NamedDay {
  return presetDay(preset, (chip) => t(`IDLE.Day.chip.${chip}`));
}

/** The ready-made day that this one is, chip for chip, if any. */
export function presetOf(layout: NamedDay): PresetName | undefined {
  const isSame = (other: NamedDay, slot: number): boolean =>
    usualAt(slot, other.day) === usualAt(slot, layout.day) && ownNameAt(other, slot) === ownNameAt(layout, slot);
  return PRESET_NAMES.find((preset) => ALL_SLOTS.every((slot) => isSame(readyMade(preset), slot)));
}

/** A line for each period. The Optimal Day needs none. */
export function usualDayLines(layout: NamedDay): string[] {
  if (presetOf(layout) === "optimal") return [];
  return usualPeriods(layout).map(({ name, chips }) =>
    headline(name, joined(chips.map(({ slot }) => fullName(layout, slot)))),
  );
}
