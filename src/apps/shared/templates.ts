import { packagePath } from "../../data/shared/package";
import { partsOfFeatures } from "../../installed";
import { merged } from "../../rules/core/records";
import type { PartialName, TemplateName } from "./template-names";

export function template(name: TemplateName | PartialName): string {
  return packagePath(`templates/${name}.hbs`);
}

/** Each partial's path, by the name that templates know it by. */
function partialPaths(): Record<string, string> {
  const named = partsOfFeatures("partials")
    .flat()
    .map((name) => ({ [`idle-${name.split("/")[1]}`]: template(name) }));
  return merged("partial", named);
}

let loading: Promise<unknown> | undefined;

function loadPartials(): Promise<unknown> {
  return foundry.applications.handlebars.loadTemplates(partialPaths());
}

/** Starts at `init`, which Foundry does not wait for. So whatever draws awaits it, and tries again if it has failed. */
export function untilPartialsLoaded(): Promise<unknown> {
  loading = loading ? loading.catch(loadPartials) : loadPartials();
  return loading;
}

/** Core's hot reload knows a template only by its path, and our partials go by name. */
export function reloadPartial({ path, content }: { path: string; content: string }): void {
  const [name] = Object.entries(partialPaths()).find(([, each]) => each === path) ?? [];
  if (name) Handlebars.registerPartial(name, content);
}
