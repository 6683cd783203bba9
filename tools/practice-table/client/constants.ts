import type { Data } from "../common/objects.ts";
import { OWNERSHIP, ROLES } from "../common/protocol.ts";
import { CHANGE_TYPES, SHOW_ICON } from "./documents/effect-changes.ts";
import { MODES } from "./fields/changes.ts";
import { host } from "./state.ts";
import { SORT_INTEGER_DENSITY } from "./utils.ts";

/** Version 14 still has these, but warns when one is read. */
const OLD = {
  ACTIVE_EFFECT_MODES: MODES,
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
};

/** `CONST`. */
export function constants(): Data {
  const shared = {
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    USER_ROLES: ROLES,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    SORT_INTEGER_DENSITY,
    BASE_DOCUMENT_TYPE: "base",
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  };
  if (host.generation === 13) return { ...shared, ...OLD };
  const all = { ...shared, ACTIVE_EFFECT_CHANGE_TYPES: CHANGE_TYPES, ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON };
  for (const [name, value] of Object.entries(OLD)) {
    const get = (): unknown => {
      console.warn(`CONST.${name} is deprecated since version 14.`);
      return value;
    };
    Object.defineProperty(all, name, { get });
  }
  return all;
}
