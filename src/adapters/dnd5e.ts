import { type Adapter, adapterOption, type Sheets } from "../data/host/adapter";
import { numberAt } from "../data/shared/actor-numbers";
import { langKey } from "../data/shared/package";
import { t } from "../i18n/translate";
import type { Gauge, Vitals } from "../rules/host/hosted";
import { type Coin, coinsFor, moneyIn } from "../rules/host/purse";
import { dnd5eConfig } from "./dnd5e-config";
import { REST } from "./dnd5e-rest";
import { rollTest, skillsFor } from "./dnd5e-rolls";
import { foodIn, itemsFor, type Larder } from "./larder";
import { asFatigue, fatigueWords } from "./tiredness";

// Dungeons & Dragons Fifth Edition, as it is in dnd5e 5.3.3.

const EXHAUSTION = "system.attributes.exhaustion";
/** Nobody wants change in these. */
const RARE_COINS = new Set(["ep", "pp"]);
/** A ration is food for a day. */
const MEALS_IN_A_RATION = 2;
/** Fatigue is on checks and attacks. It spares saving throws, as it spares a hero's Luck. */
const TIRING = ["abilities.check", "mwak.attack", "rwak.attack", "msak.attack", "rsak.attack"];

type HostActor = Actor.Implementation;

function isCharacter(type: string): boolean {
  return type === "character";
}

/** Their kind of consumable, "food", would take in a waterskin. An item with no identifier goes by its name. */
function rations(): Larder {
  return {
    isFood: (item) =>
      String(item.type) === "consumable" && /\brations?\b/.test(String(foundry.utils.getProperty(item, "identifier"))),
    countPath: "system.quantity",
    fresh: {
      name: t("IDLE.Host.Dnd5e.rations"),
      type: "consumable",
      system: {
        identifier: "rations",
        type: { value: "food" },
        weight: { value: 2, units: "lb" },
        price: { value: 5, denomination: "sp" },
      },
    },
  };
}

/** Each coin's worth in the smallest, by its key. */
function coinWorths(): Map<string, number> {
  const rates = Object.entries(dnd5eConfig().currencies).flatMap(([key, { conversion }]) =>
    conversion ? [{ key, conversion }] : [],
  );
  const smallest = Math.max(...rates.map(({ conversion }) => conversion));
  return new Map(rates.map(({ key, conversion }) => [key, Math.round(smallest / conversion)]));
}

function priceCoin(): string {
  return String(adapterOption("coin"));
}

/** `unit` is the worth of the coin that prices are in. Nothing in a world whose own coins have replaced that one. */
function purseOf(actor: HostActor): { coins: Coin[]; unit: number } | undefined {
  const worths = coinWorths();
  const unit = worths.get(priceCoin());
  const coins = [...worths].map(([key, worth]) => {
    const path = `system.currency.${key}`;
    return { path, worth, count: numberAt(actor, path) ?? 0, isRare: RARE_COINS.has(key) };
  });
  return unit ? { coins, unit } : undefined;
}

/** The saved level is read, because the prepared one comes from an effect that dnd5e updates a moment later. */
function exhaustionOf(actor: HostActor): Gauge | null {
  const value = numberAt(actor, EXHAUSTION);
  const most = dnd5eConfig().conditionTypes.exhaustion?.levels;
  const immunities: unknown = foundry.utils.getProperty(actor, "system.traits.ci.value");
  const isImmune = immunities instanceof Set && immunities.has("exhaustion");
  if (!adapterOption("exhaustion") || isImmune || value === undefined || !most) return null;
  // The last level is death, and the rules stop one short of `most`. Their own long rest takes a level off.
  return { name: "DND5E.Exhaustion", value, step: 1, least: 0, most, daily: 1, mends: 0 };
}

export const DND5E: Adapter = {
  options: {
    exhaustion: { name: langKey("IDLE.Host.Dnd5e.exhaustion"), hint: langKey("IDLE.Host.Dnd5e.exhaustionHint") },
    coin: {
      name: langKey("IDLE.Host.Dnd5e.coin"),
      hint: langKey("IDLE.Host.Dnd5e.coinHint"),
      choices: { gp: "DND5E.CurrencyGP", sp: "DND5E.CurrencySP", cp: "DND5E.CurrencyCP" },
    },
  },

  /** Only a player character's sheet is used. A hireling or a mule is counted by hand. */
  read(actor): Partial<Vitals> {
    if (!isCharacter(actor.type)) return { hasOwnRest: String(actor.type) === "npc" };
    const purse = purseOf(actor);
    return {
      gauge: exhaustionOf(actor),
      money: purse ? moneyIn(purse.coins, purse.unit) : null,
      food: foodIn(actor, rations()),
      portions: MEALS_IN_A_RATION,
    };
  },

  store(actor, { gauge, money, food }): Sheets {
    const purse = purseOf(actor);
    return {
      [actor.uuid]: {
        ...(gauge && { [EXHAUSTION]: gauge.value }),
        ...(purse && money !== null && coinsFor(purse.coins, purse.unit, money)),
      },
      ...(food !== null && itemsFor(actor, rations(), food)),
    };
  },

  isCharacter,
  gear: ({ name }) => ({ name, type: "loot" }),
  rest: REST,

  /** Their roll dialog shows a formula and no effect's name, so the penalty carries a label of its own. */
  fatigue(count): { kind: "ActiveEffect"; data: object } {
    const value = `-${count}[${t("IDLE.Field.fatigue")}]`;
    const data = {
      changes: TIRING.map((bonus) => ({ key: `system.bonuses.${bonus}`, mode: 2, value })),
      // This lists it with their conditions, and not with what they always have.
      flags: { dnd5e: { isTemporary: true } },
    };
    return asFatigue(count, data);
  },

  fatigueWords: (count) => fatigueWords(count),

  money: (count) =>
    t("IDLE.Host.Dnd5e.coins", { count, coin: dnd5eConfig().currencies[priceCoin()]?.abbreviation ?? "" }),

  skills: skillsFor,
  test: rollTest,
};
