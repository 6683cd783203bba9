import { readState } from "../../commands/read";
import { HeroModel } from "../../data/hero/model";
import { actorAt, actorsWhere, itemAt } from "../../data/shared/lookup";
import { hoursOf } from "../../i18n/day-stack";
import { pictureOf } from "../../i18n/names";
import { joined } from "../../i18n/translate";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { currentScene, placeOf, seatOf } from "../../rules/day-stack/stack";
import { entryViewsAt } from "../../rules/day-stack/visits";
import { CharacterSheet } from "../character/sheet";
import type { Button } from "../shared/buttons";
import { linkButton } from "../shared/library";
import { template } from "../shared/templates";
import { heroContext, type HeroContext } from "./sheet";

function isHeroActor({ type }: Actor.Implementation): boolean {
  return type === "hero";
}

/** Skill and Stamina mean nothing in a game of kids alone. */
function heroesPlay(state: State, npc: string): boolean {
  const playing = state.adventure?.stack.members.map(({ id }) => id);
  if (!playing) return actorsWhere(isHeroActor).length > 0;
  return playing.some((who) => who === npc || actorAt(who)?.type === "hero");
}

/** Where the places say that they are in the scene in play, and their usual haunts. Only a place's owner knows. */
function whereabouts(state: State, npc: string): { now: Button[]; haunts: Button[] } {
  const at = state.adventure && currentScene(state.adventure.stack);
  const haunts = Object.entries(state.places)
    .filter(([uuid]) => itemAt(uuid)?.isOwner)
    .flatMap(([uuid, { entries }]) => {
      const hours = [...new Set(entries.filter(({ npcs }) => npcs.includes(npc)).map(hoursOf))];
      return hours.length > 0 ? [{ uuid, hours }] : [];
    });
  const isAt = (place: string): boolean =>
    !!at && entryViewsAt(state, place, at).some(({ entry, applies }) => applies && entry.npcs.includes(npc));
  const now = seatOf(state, npc) ? [placeOf(rulebook(), state, npc)] : haunts.map(({ uuid }) => uuid).filter(isAt);
  return {
    now: now.filter(Boolean).map((uuid) => ({ ...linkButton(uuid), look: undefined, img: pictureOf(uuid) })),
    haunts: haunts.map(({ uuid, hours }) => ({ ...linkButton(uuid), price: joined(hours) })),
  };
}

interface NpcView {
  now: Button[];
  haunts: Button[];
  running: boolean;
  heroesPlay: boolean;
}

/** The context of `hero/npc-sheet`. */
interface NpcContext extends HeroContext {
  npc: NpcView;
}

/** It opens on who they are. A limited user sees only the part that is public. */
export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["idle-hero", "idle-npc"], position: { width: 520, height: 660 } };

  static override PARTS = {
    header: { template: template("shared/sheet-header") },
    public: { template: template("hero/npc-public") },
    body: { template: template("hero/npc-sheet") },
  };

  protected override readonly peers = "heroes";

  protected override watched(): NpcView {
    const { uuid, token } = this.actor;
    const state = readState([uuid]);
    const where = whereabouts(state, token?.baseActor?.uuid ?? uuid);
    return { ...where, running: !!state.adventure, heroesPlay: heroesPlay(state, uuid) };
  }

  protected override characterContext(): Partial<NpcContext> {
    const { system } = this.actor;
    return system instanceof HeroModel ? { ...heroContext(system), npc: this.watched() } : {};
  }
}
