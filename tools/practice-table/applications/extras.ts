// The application classes under Foundry's names. They need a DOM only once something is rendered.
import { Actors, Items } from "../client/collections.ts";
import { Localization } from "../client/i18n.ts";
import type { Extras } from "../client/install.ts";
import { KeyboardManager } from "../client/keyboard.ts";
import { only } from "../client/state.ts";
import { ApplicationV2, instances } from "./application.ts";
import { offerChildren } from "./children.ts";
import { detached } from "./detached.ts";
import { DialogV2 } from "./dialog.ts";
import { DragDrop } from "./drag-drop.ts";
import { FilePicker } from "./file-picker.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { inputs } from "./inputs.ts";
import { ContextMenu } from "./menu.ts";
import { ActorSheetV2, ItemSheetV2 } from "./owner-sheets.ts";
import { DocumentSheetConfig, oldSheets, sheetRegistry } from "./sheet-config.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { AbstractSidebarTab, CombatTracker, ui, uiConfig } from "./sidebar-tab.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./templates.ts";
import { textConfig, TextEditor } from "./text-editor.ts";
import { Tour, tours } from "./tour.ts";

const applications = {
  instances,
  api: only("foundry.applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: only("foundry.applications.apps", { DocumentSheetConfig, FilePicker }),
  fields: only("foundry.applications.fields", inputs),
  sheets: only("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 }),
  sidebar: only("foundry.applications.sidebar", {
    AbstractSidebarTab,
    tabs: only("foundry.applications.sidebar.tabs", { CombatTracker }),
  }),
  handlebars: only("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
  ux: only("foundry.applications.ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor }),
};

const helpers = only("foundry.helpers", {
  Localization,
  interaction: only("foundry.helpers.interaction", { KeyboardManager }),
});

export function extras(generation: number): Extras {
  if (generation > 13) offerChildren();
  return {
    foundry: {
      applications: only("foundry.applications", { ...applications, detached: generation > 13 ? detached : undefined }),
      appv1: only("foundry.appv1", { sheets: only("foundry.appv1.sheets", oldSheets) }),
      helpers,
      nue: only("foundry.nue", { Tour }),
    },
    collections: {
      Actors: Object.assign(Actors, sheetRegistry("Actor")),
      Items: Object.assign(Items, sheetRegistry("Item")),
    },
    CONFIG: { ui: uiConfig, TextEditor: textConfig },
    game: { tours },
    globals: { Handlebars, FilePicker },
    ui,
  };
}
