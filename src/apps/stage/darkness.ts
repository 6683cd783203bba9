// Foundry's Scenes grow dark with the day, if they ask to. The darkness is worked out from the world as it stands and not
// from events, so it follows an undo too. A Scene is never made lighter than the GM had it.

import * as v from "valibot";
import { isLeader } from "../../commands/election";
import { runningStack } from "../../data/day-stack/model";
import { TRIAL_SOURCE } from "../../data/day-stack/trial";
import { PACKAGE } from "../../data/shared/package";
import { t } from "../../i18n/translate";
import { storage } from "../../installed";
import { type Period, periodOf } from "../../rules/core/slots";
import { currentScene } from "../../rules/day-stack/stack";

const DUSK: Record<Period, number> = { morning: 0.1, afternoon: 0, evening: 0.4, night: 0.8 };
const FADE_MS = 2000;
const FIELD = `flags.${PACKAGE}.followsPeriod`;
const DIMMING = `flags.${PACKAGE}.dimming`;

/** What has been done to a scene, kept on it so that it can be put back. */
const dimmingShape = v.object({
  /** The level that the GM gave it. */
  own: v.number(),
  /** The darkness of the period that it was last brought into line with. */
  dusk: v.number(),
});

type Dimming = v.InferOutput<typeof dimmingShape>;

/** Until the GM has chosen, only the Scenes of our own maps do. */
function followsPeriod(scene: Scene.Implementation): boolean {
  return !!(foundry.utils.getProperty(scene, FIELD) ?? scene.flags[PACKAGE]?.map);
}

function duskNow(): number {
  const stack = runningStack()?.stack;
  if (!stack || stack.source === TRIAL_SOURCE || !game.settings.get(PACKAGE, "darkness")) return 0;
  return DUSK[periodOf(currentScene(stack))];
}

function levelWith({ own, dusk }: Dimming): number {
  return Math.max(own, dusk);
}

/** Nothing until the period's darkness changes, so a level that the GM sets by hand stands until then. */
function darknessUpdates(scene: Scene.Implementation, dusk: number): Scene.UpdateData[] {
  const { darknessLevel: level, darknessLock } = scene.environment;
  const saved = foundry.utils.getProperty(scene, DIMMING);
  const last = v.is(dimmingShape, saved) ? saved : { own: level, dusk: 0 };
  if (darknessLock || last.dusk === dusk) return [];
  const wasSetByHand = level !== levelWith(last);
  const next = { own: wasSetByHand ? level : last.own, dusk };
  const flags = { [PACKAGE]: { dimming: dusk > 0 ? next : null } };
  return [{ _id: scene.id, environment: { darknessLevel: levelWith(next) }, flags }];
}

async function followPeriod(): Promise<void> {
  if (!isLeader()) return;
  const dusk = duskNow();
  const updates = game.scenes.contents.flatMap((scene) => darknessUpdates(scene, followsPeriod(scene) ? dusk : 0));
  if (updates.length > 0) await Scene.implementation.updateDocuments(updates, { animateDarkness: FADE_MS });
}

/** It goes under core's own fields for darkness, and is saved with them. */
function addField({ document: scene, id }: foundry.applications.sheets.SceneConfig, form: HTMLElement): void {
  if (form.querySelector(`[name="${FIELD}"]`)) return;
  const { createCheckboxInput, createFormGroup } = foundry.applications.fields;
  const input = createCheckboxInput({ name: FIELD, value: followsPeriod(scene) });
  const label = t("IDLE.Setting.darkness.name");
  const group = createFormGroup({ input, label, hint: t("IDLE.Setting.darkness.sceneHint"), rootId: id });
  form.querySelector('[name="environment.darknessLock"]')?.closest(".form-group")?.after(group);
}

export function registerDarkness(): void {
  // Our own setting and the name of the leading tab are both Settings.
  for (const kind of [storage().stackKind, "Scene", "Setting"] as const) {
    for (const hook of [`create${kind}`, `update${kind}`, `delete${kind}`] as const)
      Hooks.on(hook, () => void followPeriod());
  }
  Hooks.on("renderSceneConfig", addField);
}
