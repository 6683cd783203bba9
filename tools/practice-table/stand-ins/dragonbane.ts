// What Dragonbane 4.1 names for its canvas, for its own window on an effect, and to show its players a journal.
import { hollow, type StandIns } from "./stand-in.ts";

export const dragonbane = (): StandIns => ({
  ...hollow("foundry.applications.sheets", ["ActiveEffectConfig"]),
  ...hollow("foundry.canvas.placeables.tokens", ["TokenRuler"]),
  "CONST.TEXT_ANCHOR_POINTS": {},
  "JournalEntry.prototype.show": () => undefined,
});
