import { isLeader } from "../../commands/leader";
import { runningStack } from "../../data/day-stack/model";
import type { PreparedModel } from "../../data/day-stack/prepared";
import { sceneBackground } from "../../data/shared/generation";
import { PACKAGE } from "../../data/shared/package";
import { type Period, periodOf } from "../../rules/core/slots";
import { currentScene } from "../../rules/day-stack/stack";

// Foundry's own Scenes, for tables that keep the canvas on.

const DARKNESS: Record<Period, number> = { morning: 0.1, afternoon: 0, evening: 0.4, night: 0.8 };

/** The size of the samples' maps. */
const SIZE = { width: 1600, height: 1000 };

/** Makes a Scene of an adventure's map, unless the world has had one. It is made active if no other is. */
export async function sceneOfMap({ map, parent: { name } }: PreparedModel): Promise<void> {
  if (!map || game.scenes.some(({ flags }) => foundry.utils.getProperty(flags, `${PACKAGE}.map`) === map)) return;
  const plain = { ...SIZE, padding: 0, grid: { type: CONST.GRID_TYPES.GRIDLESS }, tokenVision: false };
  const data = {
    name,
    ...plain,
    ...sceneBackground(name, map),
    active: !game.scenes.active,
    flags: { [PACKAGE]: { map } },
  };
  await Scene.implementation.create(data);
}

/** It goes by the stack as it stands, so it follows an undo too. */
export async function followPeriod(): Promise<void> {
  const [stack, scene] = [runningStack()?.stack, game.scenes.active];
  if (!stack || !scene || !isLeader() || !game.settings.get(PACKAGE, "darkness")) return;
  const darknessLevel = DARKNESS[periodOf(currentScene(stack))];
  if (scene.environment.darknessLevel !== darknessLevel)
    await scene.update({ environment: { darknessLevel } }, { animateDarkness: 2000 });
}
