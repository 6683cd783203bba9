import { inOrder, LocationModel } from "../../data/place/model";
import { type LangKey, t, textAt } from "../../i18n/translate";
import { rangeOf, readAmount } from "../../rules/place/amount";
import { type Entry, MOST_CHANCE, type Tier } from "../../rules/place/place";
import { type Button, iconButton, ownButton } from "../shared/buttons";
import { options } from "../shared/form";
import { closest, droppedUuid } from "../shared/inputs";
import { BaseItemSheet } from "../shared/item-sheet";
import { linkName } from "../shared/library";
import { appendLink, linksView } from "../shared/links";
import { amountFault, hoursOf, servicesOf, weekdayOptions } from "./entries";
import { addRow, ENTRIES, TIERS } from "./rows";

function removeButton(uuid: string, path: string, key: string, name: string): Button {
  return iconButton("cross", t("IDLE.Do.remove", { name }), { ui: "confirmRemoval", about: { uuid, path, key, name } });
}

function entryView(uuid: string, entry: Entry, index: number): object {
  const path = `${ENTRIES}.${entry.id}`;
  const name = t("IDLE.Item.entry", { count: index + 1, hours: hoursOf(entry) });
  const amount = readAmount(entry.amount);
  const tables = [...new Set([...game.tables.map((table) => table.uuid), entry.table])].filter(Boolean);
  return {
    entry,
    path,
    name,
    remove: removeButton(uuid, ENTRIES, entry.id, name),
    range: amount.ok && t("IDLE.Place.range", rangeOf(amount.terms)),
    amountFault: amountFault(entry.amount),
    tables: [{ value: "", label: t("IDLE.None") }, ...options(tables, (table) => linkName(table) ?? t("IDLE.Gone"))],
    tableFault: entry.table && linkName(entry.table) === null && t("IDLE.Place.tableGone"),
    npcs: linksView({ uuid, path: `${path}.npcs` }, "npc", entry.npcs),
  };
}

function tierView(uuid: string, tier: Tier & { id: string }, index: number): object {
  const name = t("IDLE.Item.tier", { count: index + 1 });
  const fault = tier.min > tier.max && t("IDLE.Item.backwards");
  return { tier, name, fault, path: `${TIERS}.${tier.id}`, remove: removeButton(uuid, TIERS, tier.id, name) };
}

/** Whoever does not own a location reads only what is public. */
export class LocationSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { actions: { addRow: LocationSheet.#onAddRow } };
  static override PARTS = this.partsWith("place/sheet");

  static #onAddRow(this: LocationSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return addRow(this.item, JSON.parse(dataset.click ?? ""));
  }

  protected override bodyContext(): object {
    const { system, uuid, isOwner }: { system: unknown; uuid: string; isOwner: boolean } = this.item;
    if (!(system instanceof LocationModel)) return {};
    if (!isOwner) return { publicTexts: [system.description, ...servicesOf(system.place)], reading: true };
    const days = weekdayOptions().map((day) => ({ ...day, chosen: system.closedDays.includes(Number(day.value)) }));
    return {
      closedDays: {
        kind: "checks",
        name: "system.closedDays",
        label: t("IDLE.Field.closedDays"),
        wide: true,
        options: days,
      },
      tiers: inOrder(system.lender.tiers).map((tier, index) => tierView(uuid, tier, index)),
      entries: system.place.entries.map((entry, index) => entryView(uuid, entry, index)),
      chances: Array.from({ length: MOST_CHANCE + 1 }, (_, value) => ({
        value,
        label: textAt(`IDLE.Item.chance.${value}`),
      })),
      addTier: ownButton(t("IDLE.Item.add.tier"), "addRow", TIERS, { look: "quiet", icon: "plus" }),
      addEntry: ownButton(t("IDLE.Item.add.entry"), "addRow", ENTRIES, { icon: "plus" }),
    };
  }

  /** An NPC or a table joins the entry that it lands on, or starts a new one. */
  protected override async takeDrop(event: DragEvent): Promise<LangKey | undefined> {
    const [npc, table = ""] = [droppedUuid(event, "Actor"), droppedUuid(event, "RollTable")];
    const entry = closest(event, "[data-drop]")?.dataset.drop;
    if (!npc && !table) return "IDLE.Item.takes.location";
    if (!entry) await addRow(this.item, ENTRIES, { npcs: npc ? [npc] : [], table });
    else if (npc) await appendLink({ uuid: this.item.uuid, path: `${entry}.npcs` }, npc);
    else await this.item.update({ [`${entry}.table`]: table });
    return undefined;
  }
}
