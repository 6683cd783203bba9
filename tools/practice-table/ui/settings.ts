import { ApplicationV2, instances } from "../applications/application.ts";
import { button, el } from "../applications/dom.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { AbstractSidebarTab } from "../applications/sidebar-tab.ts";
import { tours } from "../applications/tour.ts";
import { DataField } from "../client/fields.ts";
import type { SettingConfig } from "../client/settings.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { choice } from "./directory-actions.ts";
import { colorScheme, FONT_SIZES, look } from "./theme.ts";

const localize = (key = ""): string => game.i18n.localize(key);
const hint = (key?: string): HTMLElement | false => Boolean(key) && el("p", { class: "table-hint" }, localize(key));

const listed = (): SettingConfig[] =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

function settingField({ namespace, key, name: label, hint: help, type, choices, range }: SettingConfig): HTMLElement {
  const name = `${namespace}.${key}`;
  const value = game.settings.get(namespace, key);
  if (type instanceof DataField)
    return type.toFormGroup({ label, hint: help, localize: true, rootId: "setting" }, { name, value, localize: true });
  const kind =
    type === Boolean
      ? { type: "checkbox", checked: value === true }
      : { type: type === Number ? "number" : "text", value: String(value), required: type === Number, ...range };
  const options = Object.entries(choices ?? {}).map(([option, text]): [string, string] => [option, localize(text)]);
  const field = choices
    ? choice(localize(label), name, options, value)
    : el("label", {}, el("span", {}, localize(label)), el("input", { name, ...kind }));
  return el("div", { class: "form-group" }, field, hint(help));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  for (const { namespace, key, type } of listed()) {
    const given = object[`${namespace}.${key}`];
    const value = type === Number ? Number(given) : given;
    if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
  }
}

class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game settings", contentClasses: ["table-form"] },
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const fields = listed().map(settingField);
    if (!fields.length) return [el("p", { class: "table-hint" }, "Only a GM can change this system's settings.")];
    return [
      el("div", { class: "table-scroll" }, ...fields),
      el("footer", { class: "form-footer" }, el("button", { type: "submit" }, "Save changes")),
    ];
  }
}

function themeChoice(label: string, part: string): HTMLElement {
  const field = choice(
    label,
    part,
    [
      ["", "Browser default"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    colorScheme()[part],
  );
  field.addEventListener("change", () => {
    void game.settings.set("core", "uiConfig", {
      ...look(),
      colorScheme: { ...colorScheme(), [part]: field.querySelector("select")?.value },
    });
  });
  return field;
}

function fontChoice(): HTMLElement {
  const sizes = FONT_SIZES.map((pixels, index): [string, string] => [String(index + 1), `${pixels} px`]);
  const field = choice("Font size", "fontScale", sizes, look().fontScale);
  field.addEventListener("change", () => {
    void game.settings.set("core", "uiConfig", { ...look(), fontScale: Number(field.querySelector("select")?.value) });
  });
  return field;
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  override async _renderHTML(): Promise<Node[]> {
    const allowed = ({ restricted }: { restricted?: boolean }): boolean => !restricted || game.user.isGM;
    const menus = [...game.settings.menus.values()]
      .filter(({ restricted }) => !restricted || game.user.can("SETTINGS_MODIFY"))
      .flatMap((menu) => [button(localize(menu.label), () => new menu.type().render(true)), hint(menu.hint)]);
    const walks = tours
      .filter(({ config }) => config.display && allowed(config))
      .map((tour) => button(tour.title, () => tour.reset().then(() => tour.start())));
    const keys = [...game.keybindings.actions.values()]
      .filter(allowed)
      .flatMap(({ name, editable = [] }) =>
        editable.map(({ key, modifiers = [] }) =>
          el(
            "p",
            { class: "table-hint" },
            el("kbd", {}, [...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + ")),
            ` ${localize(name)}`,
          ),
        ),
      );
    const section = (title: string, ...nodes: (Node | false)[]): Node | false =>
      nodes.length > 0 && el("section", { class: "table-form" }, el("h3", {}, title), ...nodes);
    const configure = button("Game settings", () =>
      (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true }),
    );
    return [
      el("header", { class: "table-heading" }, el("h2", {}, "Settings")),
      el(
        "div",
        { class: "table-scroll" },
        el("section", { class: "info" }, el("h3", { class: "system" }, `${game.system.title} ${game.system.version}`)),
        el("section", { class: "table-form" }, configure, ...menus),
        section(
          "Theme",
          themeChoice("Interface", "interface"),
          themeChoice("Applications", "applications"),
          fontChoice(),
        ),
        el("section", { class: "documentation table-form" }),
        section("Tours", ...walks),
        section("Keys", ...keys),
      ),
    ];
  }
}
