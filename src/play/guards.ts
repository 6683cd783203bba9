import { isNewer } from "../data/stored";
import { decidingGm } from "./chair";
import { warn } from "./perform";
import { list, t } from "./words";

interface Saved {
  name?: string | null;
  system?: unknown;
}

function newerDocuments(): Saved[] {
  const newer: Saved[] = [];
  for (const collection of [game.actors, game.items, game.combats]) {
    const invalid = [...collection.invalidDocumentIds].map((id) => collection.getInvalid(id, {}));
    newer.push(
      ...[...collection, ...invalid].flatMap((document) =>
        isNewer(document._source.system) ? [document._source] : [],
      ),
    );
  }
  return newer;
}

/** Tells a GM who has just arrived what will not work. */
export function reportLimits(): void {
  if (!game.user.isGM) return;
  const names = newerDocuments().map(({ name }) => name || t("TYPES.Combat.dayStack"));
  if (names.length > 0) warn(t("IDLE.Notice.newer", { names: list(names) }));
  if (!decidingGm()) warn(t("IDLE.Notice.noSettings"));
}
