import { actorAt } from "../data/lookup";
import { defaultImage, SYSTEM } from "../data/system";
import { perform } from "../play/perform";
import { readState } from "../play/read";
import { lastUndoable } from "../play/undo";
import { actionName, titled } from "../play/words";
import { destination } from "./tracker/places";

export function undoMine(): ReturnType<typeof perform> {
  return perform({ type: "undo", id: lastUndoable(({ sender }) => sender === game.user.id)?.id ?? "" });
}

function playUsual(): ReturnType<typeof perform> {
  const at = readState().adventure?.stack.next;
  return perform({ type: "scene", at, place: destination(at ?? 0) || undefined });
}

export function registerKeys(): void {
  const keys = [
    ["scene", "KeyN", playUsual],
    ["undo", "KeyU", undoMine],
  ] as const;
  for (const [name, key, job] of keys) {
    game.keybindings.register(SYSTEM, name, {
      name: `IDLE.Key.${name}`,
      editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
      restricted: name === "scene",
      onDown(): boolean {
        void job();
        return true;
      },
    });
  }
}

async function makeMacro(kid: string, action: string, slot: number): Promise<void> {
  const command = `game.system.api.open("action", ${JSON.stringify({ kid, action })});`;
  const img = actorAt(kid)?.img ?? defaultImage("roll");
  const macro =
    game.macros.find((each) => each.command === command && each.isOwner) ??
    (await Macro.implementation.create({ name: titled(kid, actionName(action)), type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** An action dragged from a sheet becomes a macro. The hook needs its `false` at once. */
export function dropOnHotbar(_bar: unknown, data: object, slot: number): boolean {
  if (!("type" in data && data.type === "idleHoursAction" && "kid" in data && "action" in data)) return true;
  void makeMacro(String(data.kid), String(data.action), slot);
  return false;
}
