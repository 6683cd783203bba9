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

/** A new actor gets our picture, and a token that is the actor and shows what is left. */
export function dressActor(
  actor: Actor.Implementation,
  given: { img?: string | null; prototypeToken?: unknown },
): void {
  const img = given.img || defaultImage(actor.type);
  const displayBars = CONST.TOKEN_DISPLAY_MODES.HOVER;
  const token = { actorLink: true, displayBars, bar1: { attribute: "left" }, texture: { src: img } };
  actor.updateSource({ img, ...(given.prototypeToken ? {} : { prototypeToken: token }) });
}

export function dressItem(item: Item.Implementation, given: { img?: string | null }): void {
  if (!given.img) item.updateSource({ img: defaultImage(item.type) });
}
