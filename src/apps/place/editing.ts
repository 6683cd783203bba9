// A place in edit mode. An entry shows only the parts that it uses, or that have been asked for.

import { PreparedModel } from "../../data/day-stack/prepared";
import { LocationModel, newEntry, type WrittenEntry } from "../../data/place/model";
import { itemAt, linkName } from "../../data/shared/lookup";
import { contains } from "../../data/shared/operations";
import { inOrder } from "../../data/shared/rows";
import { type ContentDocument, saveTo } from "../../data/shared/storage";
import { hoursOf } from "../../i18n/day-stack";
import { type LangKey, t, textAt } from "../../i18n/translate";
import { hasHeroes, kindsInWorld } from "../../i18n/wording";
import { solePart } from "../../installed";
import { keysOf, recordOf } from "../../rules/core/records";
import { rangeOf, readAmount } from "../../rules/place/amount";
import { MOST_CHANCE, type Place, type Tier } from "../../rules/place/place";
import { wagesOf } from "../../rules/place/wages";
import { type Button, button, ownButton } from "../shared/buttons";
import type { Field, Option } from "../shared/form";
import { closest, droppedUuid } from "../shared/inputs";
import { appendLink, linksView, type LinksView } from "../shared/links";
import { editorAt, type EditorView } from "../shared/rich";
import { addRow, removeRowButton } from "../shared/rows";
import { Actions } from "../shared/ui-actions";
import { clocksFor, diceFor, showsClass, weekdayOptions } from "./entries";
import { entryFaults, placeFaults } from "./faults";
import { actionOptions, isGear, newWare, type WareForm, wareForms } from "./trade-form";

export const ENTRIES = "system.entries";
export const TIERS = "system.lender.tiers";

/** The parts that an entry can be given, each with its fields. `place/entry-form` draws them. */
const PARTS = {
  text: ["text"],
  gm: ["gm"],
  people: ["npcs", "unnamed"],
  table: ["table", "wantedTable"],
  chance: ["chance"],
  test: ["test", "modifier"],
  amount: ["amount", "amountName"],
  job: ["job", "wage", "failedWage", "action"],
  days: ["firstDay", "lastDay", "weekdays", "opening"],
  switch: ["off"],
  clock: ["clock"],
} as const satisfies Record<string, (keyof WrittenEntry)[]>;

type Part = keyof typeof PARTS;

/** The parts that are on show, each as `partKey` gives it. */
export type AskedParts = Set<string>;

/** The context of the `idle-entry-form` partial. */
export interface EntryForm {
  entry: WrittenEntry;
  path: string;
  name: string;
  shows: Record<Part, boolean>;
  remove: Button;
  /** One for each part that is not on show. */
  more: Button[];
  /** One for each rich field, by its name. */
  editors: Record<string, EditorView>;
  /** What its amount can come to. */
  range: string | false;
  /** What its modifier means for a kid. */
  modifierHint: string | false;
  /** What its job can pay. */
  wages: string | false;
  /** Empty unless its wage turns on a test that someone rolls with an action. */
  actions: Option[];
  wares: WareForm[];
  /** Beside the wares, once there are some. Until then it is among `more`. */
  addWare: Button | false;
  tables: Option[];
  clocks: Option[];
  weekdays: Field;
  npcs: LinksView;
  faults: string[];
}

interface TierForm {
  tier: Tier;
  showsClass: boolean;
  name: string;
  path: string;
  remove: Button;
}

/** What the `idle-place-form` partial reads as `editing`. */
export interface PlaceForm {
  faults: string[];
  closedDays: Field;
  scenes: Option[];
  playlists: Option[];
  tiers: TierForm[];
  entries: EntryForm[];
  chances: { value: number; label: string | undefined }[];
  showsClass: boolean;
  /** Kids borrow on the lowest terms, so only heroes need a second set. */
  addTier: Button | false;
  addEntry: Button;
}

function partKey(entry: WrittenEntry, part: Part): string {
  return `${entry.id} ${part}`;
}

function weekdaysField(name: string, label: string, chosen: readonly number[]): Field {
  const days = weekdayOptions().map((day) => ({ ...day, chosen: chosen.includes(Number(day.value)) }));
  return { kind: "checks", name, label, wide: true, options: days };
}

/** With a choice of none, and of whatever is saved but has gone. */
export function choicesWith(saved: string, among: readonly Option[]): Option[] {
  const gone = saved && !among.some(({ value }) => value === saved);
  return [
    { value: "", label: t("IDLE.None") },
    ...among,
    ...(gone ? [{ value: saved, label: linkName(saved) ?? t("IDLE.Gone") }] : []),
  ];
}

function optionFor({ uuid, name }: { uuid: string; name: string }): Option {
  return { value: uuid, label: name };
}

/** A part that is in use is added to `asked`, so that it does not vanish while its user empties it. */
function noteUsedParts(entry: WrittenEntry, blank: Omit<WrittenEntry, "id">, asked: AskedParts): void {
  for (const part of keysOf(PARTS)) {
    const isUsed = PARTS[part].some((field) => !contains(entry[field], blank[field]));
    if (isUsed) asked.add(partKey(entry, part));
  }
  if (entry.failedWage) asked.add(partKey(entry, "test"));
  // An entry always has somewhere to write.
  if (!entry.gm) asked.add(partKey(entry, "text"));
}

function richEntryFields(): string[] {
  const prefix = "entries.*.";
  return LocationModel.RICH.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

function modifierHint(modifier: number): string | false {
  const kinds = kindsInWorld();
  const hint = t("IDLE.Place.modifierHint", { dice: diceFor(modifier, kinds) || t("IDLE.Place.noDice") });
  return kinds.some((words) => words.modifierInDice) && hint;
}

/** Where some entries are saved, the place that they are at, and the clocks that they can wait for. */
export interface EntryHolder {
  model: LocationModel | PreparedModel;
  place: Place;
  clocks: readonly Option[];
}

/** The entry's `id` is the key that it is saved under. */
function entryForm(
  { model, place, clocks }: EntryHolder,
  entry: WrittenEntry,
  index: number,
  asked: AskedParts,
): EntryForm {
  const { uuid } = model.parent;
  const path = `${ENTRIES}.${entry.id}`;
  const name = entry.title || t("IDLE.Item.entry", { count: index + 1, hours: hoursOf(entry) });
  const shows = recordOf(keysOf(PARTS), (part) => asked.has(partKey(entry, part)));
  const addPartButton = (part: Part): Button =>
    ownButton(t(`IDLE.Entry.part.${part}`), "addPart", partKey(entry, part), { look: "quiet", icon: "plus" });
  const editorOf = (field: string): EditorView => {
    const schemaField = foundry.utils.getProperty(model.schema, `fields.entries.element.fields.${field}`);
    return editorAt(model.parent, `${path}.${field}`, schemaField);
  };
  const amount = readAmount(entry.amount);
  const tables = game.tables.map(optionFor);
  const wages = wagesOf(entry);
  const wares = wareForms(uuid, `${path}.wares`, entry);
  const sellButton = button(t("IDLE.Entry.part.wares"), Actions.addWare({ uuid, path: `${path}.wares` }), {
    look: "quiet",
    icon: "plus",
  });
  return {
    entry,
    path,
    name,
    shows,
    remove: removeRowButton({ uuid, path: ENTRIES, key: entry.id }, name),
    more: [
      ...keysOf(PARTS)
        .filter((part) => !shows[part])
        .map(addPartButton),
      ...(wares.length > 0 ? [] : [sellButton]),
    ],
    wages: !!wages && wages.least < wages.most && t("IDLE.Place.range", { least: wages.least, most: wages.most }),
    actions: entry.failedWage ? actionOptions() : [],
    wares,
    addWare: wares.length > 0 && sellButton,
    editors: recordOf(richEntryFields(), editorOf),
    range: amount.ok && t("IDLE.Place.range", rangeOf(amount.terms)),
    modifierHint: shows.test && modifierHint(entry.modifier),
    tables: shows.table ? choicesWith(entry.table, tables) : [],
    clocks: shows.clock ? choicesWith(entry.clock, clocks) : [],
    weekdays: weekdaysField(`${path}.weekdays`, t("IDLE.Entry.weekdays"), entry.weekdays),
    npcs: linksView({ uuid, path: `${path}.npcs` }, "npc", entry.npcs),
    faults: entryFaults(place, entry),
  };
}

function tierForm(uuid: string, tier: Tier & { id: string }, index: number): TierForm {
  const name = t("IDLE.Item.tier", { count: index + 1 });
  return {
    tier,
    showsClass: showsClass({ maxClass: tier.upToClass }),
    name,
    path: `${TIERS}.${tier.id}`,
    remove: removeRowButton({ uuid, path: TIERS, key: tier.id }, name),
  };
}

/** What the `idle-entry-form` partial needs, under `editing`. */
export type EntryForms = Pick<PlaceForm, "entries" | "chances" | "addEntry">;

export function entryForms(holder: EntryHolder, entries: readonly WrittenEntry[], asked: AskedParts): EntryForms {
  const blank = newEntry();
  for (const entry of entries) noteUsedParts(entry, blank, asked);
  return {
    entries: entries.map((entry, index) => entryForm(holder, entry, index, asked)),
    chances: Array.from({ length: MOST_CHANCE + 1 }, (_, value) => ({
      value,
      label: textAt(`IDLE.Item.chance.${value}`),
    })),
    addEntry: ownButton(t("IDLE.Item.add.entry"), "addRow", ENTRIES, { icon: "plus" }),
  };
}

/** Puts a piece of gear on sale at an entry, or at a new one. */
async function dropGear(
  uuid: string,
  document: ContentDocument,
  entry: string | undefined,
  more: object,
): Promise<LangKey | undefined> {
  const item = itemAt(uuid);
  if (uuid.startsWith("Compendium.")) return "IDLE.Item.importFirst";
  if (!item || !isGear(item)) return "IDLE.Item.takes.location";
  const ware = newWare(uuid);
  if (entry) await addRow(document, `${entry}.wares`, ware);
  else
    await addRow(document, ENTRIES, {
      ...newEntry(),
      ...more,
      wares: { [foundry.utils.randomID()]: { ...ware, sort: 0 } },
    });
  return undefined;
}

/** An NPC, a table or gear joins the entry that it lands on, or starts a new one, which also gets the fields in `more`. */
export async function dropOnEntry(
  event: DragEvent,
  document: ContentDocument,
  more: object = {},
): Promise<LangKey | undefined> {
  const npc = droppedUuid(event, "Actor") ?? droppedUuid(event, solePart("people").kind());
  const table = droppedUuid(event, "RollTable") ?? "";
  const entry = closest(event, "[data-drop]")?.dataset.drop;
  const item = droppedUuid(event, "Item");
  if (item) return dropGear(item, document, entry, more);
  if (!npc && !table) return "IDLE.Item.takes.location";
  if (!entry) await addRow(document, ENTRIES, { ...newEntry(), ...more, npcs: npc ? [npc] : [], table });
  else if (npc) await appendLink({ uuid: document.uuid, path: `${entry}.npcs`, link: npc });
  else await saveTo(document, { [`${entry}.table`]: table });
  return undefined;
}

export function placeForm(model: LocationModel, asked: AskedParts): PlaceForm {
  const holder = { model, place: model.place, clocks: clocksFor(model.parent.uuid) };
  return {
    faults: placeFaults(model.place),
    closedDays: weekdaysField("system.closedDays", t("IDLE.Field.closedDays"), model.closedDays),
    scenes: choicesWith(model.scene, game.scenes.filter(({ visible }) => visible).map(optionFor)),
    playlists: choicesWith(model.playlist, game.playlists.filter(({ visible }) => visible).map(optionFor)),
    tiers: inOrder(model.lender.tiers).map((tier, index) => tierForm(model.parent.uuid, tier, index)),
    ...entryForms(holder, inOrder(model.entries), asked),
    showsClass: showsClass(model.lodging),
    addTier:
      (hasHeroes() || model.place.lender.tiers.length === 0) &&
      ownButton(t("IDLE.Item.add.tier"), "addRow", TIERS, { look: "quiet", icon: "plus" }),
  };
}
