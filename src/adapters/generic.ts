// Any system. It touches only what the GM has picked.
import type { Adapter, Sheets } from "../data/host/adapter";
import { type Picks, savedPicks } from "../data/host/picks";
import { fieldAt, fieldName, numberAt, preparedNumber } from "../data/shared/actor-numbers";
import { t } from "../i18n/translate";
import type { Gauge, Vitals } from "../rules/host/hosted";
import { type Coin, coinsFor, moneyIn } from "../rules/host/purse";
import { foodIn, itemsFor, type Larder } from "./larder";
import { fatigueEffect, fatigueWords } from "./tiredness";

type HostActor = Actor.Implementation;

/** Null for a rising field whose end nobody has stated, since any step of it might be the one that kills. */
function gaugeOf(actor: HostActor, { lossField: path, lossDirection, lossEnd }: Picks): Gauge | null {
  const value = numberAt(actor, path);
  if (value === undefined) return null;
  const { min, max } = fieldAt(actor, path);
  const full = path.endsWith(".value") ? preparedNumber(actor, path.replace(/value$/, "max")) : undefined;
  const gauge = { name: fieldName(actor, path), value, least: Math.max(min ?? 0, 0), most: full ?? max ?? Infinity };
  if (lossDirection === "down") return { ...gauge, step: -1, least: Math.max(gauge.least, lossEnd) };
  const most = Math.min(gauge.most, lossEnd || Infinity);
  return most < Infinity ? { ...gauge, step: 1, most } : null;
}

/** Whether some actor has the field that is picked for losses, and no end to it. */
export function lacksEnd(picks: Picks): boolean {
  if (picks.lossDirection === "down" || picks.lossEnd > 0) return false;
  return game.actors.some((actor) => numberAt(actor, picks.lossField) !== undefined && !gaugeOf(actor, picks));
}

/** The sizes count only if the coin of the prices is among them. */
export function coinSizes({ moneyField, coins }: Picks): Picks["coins"] {
  if (coins.some(({ path }) => path === moneyField)) return coins;
  return moneyField ? [{ path: moneyField, worth: 1 }] : [];
}

/** A sheet saves a number that has been rubbed out as null. */
function coinCount(actor: HostActor, path: string): number | undefined {
  return foundry.utils.getProperty(actor._source, path) === null ? 0 : numberAt(actor, path);
}

function purseOf(actor: HostActor, picks: Picks): { coins: Coin[]; unit: number } {
  const coins = coinSizes(picks).map((size) => ({ ...size, count: coinCount(actor, size.path) ?? 0 }));
  return { coins, unit: coins.find(({ path }) => path === picks.moneyField)?.worth ?? 1 };
}

/** Items of one type are the same food however their name has been typed. */
export function foodKey({ type, name }: { type: string; name: string }): string {
  return `${type}:${name.normalize("NFKC").trim().replaceAll(/\s+/g, " ").toLowerCase()}`;
}

function larderOf({ foodField, foodItem, foodCount }: Picks): Larder | undefined {
  if (foodField || !foodItem.name) return undefined;
  const key = foodKey(foodItem);
  return { isFood: (item) => foodKey(item) === key, countPath: foodCount, fresh: foodItem };
}

function missingFrom(actor: HostActor, picks: Picks): Vitals["missing"] {
  const lacks = (path: string): boolean => !!path && numberAt(actor, path) === undefined;
  const coin = coinSizes(picks).find(({ path }) => coinCount(actor, path) === undefined);
  return {
    ...(lacks(picks.lossField) && { gauge: picks.lossField }),
    ...(coin && { money: coin.path }),
    ...(lacks(picks.foodField) && { food: picks.foodField }),
  };
}

/** What an actor has, by these picks. */
export function readPicked(
  actor: HostActor,
  picks: Picks,
): Pick<Vitals, "gauge" | "money" | "food" | "portions" | "missing"> {
  const missing = missingFrom(actor, picks);
  const { coins, unit } = purseOf(actor, picks);
  const larder = larderOf(picks);
  return {
    gauge: gaugeOf(actor, picks),
    money: coins.length > 0 && !missing.money ? moneyIn(coins, unit) : null,
    food: larder ? foodIn(actor, larder) : (numberAt(actor, picks.foodField) ?? null),
    portions: picks.foodMeals,
    missing,
  };
}

/** Where there are several coins, a sum says which it is in. */
export function pickedMoney(amount: number, picks: Picks): string {
  const { moneyField } = picks;
  const holder = coinSizes(picks).length > 1 && game.actors.find((actor) => coinCount(actor, moneyField) !== undefined);
  if (!holder) return String(amount);
  return t("IDLE.Host.coins", { count: amount, name: game.i18n.localize(fieldName(holder, moneyField)) });
}

export const GENERIC: Adapter = {
  read: (actor) => readPicked(actor, savedPicks()),

  store(actor, { gauge, money, food }): Sheets {
    const picks = savedPicks();
    const { coins, unit } = purseOf(actor, picks);
    const larder = larderOf(picks);
    return {
      [actor.uuid]: {
        ...(gauge && { [picks.lossField]: gauge.value }),
        ...(money !== null && coinsFor(coins, unit, money)),
        ...(food !== null && !larder && { [picks.foodField]: food }),
      },
      ...(food !== null && larder && itemsFor(actor, larder, food)),
    };
  },

  fatigue: (count, actor) => fatigueEffect(count, actor, savedPicks()),
  fatigueWords: (count) => fatigueWords(count, savedPicks()),
  money: (amount) => pickedMoney(amount, savedPicks()),
};
