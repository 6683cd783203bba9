// Dragging anything that can be dragged onto any sheet, or onto the tracker.
import { oneOf } from "../random.ts";
import { wordsOf } from "./controls.ts";
import { settle } from "./quiet.ts";
import type { Pen } from "./typing.ts";

/** What a directory lists is copied by a drop. What a sheet holds is moved. */
const SOURCES = {
  copy: "#actors [draggable=true], #items [draggable=true], #journal [draggable=true]",
  move: "[data-drag]",
};
const TARGETS = ".idle:not([data-window]) [data-application-part]";

export async function drag({ random }: Pen): Promise<{ does: string; label: string } | undefined> {
  const [does, selector] = oneOf(random, Object.entries(SOURCES));
  const source = oneOf(random, [...document.querySelectorAll(selector)]);
  const target = oneOf(
    random,
    [...document.querySelectorAll(TARGETS)].filter((part) => part.checkVisibility()),
  );
  if (!source || !target) return undefined;
  const title = wordsOf(target.closest(".application")?.querySelector(".window-title") ?? null);
  const label = `${wordsOf(source).slice(0, 40)} onto ${title || "the tracker"}`;
  const carrying = { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true };
  source.dispatchEvent(new DragEvent("dragstart", carrying));
  target.dispatchEvent(new DragEvent("drop", carrying));
  await settle();
  return { does, label };
}
