import { systemPath } from "../../data/system";

// prettier-ignore
const PARTIALS = [
  "badges", "board", "button", "buttons", "choice", "counter", "debts", "field", "history", "lead", "lines", "member",
  "plan", "prompts", "schedule", "sections", "sources", "story", "term", "track", "visit",
];

export function template(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

let loading: Promise<unknown> | undefined;

function load(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`idle-${name}`, template(`partials/${name}`)]));
  return foundry.applications.handlebars.loadTemplates(paths);
}

/** Starts at `init`, which Foundry does not wait for. So whatever draws awaits it, and tries again if it has failed. */
export function partialsLoaded(): Promise<unknown> {
  loading = loading?.catch(load) ?? load();
  return loading;
}

/** Core's hot reload knows a template only by its path, and our partials go by name. */
export function reloadPartial({ path, content }: { path: string; content: string }): void {
  const name = PARTIALS.find((each) => path === template(`partials/${each}`));
  if (name) Handlebars.registerPartial(`idle-${name}`, content);
}
