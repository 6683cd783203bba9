// The four questions of Sheet fields. Each asks more only once something has been picked.
import { coinSizes, foodKey } from "../../adapters/generic";
import { harmlessStatuses, statusName } from "../../adapters/tiredness";
import { type Direction, DIRECTIONS, NO_PICKS, type Picks } from "../../data/host/picks";
import { itemData } from "../../data/shared/lookup";
import { t } from "../../i18n/translate";
import { byLabel, type Form, type Option, optionsOf, withSaved } from "../shared/form";
import { actorFields, fieldOptions, itemsByKey } from "./pick-options";

type Answers<Name extends keyof Picks> = Pick<Picks, Name>;

/** How many fields an answered question has to a row. Fatigue has the usual two, since its choices have long names. */
const COLUMNS = { gauge: 3, money: 4, food: 3, fatigue: undefined } as const;
const MOST_COINS = 6;
/** What systems call the number of things in a stack. */
const QUANTITY = /\.(quantity|qty|amount|count)(\.value)?$/i;
/** A status shares a list with fields, whose paths never start so. */
const STATUS = "status:";

function askWhich(form: Form, part: keyof typeof COLUMNS, among: Option[], saved: string): string {
  const isAnswered = !!(form.answers.get(part) ?? saved);
  form.section("", { boxed: true, columns: isAnswered ? COLUMNS[part] : undefined });
  const all = [{ value: "", label: t("IDLE.Host.byHand") }, ...withSaved(among, saved, saved)];
  return form.pick("select", part, all, saved, { label: t(`IDLE.Host.Pick.${part}`) });
}

function askDirection(form: Form, name: string, usual: Direction, label: string): Direction {
  const ways = optionsOf(DIRECTIONS, (way) => t(`IDLE.Host.Direction.${way}`));
  return form.pick("select", name, ways, usual, { label });
}

export function askLoss(form: Form, saved: Picks): Answers<"lossField" | "lossDirection" | "lossEnd"> {
  const lossField = askWhich(form, "gauge", actorFields("number"), saved.lossField);
  if (!lossField) return { lossField, lossDirection: saved.lossDirection, lossEnd: 0 };
  const lossDirection = askDirection(form, "lossDirection", saved.lossDirection, t("IDLE.Host.direction"));
  // An end is true of only one field and one direction, so each has an answer of its own.
  const name = `end ${lossDirection} ${lossField}`;
  const usual = lossField === saved.lossField && lossDirection === saved.lossDirection ? saved.lossEnd : 0;
  if (lossDirection === "up" && usual === 0 && !form.answers.has(name)) form.answers.set(name, "");
  const lossEnd = form.number(name, usual, { label: t("IDLE.Host.Pick.end"), price: t("IDLE.Host.Pick.endHint") });
  return { lossField, lossDirection, lossEnd };
}

export function askMoney(form: Form, saved: Picks): Answers<"moneyField" | "coins"> {
  const numbers = actorFields("number");
  const moneyField = askWhich(form, "money", numbers, saved.moneyField);
  if (!moneyField) return { moneyField, coins: [] };
  const known = coinSizes({ ...saved, moneyField });
  const others = known.map(({ path }) => path).filter((path) => path !== moneyField);
  const askWorth = (path: string): Picks["coins"][number] => {
    const usual = known.find((coin) => coin.path === path)?.worth ?? 1;
    return { path, worth: form.number(`worth ${path}`, usual, { label: t("IDLE.Host.Pick.worth") }) };
  };

  // A coin has a worth only beside another.
  const hasSeveral = !!(form.answers.get("coin 0") ?? others[0]);
  const coins = hasSeveral ? [askWorth(moneyField)] : [];
  for (let index = 0; index < MOST_COINS - 1; index++) {
    const usual = others[index] ?? "";
    const among = [{ value: "", label: t("IDLE.Host.Pick.noCoin") }, ...withSaved(numbers, usual, usual)];
    const path = form.pick("select", `coin ${index}`, among, usual, { label: t("IDLE.Host.Pick.coin") });
    if (!path) break;
    coins.push(askWorth(path));
  }
  if (hasSeveral) form.note(t("IDLE.Host.Pick.worthHint"));
  return { moneyField, coins };
}

function askQuantity(
  form: Form,
  key: string,
  item: Item.Implementation | undefined,
  saved: string | undefined,
): string {
  const numbers = fieldOptions(item ? [item] : [], "number");
  const usual = saved ?? numbers.find(({ value }) => QUANTITY.test(value))?.value ?? "";
  const among = [{ value: "", label: t("IDLE.Host.Pick.oneEach") }, ...withSaved(numbers, usual, usual)];
  return form.pick("select", `quantity ${key}`, among, usual, { label: t("IDLE.Host.Pick.quantity") });
}

export function askFood(form: Form, saved: Picks): Answers<"foodField" | "foodItem" | "foodCount" | "foodMeals"> {
  const items = itemsByKey();
  const itemLabel = ({ name }: { name: string }): string => t("IDLE.Host.Pick.item", { name });
  const savedKey = saved.foodItem.name && foodKey(saved.foodItem);
  const listed = [...items].map(([value, item]) => ({ value, label: itemLabel(item) }));
  const among = [...actorFields("number"), ...byLabel(withSaved(listed, savedKey, itemLabel(saved.foodItem)))];
  const chosen = askWhich(form, "food", among, saved.foodField || savedKey);
  const { foodItem, foodCount } = NO_PICKS;
  if (!chosen) return { foodField: "", foodItem, foodCount, foodMeals: 1 };

  const foodMeals = form.number("foodMeals", saved.foodMeals, { label: t("IDLE.Host.Pick.meals") });
  const item = items.get(chosen);
  if (!item && chosen !== savedKey) return { foodField: chosen, foodItem, foodCount, foodMeals };
  return {
    foodField: "",
    foodItem: item ? itemData(item) : saved.foodItem,
    foodCount: askQuantity(form, chosen, item, chosen === savedKey ? saved.foodCount : undefined),
    foodMeals,
  };
}

export function askFatigue(form: Form, saved: Picks): Answers<"fatigueStatus" | "fatigueField" | "fatigueDirection"> {
  const statuses = harmlessStatuses().map((status) => ({
    value: STATUS + status.id,
    label: t("IDLE.Host.Pick.status", { name: statusName(status) }),
  }));
  const numbers = actorFields("number");
  const effects = (fields: Option[], words: "effect" | "tick"): Option[] =>
    fields.map(({ value, label }) => ({ value, label: t(`IDLE.Host.Pick.${words}`, { name: label }) }));
  const among = [...byLabel(statuses), ...effects(actorFields("boolean"), "tick"), ...effects(numbers, "effect")];
  const chosen = askWhich(
    form,
    "fatigue",
    among,
    saved.fatigueStatus ? STATUS + saved.fatigueStatus : saved.fatigueField,
  );
  const { fatigueDirection } = saved;
  if (chosen.startsWith(STATUS))
    return { fatigueStatus: chosen.slice(STATUS.length), fatigueField: "", fatigueDirection };
  if (!numbers.some(({ value }) => value === chosen))
    return { fatigueStatus: "", fatigueField: chosen, fatigueDirection };
  const way = askDirection(form, "fatigueDirection", fatigueDirection, t("IDLE.Host.Pick.level"));
  return { fatigueStatus: "", fatigueField: chosen, fatigueDirection: way };
}
