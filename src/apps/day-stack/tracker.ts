import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { explain } from "../../commands/explain";
import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { warn } from "../../i18n/translate";
import { OPTIMAL_DAY } from "../../rules/core/slots";
import { bindControls, press } from "../shared/controls";
import { droppedUuid } from "../shared/inputs";
import { Freshness, onInvalidated } from "../shared/invalidation";
import { replaceKeepingFocus } from "../shared/keep-focus";
import { template } from "../shared/templates";
import { boardContext, emptyContext } from "./board";
import { memberRow } from "./members";
import { nextContext } from "./next";
import { dayContext, nowContext } from "./now";
import { asKnown } from "./places";
import { summerContext } from "./summer";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

/** The docked tracker redraws its popout, so they share this. */
const freshness = new Freshness();

export function watchTracker(): void {
  onInvalidated(() => freshness.isBehind && ui.combat.render());
}

function stackContext(): object {
  const state = asKnown(readState());
  const { adventure } = state;
  if (!adventure) return { empty: emptyContext(), summer: summerContext(state), pile: OPTIMAL_DAY.toReversed() };
  const members = adventure.stack.members.map((member) => memberRow(state, member));
  const { stack } = adventure;
  return {
    now: nowContext(state, stack),
    ...dayContext(stack),
    ...nextContext(state, stack),
    ...boardContext(state, adventure),
    members,
  };
}

/** A ready kid or hero is brought into the world first. */
async function join(uuid: string): Promise<void> {
  if (!game.user.isGM) return warn(explain({ code: "gmOnly" }));
  if (!readState().adventure) return warn(explain({ code: "noAdventure" }));
  const dropped = await fromUuid(uuid);
  const packed = dropped instanceof Actor && dropped.pack ? dropped : undefined;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  const copy = packed && (await Actor.implementation.create({ ...game.actors.fromCompendium(packed), ownership }));
  await perform({ type: "addMember", actor: copy?.uuid ?? uuid });
}

/** The combat tab. It has none of core's parts, so none of core's turn controls. Its popout is a second instance. */
export class DayStackTracker<
  RenderContext extends CombatTracker.RenderContext = CombatTracker.RenderContext,
  Configuration extends CombatTracker.Configuration = CombatTracker.Configuration,
  RenderOptions extends CombatTracker.RenderOptions = CombatTracker.RenderOptions,
> extends CombatTracker<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    classes: ["idle", "idle-tracker"],
    actions: { press },
    window: { title: "TYPES.Combat.dayStack" },
  };

  static override PARTS = { dayStack: { template: template("day-stack/tracker"), scrollable: [""] } };

  /** A module may ask for one of core's parts by name. */
  protected override _configureRenderOptions(options: DeepPartial<RenderOptions>): void {
    super._configureRenderOptions(Object.assign(options, { parts: ["dayStack"] }));
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    await freshness.ready(this.element);
    return Object.assign(await super._prepareContext(options), { isGM: game.user.isGM, stack: stackContext() });
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    replaceKeepingFocus(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const actor = droppedUuid(event, "Actor");
      if (actor) void join(actor);
    });
  }

  /** Core looks in `renderData` for the turn to scroll to, and some builds throw when it is another Combat's. */
  protected override _onRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    return super._onRender(context, Object.assign(options, { renderContext: undefined, renderData: undefined }));
  }
}
