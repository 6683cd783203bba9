import { type LocationModel, newEntry, type WrittenEntry } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { contains } from "../../data/shared/operations";
import { inOrder } from "../../data/shared/rows";
import { hoursOf } from "../../i18n/day-stack";
import { t, textAt } from "../../i18n/translate";
import { keysOf, recordOf } from "../../rules/core/records";
import { rangeOf, readAmount } from "../../rules/place/amount";
import { MOST_CHANCE } from "../../rules/place/place";
import { ownButton } from "../shared/buttons";
import type { Option } from "../shared/form";
import { linksView } from "../shared/links";
import { editorAt } from "../shared/rich";
import { removeRowButton } from "../shared/rows";
import { clocksFor, weekdayOptions } from "./entries";
import { entryFaults, placeFaults } from "./faults";

// A place in edit mode. An entry shows only the parts that it uses, or that have been asked for.

export const ENTRIES = "system.entries";
export const TIERS = "system.lender.tiers";

const PARTS = {
  text: ["text"],
  gm: ["gm"],
  people: ["npcs", "unnamed"],
  table: ["table", "wantedTable"],
  chance: ["chance"],
  test: ["test", "modifier"],
  amount: ["amount", "amountName"],
  days: ["firstDay", "lastDay", "weekdays", "opening"],
  switch: ["off"],
  clock: ["clock"],
} as const satisfies Record<string, (keyof WrittenEntry)[]>;

/** Each is an entry's id and one of its parts. */
export type AskedParts = Set<string>;

function weekdaysField(name: string, label: string, chosen: readonly number[]): object {
  const days = weekdayOptions().map((day) => ({ ...day, chosen: chosen.includes(Number(day.value)) }));
  return { kind: "checks", name, label, wide: true, options: days };
}

/** With a choice of none, and of whatever is saved but has gone. */
function choicesWith(saved: string, among: readonly Option[]): Option[] {
  const gone = saved && !among.some(({ value }) => value === saved);
  return [
    { value: "", label: t("IDLE.None") },
    ...among,
    ...(gone ? [{ value: saved, label: linkName(saved) ?? t("IDLE.Gone") }] : []),
  ];
}

function entryForm(
  model: LocationModel,
  entry: WrittenEntry,
  index: number,
  asked: AskedParts,
  blank: Omit<WrittenEntry, "id">,
): object {
  const { uuid } = model.parent;
  const path = `${ENTRIES}.${entry.id}`;

  const name = t("IDLE.Item.entry", { count: index + 1, hours: hoursOf(entry) });
  const isUsed = (part: keyof typeof PARTS): boolean =>
    PARTS[part].some((field) => !contains(entry[field], blank[field]));
  // A part stays while it is emptied, so that it does not vanish from under the hand.
  for (const part of keysOf(PARTS))
    if (isUsed(part) || (part === "text" && !entry.gm)) asked.add(`${entry.id} ${part}`);
  const shows = recordOf(keysOf(PARTS), (part) => asked.has(`${entry.id} ${part}`));
  const editor = (field: "text" | "gm"): object =>
    editorAt(
      model.parent,
      `${path}.${field}`,
      foundry.utils.getProperty(model.schema, `fields.entries.element.fields.${field}`),
    );
  const amount = readAmount(entry.amount);
  const tables = game.tables.map((table) => ({ value: table.uuid, label: table.name }));
  return {
    entry,
    path,
    name,
    shows,
    remove: removeRowButton({ uuid, path: ENTRIES, key: entry.id }, name),
    more: keysOf(PARTS)
      .filter((part) => !shows[part])
      .map((part) =>
        ownButton(t(`IDLE.Entry.part.${part}`), "addPart", `${entry.id} ${part}`, { look: "quiet", icon: "plus" }),
      ),
    text: editor("text"),
    gm: editor("gm"),
    range: amount.ok && t("IDLE.Place.range", rangeOf(amount.terms)),
    tables: shows.table && choicesWith(entry.table, tables),
    clocks: shows.clock && choicesWith(entry.clock, clocksFor(uuid)),
    weekdays: weekdaysField(`${path}.weekdays`, t("IDLE.Entry.weekdays"), entry.weekdays),
    npcs: linksView({ uuid, path: `${path}.npcs` }, "npc", entry.npcs),
    faults: entryFaults(model.place, entry),
  };
}

export function placeForm(model: LocationModel, asked: AskedParts): object {
  const blank = newEntry();
  const { uuid } = model.parent;
  return {
    faults: placeFaults(model.place),
    closedDays: weekdaysField("system.closedDays", t("IDLE.Field.closedDays"), model.closedDays),
    tiers: inOrder(model.lender.tiers).map((tier, index) => {
      const name = t("IDLE.Item.tier", { count: index + 1 });
      return {
        tier,
        name,
        path: `${TIERS}.${tier.id}`,
        remove: removeRowButton({ uuid, path: TIERS, key: tier.id }, name),
      };
    }),
    entries: inOrder(model.entries).map((entry, index) => entryForm(model, entry, index, asked, blank)),
    chances: Array.from({ length: MOST_CHANCE + 1 }, (_, value) => ({
      value,
      label: textAt(`IDLE.Item.chance.${value}`),
    })),
    addTier: ownButton(t("IDLE.Item.add.tier"), "addRow", TIERS, { look: "quiet", icon: "plus" }),
    addEntry: ownButton(t("IDLE.Item.add.entry"), "addRow", ENTRIES, { icon: "plus" }),
  };
}
