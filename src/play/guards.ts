import { isNewer } from "../data/stored";
import { defaultImage } from "../data/system";
import { warn } from "./perform";
import { list, t } from "./words";

interface Saved {
  name?: string | null;
  system?: unknown;
}

/** Cancels a write to, or of, data from a later release: our models would drop what they do not know. */
export function refuseNewer(document: Saved, changes: Saved = {}): boolean {
  if (!isNewer(document.system) && !isNewer(changes.system)) return true;
  warn(t("IDLE.Refusal.newerFormat"));
  return false;
}

export function reportNewer(): void {
  const newer: Saved[] = [];
  for (const collection of [game.actors, game.items, game.combats]) {
    const invalid = [...collection.invalidDocumentIds].map((id) => collection.getInvalid(id, {}));
    newer.push(
      ...[...collection, ...invalid].flatMap((document) =>
        isNewer(document._source.system) ? [document._source] : [],
      ),
    );
  }
  if (newer.length === 0 || !game.user.isGM) return;
  warn(t("IDLE.Notice.newer", { names: list(newer.map(({ name }) => name || t("TYPES.Combat.dayStack"))) }));
}

// A `preCreate` hook's data may already hold every default, so these go by the document and not by what was given.

/** A token that shows no bar has not been set up: it becomes the actor, and shows what is left. */
export function dressActor(actor: Actor.Implementation): void {
  if (actor.prototypeToken.displayBars) return;
  const displayBars = CONST.TOKEN_DISPLAY_MODES.HOVER;
  actor.updateSource({ prototypeToken: { actorLink: true, displayBars, bar1: { attribute: "left" } } });
}

export function dressItem(item: Item.Implementation): void {
  if (!item.img || item.img === Item.DEFAULT_ICON) item.updateSource({ img: defaultImage(item.type) });
}
