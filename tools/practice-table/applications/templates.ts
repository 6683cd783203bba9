import type Library from "handlebars";
// @ts-expect-error The package's main file needs Node. This one does not, and has no types of its own.
import bundled from "handlebars/dist/handlebars.js";
import { game, host } from "../client/state.ts";
import { asData, isData, type Data } from "../common/objects.ts";
import { escapeHTML } from "../common/text.ts";

export const Handlebars: typeof Library = bundled;

type Helper = { hash: Data };

/** Core's own templates that systems name in their parts. */
const CORE: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}"><span>{{localize label}}</span></a>
  {{/each}}</nav>`,
  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">Encounters</header>`,
  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker"></ol>`,
  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls"></nav>`,
};

const compiled = new Map<string, Promise<Library.TemplateDelegate>>();

/** Loads a template once, and registers it as a partial under its path or the name given. */
export async function getTemplate(path: string, name = path): Promise<Library.TemplateDelegate> {
  const source = async (): Promise<string> => CORE[path] ?? host.readText(path);
  const loading = compiled.get(path) ?? source().then((text) => Handlebars.compile(text, { preventIndent: true }));
  compiled.set(path, loading);
  Handlebars.registerPartial(name, await loading);
  return loading;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Library.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: unknown, { hash }: Helper): Library.SafeString {
  const selected = [hash.selected].flat().map(String);
  const options = Object.entries(Object(choices)).map(([key, choice]): [unknown, unknown] => {
    if (!isData(choice)) return [key, choice];
    const valueAttr = hash.valueAttr ?? (Array.isArray(choices) && "value" in choice ? "value" : undefined);
    return [
      typeof valueAttr === "string" ? choice[valueAttr] : key,
      choice[typeof hash.labelAttr === "string" ? hash.labelAttr : "label"],
    ];
  });
  if (typeof hash.blank === "string") options.unshift(["", hash.blank]);
  const html = options.map(([value, label]) => {
    const text = hash.localize ? game.i18n.localize(String(label)) : label;
    return `<option value="${escapeHTML(value)}"${selected.includes(String(value)) ? " selected" : ""}>${escapeHTML(text)}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

function numberFormat(value: unknown, { hash }: Helper): string {
  return `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`;
}

// There is no arithmetic and no `times`, as in Foundry. Handlebars passes its own options last.
Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Helper) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  concat: (...args: unknown[]) => new Handlebars.SafeString(args.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  object: ({ hash }: Helper) => asData(hash),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => args.slice(0, -1).every(Boolean),
  or: (...args: unknown[]) => args.slice(0, -1).some(Boolean),
  selectOptions,
  numberFormat,
});
