// What Carousel Combat Tracker names for its colours, and for finding a combatant on the canvas.
import { StringField } from "../client/fields.ts";
import { only } from "../client/state.ts";
import type { StandIns } from "./stand-in.ts";

export const carousel = (): StandIns => ({
  "foundry.data.fields.ColorField": class ColorField extends StringField {},
  "Color.from": (colour: string) => ({ mix: () => colour }),
  canvas: only("canvas", { ready: false, scene: null }),
  // This is its own dock, which it asks for before it has made one.
  "ui.combatDock": undefined,
});
