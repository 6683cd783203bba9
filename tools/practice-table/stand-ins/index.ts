// A package's stand-ins are offered only while it is loaded, so no other package can come to lean on them.
import { packagesOf, type Packages } from "../common/packages.ts";
import { carousel } from "./carousel.ts";
import { dnd5e } from "./dnd5e.ts";
import { dragonbane } from "./dragonbane.ts";
import { smalltime } from "./smalltime.ts";
import { offer, type StandIns } from "./stand-in.ts";

const NEEDS: Record<string, (generation: number) => StandIns> = {
  "combat-tracker-dock": carousel,
  dnd5e,
  dragonbane,
  smalltime,
};

export function offerStandIns(global: object, packages: Packages, generation: number): void {
  for (const { manifest } of packagesOf(packages)) offer(global, NEEDS[manifest.id]?.(generation) ?? {});
}
