import { packagePath } from "../../data/shared/package";
import { actionName } from "../../i18n/kid";
import { titled } from "../../i18n/names";
import { inform, t, warn } from "../../i18n/translate";
import { type Action, ACTIONS } from "../../rules/kid/actions";

const HOTBAR_SLOTS = 50;
/** The `type` in the drag data of an action on a kid's sheet. */
export const ACTION_DRAG = "idleHoursAction";

export function actionPicture(action: Action): string {
  return packagePath(`assets/actions/${action}.svg`);
}

/** With no `slot`, it takes the first that is free. */
export async function putOnHotbar(kid: string, action: Action, slot?: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(t("IDLE.Notice.noMacros"));
  // The macro opens `action` in rolls.ts.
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

/** An action dragged from a sheet becomes a macro. The hook must return `false` at once, so this does not wait. */
export function dropOnHotbar(_bar: unknown, data: object, slot: number): boolean {
  if (!("type" in data && data.type === ACTION_DRAG && "kid" in data && "action" in data)) return true;
  const action = ACTIONS.find((each) => each === data.action);
  if (action) void putOnHotbar(String(data.kid), action, slot);
  return false;
}
