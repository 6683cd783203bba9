// What the tracker shows and does, whichever sidebar tab it is in.

import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { langKey } from "../../data/shared/package";
import { t, warn } from "../../i18n/translate";
import { stateKnownToUser } from "../../play/foresight";
import { OPTIMAL_DAY, type SceneKind } from "../../rules/core/slots";
import { droppedUuid } from "../shared/inputs";
import { Freshness } from "../shared/invalidation";
import { template } from "../shared/templates";
import { type AnyClass, type HandlebarsApp, WindowMixin } from "../shared/window-mixin";
import { boardContext, type BoardContext, emptyContext, type EmptyContext } from "./board";
import { type MemberRow, trackerRow } from "./members";
import { nextContext, type NextContext } from "./next";
import { dayContext, type DayContext, nowContext, type NowContext } from "./now";
import { summerContext, type SummerContext } from "./summer";

export const TRACKER_ICON = "fa-solid fa-layer-group";

interface BetweenAdventures {
  empty: EmptyContext;
  summer: SummerContext | undefined;
  pile: SceneKind[];
  invitation: string;
}

interface DuringAdventure extends DayContext, NextContext, BoardContext {
  now: NowContext;
  members: MemberRow[];
}

/** The context of `day-stack/tracker`. */
interface TrackerContext {
  isGM: boolean;
  stack: BetweenAdventures | DuringAdventure;
}

/** The docked tracker redraws its popout, so they share this. */
const freshness = new Freshness();

function stackContext(): BetweenAdventures | DuringAdventure {
  const state = stateKnownToUser(readState());
  const { adventure } = state;
  if (!adventure) {
    const invitation = t(state.options.timeOnly ? "IDLE.Stack.explainedTimeOnly" : "IDLE.Stack.explained");
    return { empty: emptyContext(state), summer: summerContext(state), pile: OPTIMAL_DAY.toReversed(), invitation };
  }
  const members = adventure.stack.members.map((member) => trackerRow(state, member));
  const { stack } = adventure;
  return {
    now: nowContext(state, stack),
    ...dayContext(stack),
    ...nextContext(state, adventure),
    ...boardContext(state, adventure),
    members,
  };
}

/** A compendium's actor is brought into the world first. */
async function addDroppedMember(uuid: string): Promise<void> {
  if (!game.user.isGM) return warn(explain({ code: "gmOnly" }));
  if (!readState().adventure) return warn(explain({ code: "noAdventure" }));
  const dropped = await fromUuid(uuid);
  const packed = dropped instanceof Actor && dropped.pack ? dropped : undefined;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  const copy = packed && (await Actor.implementation.create({ ...game.actors.fromCompendium(packed), ownership }));
  await perform(Commands.addMember({ actor: copy?.uuid ?? uuid }));
}

/** What `TrackerMixin` uses of a sidebar tab. */
declare class CoreTab extends HandlebarsApp {
  readonly isPopout: boolean;
  readonly active: boolean;
  readonly popout: { rendered: boolean } | null | undefined;
}

/**
 * Makes a sidebar tab into the tracker. Its popout is a second instance. With `restsWhileHidden`, it is not redrawn for
 * a change until it is next shown.
 */
export function TrackerMixin<Base extends AnyClass>(base: Base, { restsWhileHidden = false } = {}): Base {
  // As in `WindowMixin`, the base is narrowed to keep the compiler quick.
  class IdleTracker extends WindowMixin(base as unknown as typeof CoreTab) {
    static DEFAULT_OPTIONS = { classes: ["idle-tracker"], window: { title: langKey("IDLE.Stack.name") } };

    static PARTS = { dayStack: { template: template("day-stack/tracker"), scrollable: [""] } };

    /** Something has changed while it was hidden. */
    #owesRedraw = false;

    protected override untilReady(): Promise<void> {
      return freshness.ready(this.element);
    }

    protected override windowContext(): TrackerContext {
      return { isGM: game.user.isGM, stack: stackContext() };
    }

    /** The sidebar is first drawn as the world loads, which may have changed it since it was read. */
    protected override bindWindow(): void {
      this.onChanged();
      if (!restsWhileHidden || this.isPopout) return;
      Hooks.on("changeSidebarTab", (tab: unknown) => {
        if (tab === this) this.#redrawIfOwed();
      });
      Hooks.on("collapseSidebar", (_sidebar, collapsed) => {
        if (!collapsed && this.active) this.#redrawIfOwed();
      });
    }

    #isHidden(): boolean {
      const isInView = this.active && ui.sidebar.expanded;
      return !isInView && !this.popout?.rendered;
    }

    #redrawIfOwed(): void {
      if (this.#owesRedraw) void this.render();
      this.#owesRedraw = false;
    }

    protected override onChanged(): void {
      if (this.isPopout || !freshness.isBehind) return;
      this.#owesRedraw = restsWhileHidden && this.#isHidden();
      if (!this.#owesRedraw) void this.render();
    }

    protected override onDropped(event: DragEvent): void {
      const actor = droppedUuid(event, "Actor");
      if (actor) void addDroppedMember(actor);
    }
  }
  return IdleTracker as unknown as Base;
}
