import { SYSTEM, systemPath } from "../data/system";
import { inform, perform, warn } from "../play/perform";
import { readState } from "../play/read";
import { lastUndoable } from "../play/undo";
import { actionName, t, titled } from "../play/words";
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

const HOTBAR_SLOTS = 50;

export function actionPicture(action: string): string {
  return systemPath(`assets/actions/${action}.svg`);
}

/** With no `slot`, it takes the first that is free. */
export async function putOnHotbar(kid: string, action: string, slot?: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(t("IDLE.Notice.noMacros"));
  const command = `game.system.api.open("action", ${JSON.stringify({ kid, action })});`;
  const img = actionPicture(action);
  const name = titled(kid, actionName(action));
  const macro =
    game.macros.find((each) => each.command === command && each.isOwner) ??
    (await Macro.implementation.create({ name, type: "script", img, command }));
  if (!macro) return;
  const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
  const { hotbar } = game.user;
  const to = slot ?? slots.find((each) => hotbar[each] === macro.id) ?? slots.find((each) => !hotbar[each]);
  if (!to) return warn(t("IDLE.Notice.hotbarFull"));
  await game.user.assignHotbarMacro(macro, to);
  if (!slot) inform(t("IDLE.Notice.onHotbar", { name, slot: to }));
}

/** An action dragged from a sheet becomes a macro. The hook needs its `false` at once. */
export function dropOnHotbar(_bar: unknown, data: object, slot: number): boolean {
  if (!("type" in data && data.type === "idleHoursAction" && "kid" in data && "action" in data)) return true;
  void putOnHotbar(String(data.kid), String(data.action), slot);
  return false;
}
