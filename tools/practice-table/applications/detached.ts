// Version 14's other browser windows. Their elements are of another realm, so `instanceof` can fail there.
import { Hooks } from "../client/hooks.ts";
import { el } from "./dom.ts";
import type { Position } from "./options.ts";

interface Closable {
  close(options: { animate: boolean }): Promise<unknown>;
}

const windows = new Map<string, { window: Window; applications: Map<string, Closable> }>();
let lastId = 0;

const pages = (): Document[] => [document, ...[...windows.values()].map(({ window }) => window.document)];

/** `foundry.applications.detached`. */
export const detached = {
  windows,
  querySelector: (selector: string): Element | null => detached.querySelectorAll(selector)[0] ?? null,
  querySelectorAll: (selector: string): Element[] => pages().flatMap((page) => [...page.querySelectorAll(selector)]),
};

/** Copies the styles as they are now, and resolves to the new window's id once they have loaded. */
export async function openWindow({ width, height }: Position): Promise<string> {
  const id = `detached-${++lastId}`;
  const popup = open("", "_blank", `popup,width=${Number(width) || 600},height=${Number(height) || 600}`);
  if (!popup) throw new Error("The browser blocked the window. Allow pop-ups for this page.");
  const page = popup.document;
  page.write('<!doctype html><html lang="en"><head></head><body></body></html>');
  page.close();
  page.title = document.title;
  page.documentElement.style.cssText = document.documentElement.style.cssText;
  page.body.className = `${document.body.className} detached`;
  page.head.append(el("base", { href: location.origin }));
  const loading = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) => {
    const copy = page.head.appendChild(page.importNode(style, true));
    return new Promise((resolve) => ["load", "error"].forEach((type) => copy.addEventListener(type, resolve)));
  });
  const shared = ["foundry", "game", "ui"].map((name) => [name, Reflect.get(window, name)]);
  Object.assign(popup, Object.fromEntries(shared), { id });
  windows.set(id, { window: popup, applications: new Map() });
  popup.addEventListener("pagehide", () => closeWindow(id));
  addEventListener("pagehide", () => popup.close());
  await Promise.all(loading);
  Hooks.callAll("openDetachedWindow", id, popup);
  return id;
}

function closeWindow(id: string): void {
  const entry = windows.get(id);
  if (!entry) return;
  windows.delete(id);
  for (const app of entry.applications.values()) void app.close({ animate: false });
  entry.window.close();
  Hooks.callAll("closeDetachedWindow", id, entry.window);
}

/** The page of a detached window, or else the main one. */
export const pageOf = (id: string | undefined): Document => windows.get(id ?? "")?.window.document ?? document;

/** Notes that an application has moved. A window closes when its last application has left. */
export function moved(app: Closable & { id: string }, from: string | undefined, to: string | undefined): void {
  const left = windows.get(from ?? "")?.applications;
  left?.delete(app.id);
  windows.get(to ?? "")?.applications.set(app.id, app);
  if (from && !left?.size) closeWindow(from);
}
