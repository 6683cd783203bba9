// A package's stand-ins are offered only while it is loaded, so no other package can come to lean on them.
import { packagesOf, type Packages } from "../common/packages.ts";
import { dnd5e } from "./dnd5e.ts";
import { offer, type StandIns } from "./stand-in.ts";

const NEEDS: Record<string, (generation: number) => StandIns> = { dnd5e };

export function offerStandIns(global: object, packages: Packages, generation: number): void {
  for (const { manifest } of packagesOf(packages)) offer(global, NEEDS[manifest.id]?.(generation) ?? {});
}
