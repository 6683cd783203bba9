// A window's chrome, and where it sits.
import { closest, el, iconButton } from "./dom.ts";
import type { Options, Position } from "./options.ts";

let topmost = 100;

export function raise(element: HTMLElement): void {
  if (element.style.zIndex !== String(topmost)) element.style.zIndex = String(++topmost);
}

export type Chrome = Partial<Record<"header" | "icon" | "title" | "controls" | "close" | "content", HTMLElement>>;

export function buildFrame(id: string, { tag, classes, window }: Options): { frame: HTMLElement; chrome: Chrome } {
  const frame = Object.assign(document.createElement(tag), { id, className: classes.join(" ") });
  if (tag === "form") frame.setAttribute("autocomplete", "off");
  if (!window.frame) return { frame, chrome: {} };
  const content = document.createElement(window.contentTag);
  content.classList.add("window-content", ...window.contentClasses);
  const control = { class: "header-control icon-button" };
  const parts = {
    icon: el("i", { class: "window-icon", inert: true }),
    title: el("h1", { class: "window-title" }),
    controls: iconButton("more", "Toggle controls", { ...control, "data-action": "toggleControls" }),
    close: iconButton("close", "Close window", { ...control, "data-action": "close" }),
  };
  const header = el("header", { class: "window-header" }, ...Object.values(parts));
  frame.classList.add("application");
  frame.append(header, content);
  if (window.resizable) frame.append(el("div", { class: "window-resize-handle" }));
  return { frame, chrome: { ...parts, header, content } };
}

/** Sizes a window and keeps it on screen. A new one opens in the middle of the space beside the sidebar. */
export function place(element: HTMLElement, position: Position): Position {
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const within = (value: number, most: number): number => Math.round(Math.max(0, Math.min(value, most)));
  const { scale = 1 } = position;
  const transform = scale === 1 ? "" : `scale(${scale})`;
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height), transform });
  const [width, height] = [element.offsetWidth * scale, element.offsetHeight * scale];
  const page = element.ownerDocument;
  const { innerWidth, innerHeight } = page.defaultView ?? window;
  const free = page.querySelector("#board")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const left = within(position.left ?? (free.width - width) / 2, innerWidth - width);
  const top = within(position.top ?? free.top + Math.max(0, free.height - height) / 2, innerHeight - height);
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
  const { left, top } = frame.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = frame;
  grip.setPointerCapture(event.pointerId);
  grip.onpointermove = ({ clientX, clientY }): void => {
    const [x, y] = [clientX - event.clientX, clientY - event.clientY];
    if (grip.matches("header")) return move({ left: left + x, top: top + y });
    move({ ...(size.width !== "auto" && { width: width + x }), ...(size.height !== "auto" && { height: height + y }) });
  };
  grip.onlostpointercapture = (): void => void (grip.onpointermove = null);
}
