// A kid's caregiver may be an NPC.
import { kidAt, type KidModel } from "../../data/kid/model";
import { actorAt } from "../../data/shared/lookup";
import { isKnown, isPublic, pictureOf, titled } from "../../i18n/names";
import { t, warn } from "../../i18n/translate";
import { type Button, button } from "../shared/buttons";
import { type DialogSpec, type Form, peopleOptions } from "../shared/form";
import { linkButton } from "../shared/library";
import { Actions } from "../shared/ui-actions";

/** The NPC's name is saved too, in case they are deleted. When a GM chooses them, the players may see who they are. */
export async function setCaregiver(kid: string, npc: string): Promise<void> {
  const actor = actorAt(npc);
  if (npc && actor?.type !== "npc") return warn(t("IDLE.Notice.notAnNpc"));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  if (actor && game.user.isGM && !isPublic(npc)) await actor.update({ ownership });
  await actorAt(kid)?.update({ system: { caregiverNpc: npc, ...(actor && { caregiver: actor.name }) } });
}

export function caregiver(form: Form, { kid }: { kid: string }): DialogSpec {
  const npcs = game.actors.filter(({ type, visible }) => type === "npc" && visible).map(({ uuid }) => uuid);
  const among = [{ value: "", label: t("IDLE.None") }, ...peopleOptions(npcs)];
  const npc = form.pick("cards", "caregiver", among, kidAt(kid)?.caregiverNpc ?? "");
  if (game.user.isGM) form.note(t("IDLE.Npc.willBeKnown"));
  const title = titled(kid, t("IDLE.Npc.asCaregiver"));
  return { title, width: 480, submit: t("IDLE.Do.save"), after: () => setCaregiver(kid, npc) };
}

export function caregiverButtons({ caregiverNpc: npc, parent }: KidModel): Button[] {
  const choose = button(t("IDLE.Npc.asCaregiver"), Actions.caregiver({ kid: parent.uuid }), {
    look: "quiet",
    icon: "home",
  });
  return isKnown(npc) ? [choose, { ...linkButton(npc), img: pictureOf(npc) }] : [choose];
}
