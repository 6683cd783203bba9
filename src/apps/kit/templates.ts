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

/** Starts at `init`, and is awaited by whatever draws, since Foundry does not wait for a hook. */
export function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`idle-${name}`, template(`partials/${name}`)]));
  loading ??= foundry.applications.handlebars.loadTemplates(paths).catch((error: unknown) => {
    // The next drawing tries again.
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Core's hot reload knows a template only by its path, and our partials go by name. */
export function reloadPartial({ path, content }: { path: string; content: string }): void {
  const name = PARTIALS.find((each) => path === template(`partials/${each}`));
  if (name) Handlebars.registerPartial(`idle-${name}`, content);
}
