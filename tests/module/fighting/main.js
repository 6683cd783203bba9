// Only the shape of the data. tests/browser/module-shop.spec.ts plays the real system, when there is a checkout of it.
const { HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
const whole = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
const bar = (initial) => new SchemaField({ value: whole(initial), max: whole(initial) });
const modelOf = (fields, derived = {}) =>
  class extends foundry.abstract.TypeDataModel {
    static defineSchema = fields;
    prepareDerivedData() {
      Object.assign(this, derived);
    }
  };

const anyone = () => ({
  characteristics: new SchemaField({ skill: bar(7), stamina: bar(14), luck: bar(9), magicPoints: bar(4) }),
  biography: new HTMLField(),
});
const pockets = () => ({ gp: whole(0), sp: whole(0), provisions: whole(0), provisionsAte: whole(0) });

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, {
    npc: modelOf(anyone),
    character: modelOf(() => ({ ...anyone(), ...pockets(), socialClass: new StringField() }), {
      provisionDaily: 2,
      provisionRecovery: 2,
      restRecovery: 4,
    }),
  });
  Object.assign(CONFIG.Item.dataModels, {
    talent: modelOf(() => ({ description: new HTMLField() })),
    specialSkill: modelOf(() => ({ value: whole(1), category: new StringField() })),
    priestAbility: modelOf(() => ({ isAvailable: new NumberField({ initial: 1 }) })),
  });
});
