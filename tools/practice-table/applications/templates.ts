import type Library from "handlebars";
// @ts-expect-error The package's main file needs Node. This one does not, and has no types of its own.
import bundled from "handlebars/dist/handlebars.js";
import { host } from "../client/state.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";
import { coreHelpers } from "./helpers.ts";

export const Handlebars: typeof Library = bundled;

Handlebars.registerHelper(coreHelpers(Handlebars));

const compiled = new Map<string, Promise<Library.TemplateDelegate>>();

/** Loads a template once, and registers it as a partial under its path or the name given. */
export async function getTemplate(path: string, name = path): Promise<Library.TemplateDelegate> {
  const source = async (): Promise<string> => CORE_TEMPLATES[path] ?? host.readText(path);
  const loading = compiled.get(path) ?? source().then((text) => Handlebars.compile(text, { preventIndent: true }));
  compiled.set(path, loading);
  loading.catch(() => compiled.delete(path));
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
