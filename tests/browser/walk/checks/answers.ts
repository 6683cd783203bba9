// What was offered worked, or said why not.
import { isSame, kept } from "../saved.ts";
import type { Check } from "../step.ts";

export const answers =
  (): Check =>
  ({ act, before, after, screens }) => {
    const { notices, stirred, controls } = screens[act.seat];
    const changed = !isSame([...before.values()], [...after.values()]);
    // The GMs are told of a refused roll's dice, so the chat alone may change.
    const isHarmless = isSame(kept(before), kept(after));
    if (act.excuse) return isHarmless ? [] : [`it was shown as refused, and changed the world: ${act.excuse}`];
    if (changed || notices.length > 0 || act.type === "hand" || act.type === "drag") return [];
    // Undoing a command that changed nothing changes only the history.
    if (act.does === "undo" && screens.gm.recorded) return [];
    const isStillOpen = act.type === "dialog" && controls.some(({ kind }) => kind === act.kind);
    // Any other control may only open, close or redraw something, or choose what a later one does.
    const worked = act.type === "field" || (stirred && !["command", "track", "editor", "key"].includes(act.type));
    return worked && !isStillOpen ? [] : ["it did nothing, and did not say why"];
  };
