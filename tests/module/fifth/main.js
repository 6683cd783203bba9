// Only the shape of the data. tests/browser/dnd5e.spec.ts plays the real system, when there is a checkout of it.
const { NumberField, SchemaField, SetField, StringField, TypedObjectField } = foundry.data.fields;
const whole = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
const text = () => new StringField({ required: true });
const each = (keys, field) => new SchemaField(Object.fromEntries(keys.map((key) => [key, field()])));
const modelOf = (fields) =>
  class extends foundry.abstract.TypeDataModel {
    static defineSchema = fields;
  };

const TABLES = {
  currencies: Object.fromEntries(
    Object.entries({ pp: 0.1, gp: 1, ep: 2, sp: 10, cp: 100 }).map(([key, conversion]) => [
      key,
      { abbreviation: key, conversion },
    ]),
  ),
  abilities: { str: { label: "Stärke", fullKey: "strength" }, wis: { label: "Weisheit", fullKey: "wisdom" } },
  skills: {
    ste: { label: "Heimlichkeit", fullKey: "stealth" },
    slt: { label: "Fingerfertigkeit", fullKey: "sleightOfHand" },
  },
  conditionTypes: { exhaustion: { levels: 6 } },
  restTypes: { short: { label: "Short Rest" }, long: { label: "Long Rest" } },
};

// A purse saves only the coins that it was given.
const purse = () => ({ currency: new TypedObjectField(whole(0)) });
const creature = () => ({
  ...purse(),
  abilities: each(Object.keys(TABLES.abilities), () => whole(10)),
  skills: each(Object.keys(TABLES.skills), () => whole(0)),
  attributes: new SchemaField({ exhaustion: whole(0) }),
  traits: each(["ci"], () => new SchemaField({ value: new SetField(text()) })),
  bonuses: new SchemaField({ abilities: each(["check", "save"], text), mwak: each(["attack"], text) }),
});
const goods = () => ({ identifier: text(), quantity: whole(1) });

/** Each roll and rest that an actor has been asked for. */
globalThis.calls = [];

Hooks.once("init", () => {
  CONFIG.DND5E = TABLES;
  game.settings.register("dnd5e", "allowRests", { scope: "world", type: Boolean, default: true });
  game.settings.register("dnd5e", "restVariant", { scope: "world", type: String, default: "normal" });
  Object.assign(CONFIG.Actor.dataModels, {
    character: modelOf(creature),
    npc: modelOf(creature),
    vehicle: modelOf(purse),
  });
  Object.assign(CONFIG.Item.dataModels, { consumable: modelOf(goods), loot: modelOf(goods) });
  CONFIG.Actor.documentClass = class extends Actor {};
  for (const name of ["rollSkill", "rollAbilityCheck", "rollSavingThrow", "shortRest", "longRest"])
    CONFIG.Actor.documentClass.prototype[name] = async (config) => globalThis.calls.push([name, config]);
  CONFIG.Item.documentClass = class extends Item {
    get identifier() {
      return this.system.identifier || this.name.slugify({ strict: true });
    }
  };
});
