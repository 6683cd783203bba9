import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { langKey, ROOT_CLASSES } from "../../data/shared/package";
import { warn } from "../../i18n/translate";
import { OPTIMAL_DAY } from "../../rules/core/slots";
import { bindControls, press } from "../shared/controls";
import { droppedUuid } from "../shared/inputs";
import { Freshness, onInvalidated } from "../shared/invalidation";
import { template } from "../shared/templates";
import { boardContext, emptyContext } from "./board";
import { memberRow } from "./members";
import { nextContext } from "./next";
import { dayContext, nowContext } from "./now";
import { asKnown } from "./places";
import { summerContext } from "./summer";

// What the tracker shows and does, whichever sidebar tab it is in.

export const TRACKER_ICON = "fa-solid fa-layer-group";
export const TRACKER_OPTIONS = {
  classes: [...ROOT_CLASSES, "idle-tracker"],
  actions: { press },
  window: { title: langKey("IDLE.Stack.name") },
};
export const TRACKER_PARTS = { dayStack: { template: template("day-stack/tracker"), scrollable: [""] } };

/** The docked tracker redraws its popout, so they share this. */
const freshness = new Freshness();

/** Foundry makes the sidebar's tabs after `init`, so `tab` is asked for each time. */
export function watchTracker(tab: () => { render(): unknown }): void {
  onInvalidated(() => freshness.isBehind && tab().render());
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

/** A compendium's actor is brought into the world first. */
async function join(uuid: string): Promise<void> {
  if (!game.user.isGM) return warn(explain({ code: "gmOnly" }));
  if (!readState().adventure) return warn(explain({ code: "noAdventure" }));
  const dropped = await fromUuid(uuid);
  const packed = dropped instanceof Actor && dropped.pack ? dropped : undefined;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  const copy = packed && (await Actor.implementation.create({ ...game.actors.fromCompendium(packed), ownership }));
  await perform(Commands.addMember({ actor: copy?.uuid ?? uuid }));
}

export async function trackerContext(root: Element | null): Promise<object> {
  await freshness.ready(root);
  return { isGM: game.user.isGM, stack: stackContext() };
}

export function bindTracker(root: HTMLElement): void {
  bindControls(root);
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const actor = droppedUuid(event, "Actor");
    if (actor) void join(actor);
  });
}
