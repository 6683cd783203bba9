import { FORMAT, formatOf } from "../shared/format";
import { refusesNewer } from "../shared/stored";
import { oldPerksIn, withEmbeddedPerks } from "./format-2";
import { playbookSourceChanges } from "./playbook-source";

// Old data that enters the world after it has been migrated: from a file, a compendium, a macro or an undo.

interface Source {
  _id?: string | null;
  type?: string;
  system?: Record<string, unknown>;
  items?: Source[];
}

function isOlder({ system, items = [] }: Source): boolean {
  return formatOf(system) < FORMAT || items.some(isOlder);
}

/** A model goes by the old stamp to tell what to reshape, so that comes first. */
function reshaped({ type = "", system = {} }: Source): Source["system"] {
  const Model = CONFIG.Actor.dataModels[type] ?? CONFIG.Item.dataModels[type];
  return { ...(Model?.migrateData(structuredClone(system)) ?? system), format: FORMAT };
}

function upgraded(source: Source): Source {
  const current = { ...source };
  if (formatOf(source.system) < FORMAT) current.system = reshaped(source);
  if (source.items) current.items = source.items.map(upgraded);
  foundry.utils.mergeObject(current, withEmbeddedPerks(current));
  return current;
}

/** For a document that is about to be created. */
export function bringUpToDate(document: { toObject(): object; updateSource(changes: object): unknown }): void {
  const source: Source = document.toObject();
  if (!isOlder(source) && oldPerksIn(source).length === 0) return;
  const { system, items } = upgraded(source);
  document.updateSource({ system, ...(items && { items }) });
}

/** The same for an actor, whose playbook may have to be looked up. */
export async function bringActorUpToDate(actor: Actor.Implementation): Promise<void> {
  const changes = await playbookSourceChanges(actor._source, formatOf(actor._source.system));
  if (!foundry.utils.isEmpty(changes)) actor.updateSource(changes);
  bringUpToDate(actor);
}

/** An exported file in this release's format. Nothing for a later release's, which core would blame on some field. */
export async function upToDate(json: string): Promise<string | undefined> {
  const source = JSON.parse(json);
  if (refusesNewer(source?.system)) return undefined;
  foundry.utils.mergeObject(source, await playbookSourceChanges(source, formatOf(source.system)));
  return JSON.stringify(upgraded(source));
}
