// SmallTime opens its clock only once a canvas shows a scene. Here nothing is drawn, and the active scene counts as shown.
import { el } from "../applications/dom.ts";
import { Hooks } from "../client/hooks.ts";
import { game, only } from "../client/state.ts";
import type { StandIns } from "./stand-in.ts";

export function smalltime(generation: number): StandIns {
  const canvas = only("canvas", {
    get scene(): unknown {
      return game.scenes.find((scene) => Reflect.get(scene, "active")) ?? null;
    },
  });
  Object.defineProperty(game.scenes, "viewed", { get: () => canvas.scene ?? undefined });
  Hooks.once("ready", () => {
    // It sits above Foundry's list of players. The table's own is drawn afresh with the board, which would take the clock too.
    document.body.append(el("aside", { style: "position: fixed; bottom: 3rem" }, el("div", { id: "players-active" })));
    if (canvas.scene) Hooks.callAll("canvasReady", canvas);
  });
  return {
    canvas,
    "CONFIG.Canvas.darknessColor": 0,
    // On 14 a scene's picture is on its level, and this is only a deprecated way to it.
    ...(generation > 13 && { "Scene.prototype.background": { src: null } }),
  };
}
