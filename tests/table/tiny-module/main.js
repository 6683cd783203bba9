// The least module that touches each thing that a manifest can declare.
const { api, sidebar } = foundry.applications;
const CHANNEL = "module.tiny-module";
let count = 0;

globalThis.tinyLoaded.push("esmodule");

class Charm extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { luck: new foundry.data.fields.NumberField({ initial: 7 }) };
  }
}

function ring() {
  game.socket.emit(CHANNEL, 1);
}

class Bell extends api.HandlebarsApplicationMixin(sidebar.AbstractSidebarTab) {
  static tabName = "bell";
  static DEFAULT_OPTIONS = { actions: { ring } };
  static PARTS = { body: { template: "modules/tiny-module/bell.hbs" } };

  async _prepareContext() {
    return { count };
  }
}

Hooks.once("init", () => {
  CONFIG.Item.dataModels["tiny-module.charm"] = Charm;
  CONFIG.ui.sidebar.TABS.bell = { tooltip: "BELL.Tab", icon: "fa-solid fa-bell" };
  CONFIG.ui.bell = Bell;
  game.modules.get("tiny-module").api = { loaded: globalThis.tinyLoaded };
  game.socket.on(CHANNEL, (rings) => {
    count += rings;
    void ui.bell.render();
  });
});
