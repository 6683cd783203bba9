// What dnd5e 5.3.3 names for its canvas, its sheets and its regions. Its data and rolls need none of it.
import { Collection } from "../client/collection.ts";
import { DataModel, TypeDataModel, type Schema } from "../client/data-model.ts";
import { Actor, Item } from "../client/documents/actor.ts";
import { ChatMessage } from "../client/documents/chat-message.ts";
import { User } from "../client/documents/user.ts";
import { NumberField } from "../client/fields.ts";
import { only } from "../client/state.ts";
import { hollow, type StandIns } from "./stand-in.ts";

const WINDOW = { DEFAULT_OPTIONS: {}, PARTS: {}, TABS: {}, EDIT_PARTS: {}, VIEW_PARTS: {} };

/** dnd5e asks whether these are there, and has another way for 13. So on 13 they read as undefined, and do not throw. */
const NEW_IN_14 = [
  "foundry.data.ActiveEffectTypeDataModel",
  "foundry.applications.elements.AdoptableHTMLElement",
  "CONST.ACTIVE_EFFECT_SHOW_ICON",
];

const canvas = (): StandIns => ({
  ...hollow("foundry.canvas.containers", ["ControlIcon"]),
  ...hollow("foundry.canvas.geometry", ["Ray"]),
  ...hollow("foundry.canvas.layers", ["TokenLayer"]),
  "foundry.canvas.perception.DetectionMode": class DetectionMode extends DataModel {
    static DETECTION_TYPES = {};
    static override defineSchema = (): Schema => ({});
  },
  ...hollow("foundry.canvas.placeables", ["MeasuredTemplate", "Note", "Token"]),
  ...hollow("foundry.canvas.placeables.tokens", ["TokenRuler"]),
  "CONFIG.Canvas.detectionModes": {},
  "CONFIG.Canvas.layers.tokens": {},
  "CONFIG.MeasuredTemplate.defaults": {},
  "CONFIG.Note": {},
  "CONFIG.Token.movement": { actions: { crawl: {}, jump: {} } },
});

const regions = (): StandIns => ({
  "foundry.data.TerrainData": class TerrainData extends DataModel {},
  "foundry.data.regionBehaviors.RegionBehaviorType": class RegionBehaviorType extends TypeDataModel {},
  "foundry.data.fields.AngleField": class AngleField extends NumberField {},
  "CONFIG.RegionBehavior": { dataModels: {}, typeIcons: {} },
  "CONST.REGION_EVENTS": {},
  ...hollow("", ["RegionBehavior"], { documentName: "RegionBehavior" }),
});

const windows = (): StandIns => ({
  ...hollow(
    "foundry.applications.sheets",
    ["PrototypeTokenConfig", "RegionBehaviorConfig", "RollTableSheet", "TokenConfig"],
    WINDOW,
  ),
  ...hollow(
    "foundry.applications.sheets.journal",
    ["JournalEntryPageHandlebarsSheet", "JournalEntryPageProseMirrorSheet", "JournalEntrySheet"],
    WINDOW,
  ),
  ...hollow("foundry.applications.sidebar.apps", ["Compendium"], WINDOW),
  ...hollow("foundry.applications.sidebar.tabs", ["ChatLog", "ItemDirectory"], WINDOW),
  ...hollow("foundry.applications.ux", ["Tabs"]),
  ...hollow("foundry.appv1.sheets", ["JournalSheet"]),
  ...hollow("", ["Application", "FormApplication"], { _customElements: [] }),
  ...hollow("foundry.applications.elements", ["AbstractFormInputElement"]),
  "foundry.helpers.interaction.TooltipManager.implementation": {},
  "foundry.helpers.media.VideoHelper.hasVideoExtension": () => false,
  "CONFIG.fontDefinitions": {},
  "CONFIG.ux": {},
});

/** dnd5e names these only to say what kind of document a field points at. */
const baseDocuments = (): StandIns => ({
  "foundry.documents.BaseActor": Actor,
  "foundry.documents.BaseChatMessage": ChatMessage,
  "foundry.documents.BaseFolder.SORTING_MODES": ["a", "m"],
  "foundry.documents.BaseItem": Item,
  "foundry.documents.BaseUser": User,
});

export const dnd5e = (generation: number): StandIns => ({
  ...baseDocuments(),
  ...canvas(),
  ...regions(),
  ...windows(),
  ...hollow("foundry.dice.terms", ["Coin", "PoolTerm", "StringTerm"]),
  ...hollow("foundry.documents", ["CombatantGroup"]),
  Collection,
  Color: class Color extends Number {},
  canvas: only("canvas", { ready: false, scene: null, tokens: undefined }),
  "CONFIG.CombatantGroup": {},
  "CONFIG.compatibility.excludePatterns": [],
  "CONFIG.compendium.uuidRedirects": {},
  "CONFIG.Item.compendiumIndexFields": [],
  "game.compendiumArt": { enabled: false },
  ...Object.fromEntries(NEW_IN_14.filter(() => generation === 13).map((path) => [path, undefined])),
});
