// What only version 14's applications have: children, and a way to leave the main window.
import { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

const parents = new WeakMap<ApplicationV2, ApplicationV2>();
const broods = new WeakMap<ApplicationV2, Map<string, ApplicationV2>>();

/** Children follow their parent from window to window, and close with it. */
function childrenOf(parent: ApplicationV2): Map<string, ApplicationV2> {
  const known = broods.get(parent);
  if (known) return known;
  const children = new Map<string, ApplicationV2>();
  broods.set(parent, children);
  parent.addEventListener("close", () => children.forEach((child) => void child.close()));
  parent.addEventListener("move", () => {
    const { windowId } = parent.window;
    for (const child of children.values()) void child.render({ window: windowId ? { windowId } : { detached: false } });
  });
  return children;
}

function renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
  parents.set(child, this);
  childrenOf(this).set(child.id, child);
  const part = (): void => {
    parents.delete(child);
    childrenOf(this).delete(child.id);
  };
  child.addEventListener("close", part, { once: true });
  return child.render({ force: true, ...options, window: { windowId: this.window.windowId, ...options.window } });
}

/** `parent` and `children` can only be read, so a subclass that assigns to either throws, on this version alone. */
export function offerChildren(): void {
  const mover = (detached: boolean) =>
    function (this: ApplicationV2): Promise<ApplicationV2> {
      return this.render({ force: true, window: { detached } });
    };
  Object.assign(ApplicationV2.prototype, { renderChild, detachWindow: mover(true), attachWindow: mover(false) });
  Object.defineProperties(ApplicationV2.prototype, {
    parent: {
      configurable: true,
      get(this: ApplicationV2): ApplicationV2 | null {
        return parents.get(this) ?? null;
      },
    },
    children: {
      configurable: true,
      get(this: ApplicationV2): Map<string, ApplicationV2> {
        return childrenOf(this);
      },
    },
  });
}
