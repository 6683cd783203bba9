import { MaturityModel, PerkModel, PlaybookModel } from "../../data/items";
import { LocationModel } from "../../data/location";
import { actionName, t } from "../../play/words";
import { PERIODS } from "../../rules/day/slots";
import { actionsOf, MOST_DOTS } from "../../rules/kid/actions";
import { MATURITY_KINDS } from "../../rules/kid/kid";
import { LIMITS } from "../../rules/limits";
import { CHOICES } from "../../rules/options";
import { rangeOf, readAmount } from "../../rules/place/amount";
import type { Entry } from "../../rules/place/place";
import { weekdayOptions } from "../forms/choices";
import { type Form, options } from "../forms/form";
import { type Button, button, iconButton } from "../kit/buttons";
import { servicesOf } from "../tracker/places";
import { amountFault, hoursOf } from "./entries";
import { askKnack } from "./knack";
import { linkButton, linkName } from "./library";
import { offerSharing } from "./sharing";

const AREA = { kind: "area", most: LIMITS.text } as const;
const MONEY = { most: LIMITS.money };
const CLASS = { most: 8 };

function askLinks(
  form: Form,
  uuid: string,
  path: string,
  kind: "npc" | "ability" | "gear",
  uuids: readonly string[],
): Button {
  const links = uuids.map((link) => {
    const open = linkButton(link);
    const label = t("IDLE.Do.remove", { name: open.label });
    return { open, remove: iconButton("cross", label, { errand: "removeLink", about: { uuid, path, link } }) };
  });
  form.links(t(`IDLE.Item.list.${kind}`), links, t("IDLE.Item.dropHere"));
  return button(
    t(`IDLE.Item.add.${kind}`),
    { errand: "addLink", about: { uuid, path, kind } },
    { look: "quiet", icon: "plus" },
  );
}

function askPlaybook(form: Form, uuid: string, playbook: PlaybookModel): void {
  form.text("system.description", playbook.description, AREA);
  form.text("system.question", playbook.question, { most: LIMITS.line });
  for (const [kind, list] of [
    ["ability", "abilities"],
    ["gear", "gear"],
  ] as const) {
    const buttons: Button[] = [];
    form.section("", { boxed: true, buttons });
    buttons.push(askLinks(form, uuid, `system.${list}`, kind, playbook[list]));
  }
  for (const set of CHOICES.actionSet) {
    form.section(t("IDLE.Item.dotsFor", { name: t(`IDLE.Setting.actionSet.${set}`) }), { columns: 4 });
    for (const action of actionsOf(set)) {
      form.number(`system.dots.${action}`, playbook.dots[action], { label: actionName(action), most: MOST_DOTS });
    }
  }
}

function askEntry(form: Form, uuid: string, entry: Entry, index: number): void {
  const path = `system.entries.${index}`;
  const name = t("IDLE.Item.entry", { count: index + 1, hours: hoursOf(entry) });
  const buttons = [
    iconButton("cross", t("IDLE.Do.remove", { name }), {
      errand: "confirmRemoval",
      about: { uuid, path: "system.entries", index, name },
    }),
  ];
  form.section(name, { boxed: true, columns: 4, drop: path, buttons });
  const periods = options(PERIODS, (period) => t(`IDLE.Period.${period}`));
  form.pick("select", `${path}.from`, periods, entry.from);
  form.pick("select", `${path}.to`, periods, entry.to);
  const chances = options<string>(["0", "1", "2", "3", "4", "5"], (most) => t(`IDLE.Item.chance.${most}`));
  form.pick("select", `${path}.chance`, chances, String(entry.chance));
  form.check(`${path}.closed`, entry.closed);
  form.text(`${path}.text`, entry.text, AREA);
  form.text(`${path}.test`, entry.test, { wide: false, most: LIMITS.name });
  form.number(`${path}.modifier`, entry.modifier, { least: -LIMITS.bonus, most: LIMITS.bonus });
  form.text(`${path}.amountName`, entry.amountName, { wide: false, most: LIMITS.name });
  const amount = readAmount(entry.amount);
  const price = amount.ok ? t("IDLE.Place.range", rangeOf(amount.terms)) : undefined;
  form.text(`${path}.amount`, entry.amount, {
    wide: false,
    label: t("IDLE.Field.diceAmount"),
    price,
    fault: amountFault(entry.amount),
  });

  const tables = [...new Set([...game.tables.map((table) => table.uuid), entry.table])].filter(Boolean);
  const among = [
    { value: "", label: t("IDLE.None") },
    ...options(tables, (table) => linkName(table) ?? t("IDLE.Gone")),
  ];
  const fault = entry.table && linkName(entry.table) === null ? t("IDLE.Place.tableGone") : undefined;
  form.pick("select", `${path}.table`, among, entry.table, { wide: true, fault });
  buttons.unshift(askLinks(form, uuid, `${path}.npcs`, "npc", entry.npcs));
}

function askServices(form: Form, uuid: string, { eatery, lodging, lender }: LocationModel): void {
  const offers = (service: string, on: boolean, buttons: Button[] = []): boolean => {
    form.section("", { columns: 4, buttons: on ? buttons : [] });
    return form.check(`system.${service}.on`, on, {
      label: t(`IDLE.Field.${service}`),
      tip: t(`IDLE.Hint.${service}`),
    });
  };
  if (offers("eatery", eatery.on))
    form.number("system.eatery.price", eatery.price, { ...MONEY, label: t("IDLE.Field.mealPrice") });
  if (offers("lodging", lodging.on)) {
    form.number("system.lodging.price", lodging.price, { ...MONEY, label: t("IDLE.Field.nightPrice") });
    form.number("system.lodging.minClass", lodging.minClass, CLASS);
    form.number("system.lodging.maxClass", lodging.maxClass, CLASS);
  }
  const path = "system.lender.tiers";
  const add = button(
    t("IDLE.Item.add.tier"),
    { errand: "addRow", about: { uuid, path } },
    { look: "quiet", icon: "plus" },
  );
  if (!offers("lender", lender.on, [add])) return;
  for (const [index, tier] of lender.tiers.entries()) {
    const name = t("IDLE.Item.tier", { count: index + 1 });
    const remove = iconButton("cross", t("IDLE.Do.remove", { name }), {
      errand: "confirmRemoval",
      about: { uuid, path, index, name },
    });
    form.section(name, { boxed: true, columns: 4, buttons: [remove] });
    form.number(`${path}.${index}.upToClass`, tier.upToClass, CLASS);
    form.number(`${path}.${index}.min`, tier.min, {
      ...MONEY,
      fault: tier.min > tier.max ? t("IDLE.Item.backwards") : undefined,
    });
    form.number(`${path}.${index}.max`, tier.max, MONEY);
    form.number(`${path}.${index}.interest`, tier.interest, { most: 1000 });
  }
}

function askLocation(form: Form, uuid: string, location: LocationModel): void {
  form.text("system.description", location.description, { ...AREA, label: t("IDLE.Field.public") });
  form.text("system.notes", location.notes, { ...AREA, label: t("IDLE.Field.secret") });
  form.checks("system.closedDays", weekdayOptions(), location.closedDays.map(String));
  askServices(form, uuid, location);
  for (const [index, entry] of location.entries.entries()) askEntry(form, uuid, entry, index);
  const add = button(
    t("IDLE.Item.add.entry"),
    { errand: "addRow", about: { uuid, path: "system.entries" } },
    { icon: "plus" },
  );
  form.section("", { buttons: [add] });
  form.note(t("IDLE.Item.entriesHint"));
}

/** The fields of an item's sheet. Whoever does not own a location reads only what is public. */
export function askItem(form: Form, { system, uuid, isOwner }: Item.Implementation): void {
  offerSharing(form, uuid);
  if (system instanceof PerkModel) askKnack(form, system);
  if (system instanceof PlaybookModel) askPlaybook(form, uuid, system);
  if (system instanceof MaturityModel) {
    form.text("system.description", system.description, AREA);
    const kinds = options(MATURITY_KINDS, (kind) => t(`IDLE.Maturity.${kind}.name`));
    form.pick("select", "system.kind", kinds, system.kind, { wide: true, price: t("IDLE.Item.maturityHint") });
  }
  if (!(system instanceof LocationModel)) return;
  if (isOwner) askLocation(form, uuid, system);
  else for (const text of [system.description, ...servicesOf(system.place)]) form.note(text);
}
