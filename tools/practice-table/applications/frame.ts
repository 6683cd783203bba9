// A window's chrome, and where it sits.
import { closest, el, iconButton } from "./dom.ts";
import type { Options, Position } from "./options.ts";

let topmost = 100;

export function raise(element: HTMLElement): void {
  if (element.style.zIndex !== String(topmost)) element.style.zIndex = String(++topmost);
}

export function buildFrame(id: string, { tag, classes, window }: Options): HTMLElement {
  const frame = Object.assign(document.createElement(tag), { id, className: classes.join(" ") });
  if (tag === "form") frame.setAttribute("autocomplete", "off");
  if (!window.frame) return frame;
  const content = document.createElement(window.contentTag);
  content.classList.add("window-content", ...window.contentClasses);
  const close = iconButton("close", "Close window", { class: "header-control icon-button", "data-action": "close" });
  frame.classList.add("application");
  frame.append(el("header", { class: "window-header" }, el("h1", { class: "window-title" }), close), content);
  if (window.resizable) frame.append(el("div", { class: "window-resize-handle" }));
  return frame;
}

/** Sizes a window and keeps it on screen. A new one opens in the middle of the space beside the sidebar. */
export function place(element: HTMLElement, position: Position): Position {
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const within = (value: number, most: number): number => Math.round(Math.max(0, Math.min(value, most)));
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const { offsetWidth, offsetHeight } = element;
  const free = document.querySelector("#board")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const left = within(position.left ?? (free.width - offsetWidth) / 2, innerWidth - offsetWidth);
  const top = within(
    position.top ?? free.top + Math.max(0, free.height - offsetHeight) / 2,
    innerHeight - offsetHeight,
  );
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}

/** The header moves a window, and the corner handle resizes it. As in Foundry, an automatic size stays so. */
export function followPointer(
  frame: HTMLElement,
  event: PointerEvent,
  size: Position,
  move: (position: Position) => void,
): void {
  const grip = closest(event, ".window-header, .window-resize-handle");
  if (!grip || closest(event, "button")) return;
  const { left, top, width, height } = frame.getBoundingClientRect();
  grip.setPointerCapture(event.pointerId);
  grip.onpointermove = ({ clientX, clientY }): void => {
    const [x, y] = [clientX - event.clientX, clientY - event.clientY];
    if (grip.matches("header")) move({ left: left + x, top: top + y });
    else
      move({
        ...(size.width !== "auto" && { width: width + x }),
        ...(size.height !== "auto" && { height: height + y }),
      });
  };
  grip.onlostpointercapture = (): void => void (grip.onpointermove = null);
}
