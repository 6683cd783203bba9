// The map of the town, and moving places about on it. It belongs to the prepared adventure, if there is one.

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

/** The model that a map is saved in. */
export type MapHolder = PreparedModel | DayStackModel;

const STEP = 2;
const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

/** `adventure` is a prepared one's uuid. Without it, this is about the one that is running. */
export function mapHolderOf(adventure?: string): MapHolder | undefined {
  return adventure ? preparedAt(adventure) : (runningSource() ?? runningStack());
}

const inTurn = queue();

/** Foundry replaces an array whole, so edits take turns and each starts from what the last one saved. */
function editMap(adventure: string | undefined, change: (mapped: Mapped) => Partial<Mapped>): Promise<unknown> {
  return inTurn(async () => {
    const holder = mapHolderOf(adventure);
    if (holder) await saveTo(holder.parent, { system: change(holder) });
  });
}

interface AboutSpot {
  adventure?: string | undefined;
  place: string;
}

/** In per cent across and down the map. */
export interface Point {
  x: number;
  y: number;
}

const MIDDLE: Point = { x: 50, y: 50 };

function onMap(percent: number): number {
  return clamp(Math.round(percent), 0, 100);
}

/** A place that has no spot yet starts from the middle. */
function moveSpot({ adventure, place }: AboutSpot, move: (from: Point) => Point): Promise<unknown> {
  return editMap(adventure, ({ spots }) => {
    const { x, y } = move(spots.find((spot) => spot.place === place) ?? MIDDLE);
    const others = spots.filter((spot) => spot.place !== place);
    return { spots: [...others, { place, x: onMap(x), y: onMap(y) }] };
  });
}

export function putOnMap(about: AboutSpot): Promise<unknown> {
  return moveSpot(about, (from) => from);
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
  const current = mapHolderOf(adventure)?.map ?? "";
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

async function onDrop(event: DragEvent, adventure: string | undefined): Promise<void> {
  const box = closest(event, ".idle-map")?.getBoundingClientRect();
  const place = droppedUuid(event, storage().contentKind) ?? "";
  const holder = mapHolderOf(adventure);
  if (!box || !holder) return;
  event.preventDefault();
  if (!locationAt(place)) return warn(t("IDLE.Stage.onlyPlaces"));
  if (holder instanceof PreparedModel)
    await appendLink({ uuid: holder.parent.uuid, path: "system.places", link: place });
  const x = (100 * (event.clientX - box.left)) / box.width;
  const y = (100 * (event.clientY - box.top)) / box.height;
  await moveSpot({ adventure, place }, () => ({ x, y }));
}

function onKey(event: KeyboardEvent, adventure: string | undefined): void {
  const place = closest(event, "[data-movable]")?.dataset.movable;
  const step = ARROWS[event.key];
  if (!place || !step) return;
  // Foundry would also pan its own map.
  event.preventDefault();
  event.stopPropagation();
  const [across, down] = step;
  void moveSpot({ adventure, place }, ({ x, y }) => ({ x: x + across, y: y + down }));
}

/** For the GM: a place is dragged onto the map, or moved with the arrow keys. */
export function mapHandlers(adventure: string | undefined): Pick<DialogSpec, "onDrop" | "onKey"> {
  if (!game.user.isGM) return {};
  return { onDrop: (event) => onDrop(event, adventure), onKey: (event) => onKey(event, adventure) };
}
