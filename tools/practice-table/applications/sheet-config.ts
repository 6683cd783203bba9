// Which sheet opens for a document.
import type { BaseDocument } from "../client/document.ts";
import { documentClass, game } from "../client/state.ts";
import { asData, getProperty, type Data } from "../common/objects.ts";
import type { DocumentSheetV2 } from "./sheets.ts";

type Sheet = typeof DocumentSheetV2;
type Kind = { documentName: string };

interface Registration {
  types?: string[];
  makeDefault?: boolean;
  canBeDefault?: boolean;
  canConfigure?: boolean;
}

/** Newest first. */
let registered: (Kind & Required<Omit<Registration, "types">> & { id: string; Sheet: Sheet; type: string })[] = [];

const typesOf = ({ documentName }: Kind, types?: string[]): string[] => {
  if (types) return types;
  const all = documentClass(documentName).TYPES;
  return all.length ? all : ["base"];
};

/** In Foundry it is also the window for choosing a sheet, which the table lacks. */
// oxlint-disable-next-line typescript/no-extraneous-class -- packages extend it
export class DocumentSheetConfig {
  static registerSheet(
    kind: Kind,
    scope: string,
    Sheet: Sheet,
    { types, makeDefault = false, canBeDefault = true, canConfigure = true }: Registration = {},
  ): void {
    const entry = { documentName: kind.documentName, id: `${scope}.${Sheet.name}`, Sheet, makeDefault, canBeDefault };
    registered.unshift(...typesOf(kind, types).map((type) => ({ ...entry, type, canConfigure })));
  }

  /** The sheets that a user is offered for every document of this type, by id. */
  static getSheetClassesForSubType(documentName: string, type: string): { sheetClasses: Record<string, string> } {
    const offered = registered.filter(
      (entry) => entry.documentName === documentName && entry.type === type && entry.canConfigure,
    );
    return { sheetClasses: Object.fromEntries(offered.map(({ id }) => [id, id])) };
  }

  static unregisterSheet(kind: Kind, scope: string, Sheet: Sheet, { types }: Registration = {}): void {
    registered = registered.filter(
      ({ documentName, id, type }) =>
        documentName !== kind.documentName || id !== `${scope}.${Sheet.name}` || !typesOf(kind, types).includes(type),
    );
  }
}

/** The same two methods, as a world collection's class has them. */
export function sheetRegistry(documentName: string): Data {
  return {
    registerSheet: (scope: string, Sheet: Sheet, options?: Registration) =>
      DocumentSheetConfig.registerSheet({ documentName }, scope, Sheet, options),
    unregisterSheet: (scope: string, Sheet: Sheet, options?: Registration) =>
      DocumentSheetConfig.unregisterSheet({ documentName }, scope, Sheet, options),
  };
}

/** The document's own choice, then the world's, then the last to ask to be the default, then the last that may be. */
export function registeredSheet({ documentName, type = "base", flags }: BaseDocument): Sheet | undefined {
  const offered = registered.filter((entry) => entry.documentName === documentName && entry.type === type);
  const chosen = (wanted: unknown): (typeof offered)[number] | undefined => offered.find(({ id }) => id === wanted);
  const world = asData(getProperty(game.settings.get("core", "sheetClasses"), documentName))[type];
  return (
    chosen(getProperty(flags, "core.sheetClass")) ??
    chosen(world) ??
    offered.find((entry) => entry.makeDefault) ??
    offered.find((entry) => entry.canBeDefault)
  )?.Sheet;
}

/** `foundry.appv1.sheets`. Systems name these in order to unregister them, and that is all that they are good for here. */
class OldSheet {
  constructor() {
    throw new Error(
      `The practice table does not offer the first application framework, which ${new.target.name} needs.`,
    );
  }
}

export const oldSheets = {
  ActorSheet: class ActorSheet extends OldSheet {},
  ItemSheet: class ItemSheet extends OldSheet {},
};
