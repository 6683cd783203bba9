import { warn } from "../../play/perform";
import { t } from "../../play/words";
import { closest, droppedUuid } from "../kit/inputs";
import { edit } from "../kit/saving";
import { addRow } from "./lists";

/** An NPC or a table joins the entry that it lands on, or starts a new one. */
async function dropOnLocation(item: Item.Implementation, event: DragEvent): Promise<boolean> {
  const [npc, table] = [droppedUuid(event, "Actor"), droppedUuid(event, "RollTable")];
  const entry = closest(event, "[data-drop]")?.dataset.drop;
  if (!npc && !table) return false;
  if (!entry) await addRow({ uuid: item.uuid, path: "system.entries", row: { npcs: npc ? [npc] : [], table } });
  else if (npc) await addRow({ uuid: item.uuid, path: `${entry}.npcs`, link: npc });
  else await edit(item, `${entry}.table`, () => table);
  return true;
}

async function dropOnPlaybook({ uuid }: Item.Implementation, event: DragEvent): Promise<boolean> {
  const dropped = await fromUuid(droppedUuid(event, "Item") ?? "");
  if (!(dropped instanceof Item) || (dropped.type !== "ability" && dropped.type !== "gear")) return false;
  await addRow({ uuid, path: dropped.type === "gear" ? "system.gear" : "system.abilities", link: dropped.uuid });
  return true;
}

export async function dropOnItem(item: Item.Implementation, event: DragEvent): Promise<void> {
  const take = item.type === "location" ? dropOnLocation : dropOnPlaybook;
  const isDocument = ["Actor", "Item", "RollTable"].some((kind) => droppedUuid(event, kind));
  if (!isDocument || (item.type !== "location" && item.type !== "playbook")) return;
  // Or a text field would take the drag's data as typing.
  event.preventDefault();
  if (!(await take(item, event))) warn(t(`IDLE.Item.takes.${item.type}`));
}
