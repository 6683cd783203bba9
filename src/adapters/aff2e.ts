import type { Adapter, Npc, Sheets } from "../data/host/adapter";
import { numberAt, preparedNumber } from "../data/shared/actor-numbers";
import { idFrom } from "../data/shared/ids";
import { isNpc } from "../data/shared/lookup";
import { defaultImage, langKey, PACKAGE } from "../data/shared/package";
import { richOf } from "../data/shared/rich";
import { t } from "../i18n/translate";
import { recordOf } from "../rules/core/records";
import type { Recovery, Vitals } from "../rules/host/hosted";
import { type Coin, coinsFor, moneyIn } from "../rules/host/purse";

// The official Advanced Fighting Fantasy system. Its own `consumeProvision` and `rest` write at once, with no price shown
// and no undo, so this stores what they would.

const STAMINA = "system.characteristics.stamina";
const MAGIC = "system.characteristics.magicPoints";
const SCORES = ["skill", "stamina", "luck"] as const;
const SKILL_BONUS = "system.skillBonus";
const SILVER_TO_GOLD = 10;
/** A pasted special skill says nothing of its category, and only combat rolls on the fumble table. */
const COMBAT = /sword|axe|bow|club|spear|pole ?arm|stave|staff|brawl|thrown|dagger|knife|armou?r|mounted|strength/i;

type HostActor = Actor.Implementation;

/** The methods of aff2e's own models that start a roll. The first argument is the click's event, and there is none. */
interface Rolling {
  roll(event: null, options: { additionalBonus: Record<string, number> }): unknown;
  rollSkill(event: null): unknown;
}

function rollsOf({ system }: { system: unknown }): Rolling {
  // aff2e publishes no types. A special skill has `roll`, and an actor has `rollSkill`.
  return system as Rolling;
}

function itemsOf(actor: HostActor, type: string): Item.Implementation[] {
  return actor.items.filter((item) => item.type === type);
}

/** An NPC has no purse. */
function purseOf(actor: HostActor): Coin[] | undefined {
  const gold = numberAt(actor, "system.gp");
  if (gold === undefined) return undefined;
  return [
    { path: "system.gp", worth: SILVER_TO_GOLD, count: gold },
    { path: "system.sp", worth: 1, count: numberAt(actor, "system.sp") ?? 0 },
  ];
}

/** What a rest gives back beside Stamina: each value as it is saved, and when it is full. */
function powersOf(actor: HostActor): { uuid: string; path: string; now: number | undefined; full: number }[] {
  const magic = { document: actor, path: `${MAGIC}.value`, full: preparedNumber(actor, `${MAGIC}.max`) ?? 0 };
  const prayers = itemsOf(actor, "priestAbility").map((document) => ({
    document,
    path: "system.isAvailable",
    full: 1,
  }));
  return [magic, ...prayers].map(({ document, path, full }) => ({
    uuid: document.uuid,
    path,
    now: numberAt(document, path),
    full,
  }));
}

/** An NPC has no provisions, and no rest. */
function recoveryOf(actor: HostActor): Recovery | null {
  const eaten = numberAt(actor, "system.provisionsAte");
  if (eaten === undefined) return null;
  const meal = preparedNumber(actor, "system.provisionRecovery") ?? 0;
  const night = preparedNumber(actor, "system.restRecovery") ?? 0;
  const meals = preparedNumber(actor, "system.provisionDaily") ?? 0;
  const spent = powersOf(actor).some(({ now, full }) => now !== full);
  return { meal, night, meals, eaten, spent };
}

export const AFF2E: Adapter = {
  read(actor): Partial<Vitals> {
    const value = numberAt(actor, `${STAMINA}.value`);
    const purse = purseOf(actor);
    const most = preparedNumber(actor, `${STAMINA}.max`) ?? 0;
    const written: unknown = foundry.utils.getProperty(actor, "system.socialClass");
    const socialClass = typeof written === "string" ? written.trim() : "";
    return {
      gauge: value === undefined ? null : { name: langKey("IDLE.Paste.stamina"), value, step: -1, least: 0, most },
      money: purse ? moneyIn(purse, SILVER_TO_GOLD) : null,
      food: numberAt(actor, "system.provisions") ?? null,
      recovery: recoveryOf(actor),
      socialClass: purse ? socialClass : null,
    };
  },

  store(actor, { gauge, money, food, recovery }): Sheets {
    const purse = purseOf(actor);
    const stored: Sheets = {
      [actor.uuid]: {
        ...(gauge && { [`${STAMINA}.value`]: gauge.value }),
        ...(recovery && { "system.provisions": food, "system.provisionsAte": recovery.eaten }),
        ...(purse && money !== null && coinsFor(purse, SILVER_TO_GOLD, money)),
      },
    };
    if (!recovery) return stored;
    for (const { uuid, path, now, full } of powersOf(actor)) {
      stored[uuid] = { ...stored[uuid], [path]: recovery.spent ? now : full };
    }
    return stored;
  },

  isCharacter: (type) => type !== "npc",
  gear: ({ name }) => ({ name, type: "equipment" }),

  /** Fatigue is an item with an effect, because aff2e's roll dialog names a bonus after the item that its effect is on. */
  fatigue(count): { kind: "Item"; data: object } {
    const name = `${game.modules.get(PACKAGE)?.title} −${count}`;
    const img = defaultImage("fatigue");
    const changes = [{ key: SKILL_BONUS, mode: 2, value: String(-count) }];
    const effects = [{ _id: idFrom("fatigue"), name, img, transfer: true, changes }];
    return { kind: "Item", data: { name, img, type: "talent", effects } };
  },

  fatigueWords: (count) => ({
    name: t("IDLE.Event.fatigue", { count }),
    "system.description": richOf(t("IDLE.Term.fatigue.hint")),
  }),

  /** Their roll dialog lists each bonus to Skill under the name that its item had when the actor was prepared. */
  renameFatigue(actor, { saved, shown }): void {
    const prepared: object & { bonuses?: Record<string, Record<string, unknown> | undefined> } = actor.system;
    const listed = prepared.bonuses?.[SKILL_BONUS];
    if (!listed || !(saved in listed)) return;
    const bonus = listed[saved];
    delete listed[saved];
    listed[shown] = bonus;
  },

  money: (amount) => t("IDLE.Host.gp", { count: amount }),

  /** Only a special skill's roll can be given a modifier. */
  test(actor, { test, modifier }): boolean {
    const letters = (name: string): string => name.toLowerCase().replaceAll(/\P{L}/gu, "");
    const special = itemsOf(actor, "specialSkill").find(({ name }) => letters(name) === letters(test));
    const additionalBonus = modifier ? { [t("IDLE.Field.modifier")]: modifier } : {};
    if (special) rollsOf(special).roll(null, { additionalBonus });
    else rollsOf(actor).rollSkill(null);
    return !!special;
  },

  npcs: {
    dataOf({ name, img, biography, scores, specials }): object {
      const given = SCORES.flatMap((score) =>
        score in scores ? [[score, { value: scores[score], max: scores[score] }]] : [],
      );
      const items = specials.map(({ name: skill, rating: value }) => ({
        name: skill,
        type: "specialSkill",
        system: { value, category: COMBAT.test(skill) ? "combat" : "knowledge" },
      }));
      return {
        name,
        type: "npc",
        ...(img && { img }),
        system: { biography, characteristics: Object.fromEntries(given) },
        items,
      };
    },

    read(actor): Npc | undefined {
      if (!isNpc(actor)) return undefined;
      const written: unknown = foundry.utils.getProperty(actor._source, "system.biography");
      return {
        name: actor.name,
        img: actor.img,
        biography: typeof written === "string" ? written : "",
        scores: recordOf(SCORES, (score) => numberAt(actor, `system.characteristics.${score}.max`) ?? 0),
        specials: itemsOf(actor, "specialSkill").map((item) => ({
          name: item.name,
          rating: numberAt(item, "system.value") ?? 0,
        })),
      };
    },
  },
};
