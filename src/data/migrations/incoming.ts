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

/** `migrateData` reads the old `format` to tell what to reshape, so the new one is set after it. */
function reshapeSystem({ type = "", system = {} }: Source): Source["system"] {
  const Model = CONFIG.Actor.dataModels[type] ?? CONFIG.Item.dataModels[type];
  return { ...(Model?.migrateData(structuredClone(system)) ?? system), format: FORMAT };
}

function upgradeSource(source: Source): Source {
  const current = { ...source };
  if (formatOf(source.system) < FORMAT) current.system = reshapeSystem(source);
  if (source.items) current.items = source.items.map(upgradeSource);
  foundry.utils.mergeObject(current, withEmbeddedPerks(current));
  return current;
}

/** For a document that is about to be created. */
export function bringUpToDate(document: { toObject(): object; updateSource(changes: object): unknown }): void {
  const source: Source = document.toObject();
  if (!isOlder(source) && oldPerksIn(source).length === 0) return;
  const { system, items } = upgradeSource(source);
  document.updateSource({ system, ...(items && { items }) });
}

/** The same for an actor, whose playbook may have to be looked up. */
export async function bringActorUpToDate(actor: Actor.Implementation): Promise<void> {
  const changes = await playbookSourceChanges(actor._source, formatOf(actor._source.system));
  if (!foundry.utils.isEmpty(changes)) actor.updateSource(changes);
  bringUpToDate(actor);
}

/** Converts an exported document. One from a later release is refused here, since core would only name some bad field. */
export async function upToDate(json: string): Promise<string | undefined> {
  const source = JSON.parse(json);
  if (refusesNewer(source?.system)) return undefined;
  foundry.utils.mergeObject(source, await playbookSourceChanges(source, formatOf(source.system)));
  return JSON.stringify(upgradeSource(source));
}
