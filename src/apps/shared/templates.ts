import { packagePath } from "../../data/shared/package";

/** Each partial's path, by its name. */
const partials: Record<string, string> = {};

export function template(name: string): string {
  return packagePath(`templates/${name}.hbs`);
}

/** During `init`. */
export function usePartials(folder: string, names: readonly string[]): void {
  for (const name of names) partials[`idle-${name}`] = template(`${folder}/${name}`);
}

let loading: Promise<unknown> | undefined;

function load(): Promise<unknown> {
  return foundry.applications.handlebars.loadTemplates({ ...partials });
}

/** Starts at `init`, which Foundry does not wait for. So whatever draws awaits it, and tries again if it has failed. */
export function partialsLoaded(): Promise<unknown> {
  loading = loading?.catch(load) ?? load();
  return loading;
}

/** Core's hot reload knows a template only by its path, and our partials go by name. */
export function reloadPartial({ path, content }: { path: string; content: string }): void {
  const name = Object.keys(partials).find((each) => partials[each] === path);
  if (name) Handlebars.registerPartial(name, content);
}
