import { asData, deepClone, isData, type Data } from "../common/objects.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

/** An entry in the menu in a window's header. */
export interface Control {
  label: string;
  action: string;
  ownership?: "LIMITED" | "OBSERVER" | "OWNER";
  visible?: boolean | (() => unknown);
  onClick?: Action;
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: Control[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: {
    handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
    submitOnChange: boolean;
    closeOnSubmit: boolean;
  };
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean; detached?: boolean; windowId?: string };
}

export const BASE_OPTIONS: Omit<Options, "uniqueId"> = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** A class and its ancestors as far as `ApplicationV2`, most derived first. */
export function lineage(Class: unknown): { name: string; DEFAULT_OPTIONS: unknown }[] {
  if (typeof Class !== "function") return [];
  const rest = lineage(Object.getPrototypeOf(Class));
  return "DEFAULT_OPTIONS" in Class ? [Class, ...rest] : [];
}

function merge(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    if (Array.isArray(present) && Array.isArray(value)) target[key] = [...new Set([...present, ...value])];
    else target[key] = isData(present) && isData(value) ? merge(present, value) : deepClone(value);
  }
  return target;
}

/** Each class's own `DEFAULT_OPTIONS`, base first, then the caller's. Objects merge and arrays add up. */
export function inheritOptions(Class: unknown, given: Data): Options {
  const layers = lineage(Class).map((each) =>
    Object.hasOwn(each, "DEFAULT_OPTIONS") ? asData(each.DEFAULT_OPTIONS) : {},
  );
  // The first layer is BASE_OPTIONS, which has every key.
  return [...layers.reverse(), given].reduce(merge, {}) as Options;
}
