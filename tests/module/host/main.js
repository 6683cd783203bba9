// It has a `format` of its own and an Item type called `location`, as any system may.
const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
const whole = (label, initial, more = {}) =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, label, initial, ...more });

class Beast extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { vigour: new SchemaField({ value: whole("", 10), max: whole("", 10) }, { label: "WAY.vigour" }) };
  }
}

class Wayfarer extends Beast {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      format: whole("", 1),
      weariness: whole("WAY.weariness", 0, { max: 3 }),
      marks: whole("WAY.marks", 10),
      rations: whole("WAY.rations", 2),
      pence: whole("WAY.pence", 0),
      crowns: whole("WAY.crowns", 0),
      dread: whole("WAY.dread", 0),
      footsore: new BooleanField({ label: "WAY.footsore" }),
      oath: new StringField({ initial: "" }),
    };
  }

  async _preUpdate(changes) {
    return !(this.oath === "Never to falter" && changes.system?.vigour);
  }
}

class Supply extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: whole("", 1), quantity: whole("WAY.quantity", 1) };
  }
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { wayfarer: Wayfarer, beast: Beast });
  CONFIG.Item.dataModels.supply = Supply;
  const changes = [{ key: "system.dread", mode: 2, value: "2" }];
  CONFIG.statusEffects.push({ id: "shaken", _id: "wayShaken0000000", name: "WAY.shaken", changes });
  CONFIG.statusEffects.push({ id: "limp", name: "WAY.footsore" });
});
