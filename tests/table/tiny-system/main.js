// The least system that touches each layer of the practice table.
const { ArrayField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
const { api, sheets, sidebar } = foundry.applications;

class Kid extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hours: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 0 }),
      where: new StringField({ required: true, choices: ["out", "home"], initial: "out" }),
      tags: new ArrayField(new SchemaField({ text: new StringField({ required: true }) })),
    };
  }

  prepareDerivedData() {
    this.left = 9 - this.hours;
  }
}

function mark() {
  return this.actor.update({ system: { hours: this.actor.system.hours + 1 } });
}

class KidSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    form: { submitOnChange: true },
    actions: { mark },
    position: { width: 400 },
    window: { resizable: true },
  };
  static PARTS = { body: { template: "systems/idle-hours/sheet.hbs" } };

  async _prepareContext(options) {
    return {
      ...(await super._prepareContext(options)),
      items: this.actor.items.contents.sort((a, b) => a.sort - b.sort),
    };
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["TINY.Gear"];

  static defineSchema() {
    return {
      uses: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 1 }),
      wear: new NumberField({ integer: true, min: 0, max: 3, initial: 0 }),
      size: new StringField({ required: true, choices: { small: "TINY.Small", big: "TINY.Big" }, initial: "small" }),
      notes: new HTMLField(),
    };
  }
}

class GearSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["gear"], form: { submitOnChange: true }, position: { width: 360, left: 10 } };
  static PARTS = { body: { template: "systems/idle-hours/gear.hbs", root: true } };

  async _prepareContext(options) {
    const { system } = this.item;
    const enriched = await foundry.applications.ux.TextEditor.enrichHTML(system.notes, { secrets: this.item.isOwner });
    return { ...(await super._prepareContext(options)), system, own: system.schema.fields, enriched };
  }
}

class Tracker extends sidebar.tabs.CombatTracker {
  static PARTS = { body: { template: "systems/idle-hours/tracker.hbs" } };

  async _prepareContext() {
    return { round: this.viewed?.round };
  }
}

async function loadSample() {
  const player = game.users.players[0];
  const kid = await Actor.create({ name: "Wren", type: "kid", ownership: { default: 2, [player.id]: 3 } });
  await player.update({ character: kid.id });
  await Combat.create({ type: "dayStack" });
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.kid = Kid;
  CONFIG.Item.dataModels.gear = Gear;
  foundry.documents.collections.Items.registerSheet("idle-hours", GearSheet, { types: ["gear"] });
  CONFIG.ui.combat = Tracker;
  foundry.documents.collections.Actors.registerSheet("idle-hours", KidSheet, { types: ["kid"] });
  const onChange = (value) => Hooks.callAll("tiny.changed", value);
  game.settings.register("idle-hours", "note", { scope: "world", type: Object, default: {}, onChange });
  game.settings.register("idle-hours", "size", {
    name: "Size",
    scope: "world",
    config: true,
    type: Number,
    default: 3,
  });
  const editable = [{ key: "KeyN", modifiers: ["Alt"] }];
  const onDown = () => game.combats.contents[0].nextRound();
  game.keybindings.register("idle-hours", "next", { name: "Next", editable, restricted: true, onDown });
  const steps = [{ id: "bar", selector: "#hotbar", title: "The hotbar", content: "Macros go here." }];
  game.tours.register("idle-hours", "tiny", new foundry.nue.Tour({ title: "Look around", display: true, steps }));
  game.system.api = { loadSample };
});
