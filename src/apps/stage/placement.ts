// Where the pictures and labels of places go on the map, so that none covers another or leaves it. All is in pixels.
//
// Boxes are placed one at a time, each in the free position that is nearest to where it belongs. That position is either
// the wanted one or touches an edge of something, so only those are tried. A label with no room near its picture is
// "tucked": the map shows it only while it is pointed at.

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** One place. `x` and `y` are its spot. */
export interface Marker {
  id: string;
  x: number;
  y: number;
  pin: Size;
  label: Size;
  /** It has faces or votes on it, so it is the last to be tucked. */
  isBusy: boolean;
}

export interface Placed {
  pin: Box;
  label: Box;
  isTucked: boolean;
}

export type Layout = ReadonlyMap<string, Placed>;

/** The least room between two boxes. */
const GAP = 2;
/** How far a label may be from its picture, in pictures: as a rule, and as a last resort. */
const REACH = 3;
const LONG_REACH = 8;
/** A gap between a label and its picture is this much worse than being off centre. */
const GAP_WEIGHT = 4;
const TRIES = 4;

/** The room between two boxes along each axis. It is negative where they overlap on that axis. */
function roomBetween(a: Box, b: Box): { across: number; down: number } {
  return {
    across: Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
    down: Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
  };
}

function distance(a: Box, b: Box): number {
  const { across, down } = roomBetween(a, b);
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

function isFree(box: Box, map: Size, taken: readonly Box[]): boolean {
  const isInside = box.x >= 0 && box.y >= 0 && box.x + box.width <= map.width && box.y + box.height <= map.height;
  return isInside && taken.every((other) => distance(box, other) >= GAP);
}

function movedInside(box: Box, map: Size): Box {
  const x = Math.max(0, Math.min(Math.round(box.x), map.width - box.width));
  const y = Math.max(0, Math.min(Math.round(box.y), map.height - box.height));
  return { ...box, x, y };
}

/** The free position near `pin` that is closest to `wanted`, if there is one. */
function nearestFree(wanted: Box, pin: Box, map: Size, taken: readonly Box[], within = REACH): Box | undefined {
  const { width, height } = wanted;
  const reach = within * pin.width;
  const near = taken.filter((other) => distance(other, pin) <= reach + width + height);
  const start = movedInside(wanted, map);
  const centred = movedInside({ ...wanted, y: pin.y + (pin.height - height) / 2 }, map);
  const xs = new Set([start.x, ...near.flatMap((other) => [other.x - width - GAP, other.x + other.width + GAP])]);
  const ys = new Set([
    start.y,
    centred.y,
    ...near.flatMap(({ y, ...other }) => [y - height - GAP, y + other.height + GAP]),
  ]);

  let best: { box: Box; cost: number } | undefined;
  for (const x of xs) {
    for (const y of ys) {
      const box = { x, y, width, height };
      const gap = distance(box, pin);
      const cost = GAP_WEIGHT * gap + Math.hypot(x - wanted.x, y - wanted.y);
      if (gap <= reach && cost < (best?.cost ?? Infinity) && isFree(box, map, near)) best = { box, cost };
    }
  }
  return best?.box;
}

interface Pinned extends Marker {
  pin: Box;
}

/** Pictures that share a spot stand side by side. They overlap only on a map that is too small for them. */
function placePins(markers: readonly Marker[], map: Size): Pinned[] {
  const taken: Box[] = [];
  return markers.map((marker) => {
    const { width, height } = marker.pin;
    const wanted = movedInside({ x: marker.x - width / 2, y: marker.y - height / 2, width, height }, map);
    const pin = nearestFree(wanted, wanted, map, taken) ?? wanted;
    taken.push(pin);
    return { ...marker, pin };
  });
}

function placeLabels(inOrder: readonly Pinned[], map: Size, before?: Layout): Layout {
  const taken = inOrder.map(({ pin }) => pin);
  const layout = new Map<string, Placed>();
  for (const { id, pin, label: size, isBusy } of inOrder) {
    const below = { ...size, x: pin.x + (pin.width - size.width) / 2, y: pin.y + pin.height + GAP };
    const old = before?.get(id);
    const kept = old && !old.isTucked && isSameSize(old.label, size) && isFree(old.label, map, taken);
    // A busy label is large. On a fresh map it must take its room now, however far off, before the others fill it.
    const reach = isBusy && !before ? LONG_REACH : REACH;
    const label = kept ? old.label : nearestFree(old ? resized(old.label, size) : below, pin, map, taken, reach);
    if (label) taken.push(label);
    layout.set(id, { pin, label: label ?? movedInside(below, map), isTucked: !label });
  }
  return layout;
}

function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

/** With its name where it was. */
function resized(box: Box, size: Size): Box {
  return { ...size, x: box.x + (box.width - size.width) / 2, y: box.y };
}

function tuckedIn(layout: Layout, markers: readonly Pinned[]): Pinned[] {
  return markers.filter(({ id }) => layout.get(id)?.isTucked);
}

/** One busy label that is tucked is worse than all the others. One that is far from its picture misplaces its faces. */
function faultsOf(layout: Layout, markers: readonly Pinned[]): number {
  const isAstray = ({ id, pin, isBusy }: Pinned): boolean =>
    isBusy && distance(layout.get(id)?.label ?? pin, pin) > pin.width;
  const tucked = tuckedIn(layout, markers).reduce((sum, { isBusy }) => sum + (isBusy ? markers.length : 1), 0);
  return tucked + markers.filter(isAstray).length / (markers.length + 1);
}

/** Labels that have not changed stay where they were, and the others fit in around them. */
function adjusted(before: Layout, markers: readonly Pinned[], map: Size): Layout | undefined {
  const hasMoved = ({ id, pin }: Pinned): boolean => before.get(id)?.pin.x !== pin.x || before.get(id)?.pin.y !== pin.y;
  if (markers.some(hasMoved)) return undefined;
  const isSettled = ({ id, label }: Pinned): boolean => {
    const old = before.get(id);
    return !!old && !old.isTucked && isSameSize(old.label, label);
  };
  return placeLabels(
    markers.toSorted((a, b) => Number(isSettled(b)) - Number(isSettled(a))),
    map,
    before,
  );
}

/** Labels that found no room nearby look further off, at the end of a long line. */
function withLongLines(layout: Layout, map: Size): Layout {
  const taken = [...layout.values()].flatMap(({ pin, label, isTucked }) => (isTucked ? [pin] : [pin, label]));
  const entries = [...layout].map(([id, placed]): [string, Placed] => {
    const label = placed.isTucked && nearestFree(placed.label, placed.pin, map, taken, LONG_REACH);
    if (label) taken.push(label);
    return [id, label ? { pin: placed.pin, label, isTucked: false } : placed];
  });
  return new Map(entries);
}

/** Lays the map out. It keeps to the layout from `before` unless starting again would show more. */
export function layOut(markers: readonly Marker[], map: Size, before?: Layout): Layout {
  const pinned = placePins(markers, map);
  let order = pinned.toSorted((a, b) => Number(b.isBusy) - Number(a.isBusy));
  let best = (before && adjusted(before, pinned, map)) ?? placeLabels(order, map);
  for (let tries = 0; tries < TRIES && faultsOf(best, pinned) > 0; tries++) {
    const layout = placeLabels(order, map);
    if (faultsOf(layout, pinned) < faultsOf(best, pinned)) best = layout;
    // Those that found no room go first next time.
    order = [...new Set([...tuckedIn(layout, order), ...order])];
  }
  return withLongLines(best, map);
}
