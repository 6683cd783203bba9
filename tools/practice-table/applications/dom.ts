type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings are text, never markup; a function under `onclick` and the like is a listener. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), (event) => void Reflect.apply(value, element, [event]));
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function fromHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** This and `isTag` do without `instanceof`, which can fail in a detached window. */
export function closest({ target }: Event, selector: string): HTMLElement | null {
  const element: Partial<Element> | null = target;
  return element?.closest?.<HTMLElement>(selector) ?? null;
}

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  element: Element | null | undefined,
  tag: Tag,
): element is HTMLElementTagNameMap[Tag] => element?.localName === tag;

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  combat: "M4 4l16 16M20 4L4 20M14 18l4-4M10 18l-4-4",
  layers: "M4 7c0-4 16-4 16 0s-16 4-16 0v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  actors: "M12 12a4 4 0 100-8 4 4 0 000 8zM4.5 20c1-7 14-7 15 0",
  items: "M4 8h16v11H4zM9 8V5h6v3M4 13h16",
  journal: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  tables: "M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",
  compendium: "M4 4h4v16H4zM8 6h4v14H8zM13.5 7l3.5-1 3.5 13-3.5 1z",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4",
  more: "M5.5 12h1M11.5 12h1M17.5 12h1",
  popout: "M10 6H5v13h13v-5M14 4h6v6M20 4l-9 9",
  sidebar: "M4 5h16v14H4zM15 5v14",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

export type Icon = keyof typeof ICONS;

export const isIcon = (name: unknown): name is Icon => Object.hasOwn(ICONS, String(name));

const icon = (name: Icon): DocumentFragment =>
  fromHTML(`<svg class="table-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`);

export const button = (
  label: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement => el("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (name: Icon | null, label: string, attributes: Attributes = {}): HTMLButtonElement =>
  el(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, "data-tooltip-text": label, ...attributes },
    name && icon(name),
  );
