import { type DayStackModel, type Mapped, runningStack } from "../../data/day-stack/model";
import { preparedAt, PreparedModel, runningSource } from "../../data/day-stack/prepared";
import { locationAt } from "../../data/place/model";
import { queue } from "../../data/shared/queue";
import { saveTo } from "../../data/shared/storage";
import { inform, t, warn } from "../../i18n/translate";
import { storage } from "../../installed";
import { clamp } from "../../rules/core/limits";
import type { DialogSpec } from "../shared/form";
import { closest, droppedUuid } from "../shared/inputs";
import { appendLink } from "../shared/links";

// The map of the town, and moving places about on it. It belongs to the prepared adventure, if there is one.

type Holder = PreparedModel | DayStackModel;

const STEP = 2;
const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

export function holderOf(adventure?: string): Holder | undefined {
  return adventure ? preparedAt(adventure) : (runningSource() ?? runningStack());
}

const inTurn = queue();

/** Foundry replaces an array whole, so edits take turns and each starts from what the last one saved. */
function editMap(adventure: string | undefined, change: (mapped: Mapped) => Partial<Mapped>): Promise<unknown> {
  const save = async (): Promise<unknown> => {
    const holder = holderOf(adventure);
    return holder && saveTo(holder.parent, { system: change(holder) });
  };
  return inTurn(save);
}

interface AboutSpot {
  adventure?: string | undefined;
  place: string;
}

function moveSpot({ adventure, place }: AboutSpot, to: (x: number, y: number) => number[]): Promise<unknown> {
  return editMap(adventure, ({ spots }) => {
    const was = spots.find((spot) => spot.place === place) ?? { x: 50, y: 50 };
    const [x = 0, y = 0] = to(was.x, was.y).map((share) => clamp(Math.round(share), 0, 100));
    return { spots: [...spots.filter((spot) => spot.place !== place), { place, x, y }] };
  });
}

export function putOnMap(about: AboutSpot): Promise<unknown> {
  return moveSpot(about, (x, y) => [x, y]);
}

export function takeOffMap({ adventure, place }: AboutSpot): Promise<unknown> {
  return editMap(adventure, ({ spots }) => ({ spots: spots.filter((spot) => spot.place !== place) }));
}

export function clearMap({ adventure }: Partial<AboutSpot>): Promise<unknown> {
  return editMap(adventure, () => ({ map: "" }));
}

export async function chooseMap({ adventure }: Partial<AboutSpot>): Promise<void> {
  if (!game.user.can("FILES_BROWSE")) return inform(t("IDLE.Notice.noPicker"));
  const callback = (map: string): void => void editMap(adventure, () => ({ map }));
  const current = holderOf(adventure)?.map ?? "";
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

async function onDrop(event: DragEvent, adventure: string | undefined): Promise<void> {
  const box = closest(event, ".idle-map")?.getBoundingClientRect();
  const place = droppedUuid(event, storage().contentKind) ?? "";
  const holder = holderOf(adventure);
  if (!box || !holder) return;
  event.preventDefault();
  if (!locationAt(place)) return warn(t("IDLE.Stage.onlyPlaces"));
  if (holder instanceof PreparedModel)
    await appendLink({ uuid: holder.parent.uuid, path: "system.places", link: place });
  await moveSpot({ adventure, place }, () => [
    (100 * (event.clientX - box.left)) / box.width,
    (100 * (event.clientY - box.top)) / box.height,
  ]);
}

function onKey(event: KeyboardEvent, adventure: string | undefined): void {
  const place = closest(event, "[data-movable]")?.dataset.movable;
  const step = ARROWS[event.key];
  if (!place || !step) return;
  // Foundry would also pan its own map.
  event.preventDefault();
  event.stopPropagation();
  void moveSpot({ adventure, place }, (x, y) => [x + step[0], y + step[1]]);
}

/** For the GM: a place is dragged onto the map, or moved with the arrow keys. */
export function mapHandlers(adventure: string | undefined): Pick<DialogSpec, "onDrop" | "onKey"> {
  if (!game.user.isGM) return {};
  return { onDrop: (event) => onDrop(event, adventure), onKey: (event) => onKey(event, adventure) };
}
