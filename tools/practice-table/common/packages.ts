// What the manifests of a system and its modules declare.
import { asData, getProperty, setProperty, type Data } from "./objects.ts";
import { OWNERSHIP, ROLES } from "./protocol.ts";

interface DeclaredPack {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackMetadata extends DeclaredPack {
  id: string;
  packageName: string;
  packageType: "system" | "module" | "world";
}

type Subtypes = Record<string, { htmlFields?: string[] }>;

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  scripts?: string[];
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string; system?: string; module?: string }[];
  documentTypes?: Record<string, Subtypes>;
  packs?: DeclaredPack[];
  relationships?: { systems?: { id: string }[]; requires?: { id: string; type?: string }[] };
}

export interface Packages {
  /** The system's. */
  manifest: Manifest;
  modules?: Manifest[];
}

export interface Package {
  kind: "system" | "module";
  manifest: Manifest;
  /** Where Foundry serves it, such as `systems/<id>`. */
  root: string;
}

/** The system first, as Foundry loads them. */
export function packagesOf({ manifest, modules = [] }: Packages): Package[] {
  return [
    { kind: "system", manifest, root: `systems/${manifest.id}` },
    ...modules.map((module): Package => ({ kind: "module", manifest: module, root: `modules/${module.id}` })),
  ];
}

/** A module's subtypes are known by its id and their name. */
export function subtypesOf(packages: Packages, documentName: string): Subtypes {
  const entries = packagesOf(packages).flatMap(({ kind, manifest }) =>
    Object.entries(manifest.documentTypes?.[documentName] ?? {}).map(
      ([type, declared]) => [kind === "module" ? `${manifest.id}.${type}` : type, declared] as const,
    ),
  );
  return Object.fromEntries(entries);
}

/** A pack that is meant for another system is left out. */
export function declaredPacks(packages: Packages): PackMetadata[] {
  return packagesOf(packages).flatMap(({ kind, manifest: { id, packs = [] } }) =>
    packs
      .filter(({ system }) => !system || system === packages.manifest.id)
      .map((pack) => ({ flags: {}, ...pack, id: `${id}.${pack.name}`, packageName: id, packageType: kind })),
  );
}

export function worldPack({ name, label, type }: Data): PackMetadata {
  const declared = { name: String(name), label: String(label), type: String(type) };
  return { ...declared, flags: {}, id: `world.${declared.name}`, packageName: "world", packageType: "world" };
}

/** A pack's lock and ownership, given the `core.compendiumConfiguration` setting. Only a world's own start unlocked. */
export function packState(metadata: PackMetadata, configuration: unknown): { locked: boolean; ownership: Data } {
  const { locked, ownership } = asData(asData(configuration)[metadata.id]);
  return {
    locked: Boolean(locked ?? metadata.packageType !== "world"),
    ownership: asData(ownership ?? metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }),
  };
}

/** A role has the best level that it or any lesser role is given. */
export function packLevel(ownership: Data, role: number): number {
  const granted = Object.entries(ownership)
    .filter(([name]) => role >= Number(getProperty(ROLES, name)))
    .map(([, level]) => Number(getProperty(OWNERSHIP, String(level))));
  return role === ROLES.GAMEMASTER ? OWNERSHIP.OWNER : Math.max(OWNERSHIP.NONE, ...granted);
}

export function indexEntry(record: Data, fields: string[] = []): Data {
  const entry: Data = {};
  for (const path of ["_id", "name", "img", "type", "sort", "folder", ...fields])
    setProperty(entry, path, getProperty(record, path));
  return entry;
}
