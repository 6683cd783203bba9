import { PACKAGE } from "../../data/shared/package";
import type { Under } from "../../i18n/translate";

/** During `init`. Every shortcut of ours is Shift and a letter. */
export function useKey(
  name: Under<"IDLE.Key">,
  key: string,
  job: () => unknown,
  { gmOnly = false }: { gmOnly?: boolean } = {},
): void {
  game.keybindings.register(PACKAGE, name, {
    name: `IDLE.Key.${name}`,
    editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    restricted: gmOnly,
    onDown(): boolean {
      void job();
      return true;
    },
  });
}
