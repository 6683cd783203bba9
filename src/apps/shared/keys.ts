import { langKey, PACKAGE } from "../../data/shared/package";
import type { Under } from "../../i18n/translate";

/** Every shortcut of ours is Shift and a letter, until a user changes it. */
export interface Shortcut {
  name: Under<"IDLE.Key">;
  /** A key's code, such as "KeyU". */
  key: string;
  run: () => unknown;
  gmOnly: boolean;
}

/** During `init`. */
export function registerShortcut({ name, key, run, gmOnly }: Shortcut): void {
  game.keybindings.register(PACKAGE, name, {
    name: langKey(`IDLE.Key.${name}`),
    editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    restricted: gmOnly,
    onDown(): boolean {
      void run();
      return true;
    },
  });
}
