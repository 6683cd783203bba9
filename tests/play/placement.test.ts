import fc from "fast-check";
import { expect, it } from "vitest";
import { type Box, type Layout, layOut, type Marker, type Size } from "../../src/apps/stage/placement.ts";

const PIN = { width: 28, height: 28 };
const between = (min: number, max: number) => fc.integer({ min, max });
// Spots in tenths, so that two often share one, or stand on an edge.
const place = fc.record({
  x: between(0, 10),
  y: between(0, 10),
  label: fc.record({ width: between(20, 120), height: between(20, 80) }),
  isBusy: fc.boolean(),
});

const towns = (least: number, most: number) =>
  fc
    .tuple(between(least, 1900), between(least, 1100), fc.array(place, { maxLength: most }))
    .map(([width, height, places]) => ({
      map: { width, height },
      markers: places.map(({ x, y, ...rest }, index) => {
        return { ...rest, id: String(index), pin: PIN, x: (x * width) / 10, y: (y * height) / 10 };
      }),
    }));

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function expectTidy(layout: Layout, markers: Marker[], map: Size) {
  const placed = markers.map(({ id }) => layout.get(id)!);
  expect(placed.map(({ label: { width, height } }) => ({ width, height }))).toEqual(markers.map(({ label }) => label));
  const pins = placed.map(({ pin }) => pin);
  const labels = placed.filter(({ isTucked }) => !isTucked).map(({ label }) => label);
  const isOutside = ({ x, y, width, height }: Box) =>
    x < 0 || y < 0 || x + width > map.width || y + height > map.height;
  expect([...pins, ...labels].filter(isOutside)).toEqual([]);
  expect(labels.filter((a) => [...pins, ...labels].some((b) => a !== b && overlap(a, b)))).toEqual([]);
}

it("no label that is shown covers a label or a picture, or leaves the map, before or after one grows", () => {
  fc.assert(
    fc.property(towns(30, 25), between(0, 40), ({ map, markers }, taller) => {
      const first = layOut(markers, map);
      expectTidy(first, markers, map);
      const grown = markers.map((each, index) =>
        index % 4 === 0 ? { ...each, label: { ...each.label, height: each.label.height + taller } } : each,
      );
      expectTidy(layOut(grown, map, first), grown, map);
    }),
    { numRuns: 150 },
  );
});

it("where there is room, every label is shown and no picture covers another, even on one spot", () => {
  fc.assert(
    fc.property(towns(600, 3), ({ map, markers }) => {
      const placed = [...layOut(markers, map).values()];
      expect(placed.filter(({ isTucked }) => isTucked)).toEqual([]);
      expect(placed.filter((a) => placed.some((b) => a !== b && overlap(a.pin, b.pin)))).toEqual([]);
    }),
  );
});

const marker = (id: string, x: number, y: number, height = 24, isBusy = false) => {
  return { id, x, y, pin: PIN, label: { width: 80, height }, isBusy };
};

it("a label goes under its picture, and stays put when a neighbour gains a vote", () => {
  const map = { width: 500, height: 300 };
  const before = layOut([marker("a", 100, 100), marker("b", 140, 100)], map);
  expect(before.get("a")?.label).toMatchObject({ x: 60, y: 116 });
  const voted = [marker("a", 100, 100), marker("b", 140, 100, 50, true)];
  expect(layOut(voted, map).get("a")).not.toEqual(before.get("a"));
  expect(layOut(voted, map, before).get("a")).toEqual(before.get("a"));
});

it("a label that gains faces stays by its picture, even if its neighbours must make way", () => {
  const map = { width: 400, height: 250 };
  const around = [marker("n", 156, 70), marker("ne", 264, 68), marker("w", 116, 168), marker("e", 280, 160)];
  const before = layOut([...around, marker("s", 200, 203), marker("a", 208, 125)], map);
  const after = layOut([...around, marker("s", 200, 203), marker("a", 208, 125, 53, true)], map, before);
  const { pin, label } = after.get("a")!;
  expect(overlap(label, { x: pin.x - 4, y: pin.y - 4, width: pin.width + 8, height: pin.height + 8 })).toBe(true);
});

it("on a map with room for one label, it is the one with faces", () => {
  const layout = layOut([marker("a", 20, 14), marker("b", 70, 14, 24, true)], { width: 90, height: 60 });
  expect(["a", "b"].map((id) => layout.get(id)?.isTucked)).toEqual([true, false]);
});
