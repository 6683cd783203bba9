/** What an actor was called and looked like before an update. */
export interface Likeness {
  name: string;
  img: unknown;
}

/**
 * A duplicate, an import or a compendium's actor has a token that somebody has already set up. `coreVersion` is no sign
 * of one: core fills it in for a new actor too.
 */
export function isCopy({ _stats }: Actor.Implementation): boolean {
  return !!(_stats.createdTime || _stats.duplicateSource || _stats.compendiumSource || _stats.exportSource);
}

/** A new character's token shows what they have left. Only an NPC's is not linked to its actor. */
export function setUpToken(actor: Actor.Implementation): void {
  if (isCopy(actor)) return;
  // Core may already have set how bars are displayed, by its own override.
  const displayBars = actor.prototypeToken.displayBars || CONST.TOKEN_DISPLAY_MODES.HOVER;
  const actorLink = actor.type !== "npc" || actor.prototypeToken.actorLink;
  actor.updateSource({ prototypeToken: { actorLink, displayBars, bar1: { attribute: "left" } } });
}

/** The changes by which a token follows its actor's name and picture, unless it was given its own. */
export function tokenChanges(
  token: { name: string; texture: { src?: unknown } },
  was: Likeness,
  now: { name?: string | null | undefined; img?: string | null | undefined },
): { name?: string; texture?: { src: string } } {
  return {
    ...(!!now.name && token.name === was.name && { name: now.name }),
    ...(!!now.img && token.texture.src === was.img && { texture: { src: now.img } }),
  };
}

export class CharacterToken extends TokenDocument {
  /** Core lets only a stored number be typed into, and what is left is derived. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    return bar?.attribute === "left" ? { ...bar, editable: true } : bar;
  }
}
